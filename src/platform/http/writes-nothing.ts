import { AddRouteConfig } from './route-config.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    writesNothing?: boolean;
  }
}

/** For a route that is a POST only because its question needs a body. Calling it does not make a backup due. */
export const WritesNothing = (): MethodDecorator => AddRouteConfig({ writesNothing: true });

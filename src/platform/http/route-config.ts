import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyContextConfig } from 'fastify';

const configs = new WeakMap<object, FastifyContextConfig>();

/**
 * Adds to a route's Fastify config, which hooks can read before Nest has seen the request. Nest's own `RouteConfig`
 * replaces the whole config, so a second decorator on one route would undo the first.
 */
export const AddRouteConfig =
  (added: FastifyContextConfig): MethodDecorator =>
  (target, key, descriptor) => {
    const handler = descriptor.value as object;
    const config = { ...configs.get(handler), ...added };
    configs.set(handler, config);
    RouteConfig(config)(target, key, descriptor);
  };

import {
  applyDecorators,
  createParamDecorator,
  Injectable,
  SetMetadata,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiSecurity } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { listed } from '../../domain/words.js';
import { Refuses } from '../openapi/refuses.js';
import { Problem } from '../problem.js';
import type { Caller } from './callers.js';

export const CREDENTIALS = { player: "a player's token", admin: 'the admin token' } as const;

type Admitted = keyof typeof CREDENTIALS | 'nobody';

const ACCESS = Symbol('access');

/** Who may call a route. A route that does not say admits no one. */
export const Access = (...kinds: Admitted[]): MethodDecorator & ClassDecorator =>
  applyDecorators(
    SetMetadata(ACCESS, kinds),
    ...kinds.map((kind) => ApiSecurity(kind === 'nobody' ? {} : kind)),
    Refuses('unauthenticated', 'forbidden'),
  );

/** A route for anyone, even one who sends a token that is no longer valid. */
export const Open = (): MethodDecorator & ClassDecorator => SetMetadata(ACCESS, 'open');

export const Who = createParamDecorator(
  (_: unknown, context: ExecutionContext): Caller => context.switchToHttp().getRequest<FastifyRequest>().caller,
);

export const tokenNotValid = (): Problem =>
  new Problem('unauthenticated', 'This token is not valid. It may have been revoked or have expired');

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(private readonly reflector: Reflector) {}

  canActivate(context: ExecutionContext): boolean {
    const { kind } = context.switchToHttp().getRequest<FastifyRequest>().caller;
    const admitted =
      this.reflector.getAllAndOverride<Admitted[] | 'open' | undefined>(ACCESS, [
        context.getHandler(),
        context.getClass(),
      ]) ?? [];
    if (admitted === 'open') return true;
    if (kind === 'stranger') throw tokenNotValid();
    if (admitted.includes(kind)) return true;
    const needed = listed(
      admitted.flatMap((kind) => (kind === 'nobody' ? [] : CREDENTIALS[kind])),
      'or',
    );
    throw kind === 'nobody'
      ? new Problem('unauthenticated', `Send ${needed} in the header "Authorization: Bearer …"`)
      : new Problem('forbidden', `This route takes ${needed}, not ${CREDENTIALS[kind]}`);
  }
}

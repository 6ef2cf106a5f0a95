import { createParamDecorator, SetMetadata, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Caller } from '../ports/index.ts';

export const ACCESS = Symbol('access');
export type Access = 'public' | 'admin' | undefined;

/** The route needs no key. A foreign Origin or Host is still refused. */
export const Public = () => SetMetadata(ACCESS, 'public' satisfies Access);

export const AdminOnly = () => SetMetadata(ACCESS, 'admin' satisfies Access);

/** Filled by the guard. */
export const callers = new WeakMap<FastifyRequest, Caller>();

/** Injects the `Caller`, on any route that is not public. */
export const CurrentCaller = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  callers.get(context.switchToHttp().getRequest()),
);

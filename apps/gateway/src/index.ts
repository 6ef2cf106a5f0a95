import { setFlagsFromString } from 'node:v8';
import { listen, type Listening, type Runtime } from '@jev/service';
import type { Type } from '@nestjs/common';
import { GatewayModule } from './gateway.module.ts';
import { MAX_OWN_BODY_BYTES } from './relay/limits.ts';

/** `companions` are modules to run in the same process: the workers, when there is no Redis. */
export function startGateway(runtime: Runtime, companions: Type[] = []): Promise<Listening> {
  // Left to itself, V8 lets a busy heap grow fourfold between collections, and gives an idle one
  // so little room that it collects every few requests.
  setFlagsFromString('--heap-growing-percent=40');
  return listen({ module: GatewayModule, imports: companions }, runtime, {
    fastify: { bodyLimit: MAX_OWN_BODY_BYTES },
  });
}

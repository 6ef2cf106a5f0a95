import { setFlagsFromString } from 'node:v8';
import { listen, type Listening, type Runtime } from '@jev/service';
import type { Type } from '@nestjs/common';
import { GatewayModule } from './gateway.module.ts';
import { MAX_OWN_BODY_BYTES } from './relay/limits.ts';

/** `companions` are modules to run in the same process: the workers, when there is no Redis. */
export function startGateway(runtime: Runtime, companions: Type[] = []): Promise<Listening> {
  // After an idle spell V8 leaves the heap so little room that bodies alone force a full collection
  // every few requests, which costs several times what relaying them does.
  setFlagsFromString('--heap-growing-percent=100');
  return listen({ module: GatewayModule, imports: companions }, runtime, {
    fastify: { bodyLimit: MAX_OWN_BODY_BYTES },
  });
}

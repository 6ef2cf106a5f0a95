import { listen, type Listening, type Runtime } from '@jev/service';
import type { Type } from '@nestjs/common';
import { GatewayModule } from './gateway.module.ts';
import { keepHeapHeadroom } from './heap-headroom.ts';
import { MAX_OWN_BODY_BYTES } from './relay/limits.ts';

/** `companions` are modules to run in the same process: the workers, when there is no Redis. */
export function startGateway(runtime: Runtime, companions: Type[] = []): Promise<Listening> {
  keepHeapHeadroom();
  return listen({ module: GatewayModule, imports: companions }, runtime, {
    fastify: { bodyLimit: MAX_OWN_BODY_BYTES },
  });
}

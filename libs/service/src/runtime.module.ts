import { ModelTable } from '@jev/economics';
import { Ledger } from '@jev/ledger';
import { JobQueue } from '@jev/queue';
import { Logger, Registry } from '@jev/telemetry';
import { Module, type DynamicModule, type Type } from '@nestjs/common';
import type { Runtime } from './runtime.ts';

/** Injects `Settings`, which is a type and so cannot be its own token. */
export const SETTINGS_TOKEN = Symbol('settings');

/** Offers the runtime's parts to every module. */
@Module({})
export class RuntimeModule {
  static of(runtime: Runtime): DynamicModule {
    const providers = [
      { provide: SETTINGS_TOKEN, useValue: runtime.settings },
      { provide: Logger, useValue: runtime.logger },
      { provide: Registry, useValue: runtime.registry },
      { provide: Ledger, useValue: runtime.ledger },
      { provide: JobQueue, useValue: runtime.queue },
      { provide: ModelTable, useValue: runtime.models },
    ];
    return { module: RuntimeModule, global: true, providers, exports: providers };
  }

  static around(module: Type | DynamicModule, runtime: Runtime): DynamicModule {
    return { module: RootModule, imports: [RuntimeModule.of(runtime), module] };
  }
}

@Module({})
class RootModule {}

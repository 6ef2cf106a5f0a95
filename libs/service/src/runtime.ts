import type { Settings } from '@jev/config';
import { loadModelTable, type ModelTable } from '@jev/economics';
import { openLedger, type Ledger } from '@jev/ledger';
import { openQueue, type JobQueue } from '@jev/queue';
import { createLogger, createRegistry, type Logger, type Registry, type Role } from '@jev/telemetry';
import { keepSwept, measureLedger } from './ledger-upkeep.ts';

/** What all modules of one process share. */
export interface Runtime {
  readonly settings: Settings;
  readonly logger: Logger;
  readonly registry: Registry;
  readonly ledger: Ledger;
  readonly queue: JobQueue;
  readonly models: ModelTable;
  close(): Promise<void>;
}

/** Resolves also while Redis is down. Gateways look after the ledger; workers only use it. */
export async function openRuntime(settings: Settings, role: Role): Promise<Runtime> {
  const models = loadModelTable(settings.configDirectory);
  const logger = createLogger(settings);
  const registry = createRegistry(role);
  const ledger = await openLedger(settings, logger);
  const queue = openQueue(settings, { logger, registry, countStore: ledger.table('counts-v1') });
  await queue.ready();

  const isGateway = role === 'gateway';
  if (isGateway) measureLedger(ledger, settings, registry);
  const stopSweeping = isGateway ? keepSwept(ledger, settings, logger) : undefined;
  const close = async () => {
    stopSweeping?.();
    // Jobs that are still running write to the ledger.
    await queue.close();
    await ledger.close();
  };
  return { settings, logger, registry, ledger, queue, models, close };
}

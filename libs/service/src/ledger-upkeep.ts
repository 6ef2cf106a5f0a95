import type { Settings } from '@jev/config';
import type { Ledger } from '@jev/ledger';
import type { Logger, Registry } from '@jev/telemetry';
import { every, within } from '@jev/timing';
import { Gauge } from 'prom-client';

const SWEEP_MS = 5 * 60_000;
const MEASURE_WAIT_MS = 500;
const MEGABYTE = 1024 * 1024;

/** Sweeps now and every few minutes. Returns what stops it. */
export function keepSwept(ledger: Ledger, settings: Settings, logger: Logger): () => void {
  const retention = {
    idleMs: settings.retentionDays * 86_400_000,
    maxBytes: settings.ledgerMaxMb * MEGABYTE,
  };
  const sweep = () =>
    ledger.sweep(retention, Date.now()).catch((error) => logger.debug({ error }, 'The ledger was not swept'));
  void sweep();
  return every(SWEEP_MS, sweep);
}

export function measureLedger(ledger: Ledger, settings: Settings, registry: Registry): void {
  // The gauges of one scrape share one look at the ledger.
  let pending: Promise<{ threads: number; bytes: number } | undefined> | undefined;
  const size = () =>
    (pending ??= within(MEASURE_WAIT_MS, ledger.size())
      .catch(() => undefined)
      .finally(() => (pending = undefined)));

  const gauge = (name: string, help: string, read: () => Promise<number | undefined>) =>
    new Gauge({
      name,
      help,
      registers: [registry],
      async collect() {
        const value = await read();
        if (value !== undefined) this.set(value);
      },
    });
  gauge('jev_ledger_up', 'Whether the ledger answered at this scrape.', async () => ((await size()) ? 1 : 0));
  gauge('jev_ledger_bytes', 'Bytes of records and texts in the ledger.', async () => (await size())?.bytes);
  gauge(
    'jev_ledger_threads',
    'Logs in the ledger, of which a conversation has up to two.',
    async () => (await size())?.threads,
  );
  gauge(
    'jev_ledger_limit_bytes',
    'The size past which the oldest conversations go.',
    async () => settings.ledgerMaxMb * MEGABYTE,
  );
}

import { Ledger, type StoredText } from '@jev/ledger';
import { Registry } from '@jev/telemetry';
import { within } from '@jev/timing';
import { Injectable } from '@nestjs/common';
import { Counter } from 'prom-client';
import { RecentOriginals, Refusal } from '../ports/index.ts';

const READ_DEADLINE_MS = 2000;
const WRITE_DEADLINE_MS = 20_000;
const OUTCOMES = ['found', 'unknown', 'unavailable'] as const;

const unavailable = () => new Refusal(503, 'The store of originals cannot be reached. Try again shortly.');

@Injectable()
export class OriginalsService {
  private readonly recalls: Counter<'outcome'>;

  constructor(
    private readonly ledger: Ledger,
    private readonly recent: RecentOriginals,
    registry: Registry,
  ) {
    this.recalls = new Counter({
      name: 'jev_recalls_total',
      help: 'Originals asked for, by outcome.',
      labelNames: ['outcome'],
      registers: [registry],
    });
    for (const outcome of OUTCOMES) this.recalls.inc({ outcome }, 0);
  }

  /** Never says that an id is unknown when the ledger could not be asked. */
  async find(owner: string, id: string): Promise<string | undefined> {
    const stored = await within(READ_DEADLINE_MS, this.ledger.getTexts(owner, [id])).catch(() => undefined);
    const text = stored?.[0] ?? this.recent.find(owner, id);
    const outcome = text !== undefined ? 'found' : stored ? 'unknown' : 'unavailable';
    this.recalls.inc({ outcome });
    if (outcome === 'unavailable') throw unavailable();
    return text;
  }

  async pin(owner: string, originals: readonly StoredText[]): Promise<void> {
    const stored = this.ledger.pinTexts(owner, originals).then(() => true);
    if (!(await within(WRITE_DEADLINE_MS, stored))) throw unavailable();
  }
}

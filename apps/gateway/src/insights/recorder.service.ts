import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { Counter } from 'prom-client';
import type { Settings } from '@jev/config';
import { ModelTable } from '@jev/economics';
import { Shelf } from '@jev/insights';
import { SETTINGS_TOKEN } from '@jev/service';
import { Registry } from '@jev/telemetry';
import { every } from '@jev/timing';
import { Exchanges, type Exchange } from '../ports/index.ts';
import { Purges } from '../team/index.ts';
import { entryOf } from './entry.ts';
import { succeedsInTime, WRITE_EVERY_MS } from './schedule.ts';

/** Turns each exchange into an entry, and writes the entries in batches. */
@Injectable()
export class Recorder implements OnModuleInit, OnApplicationShutdown {
  readonly #dropped: Counter;
  #stopWriting?: () => void;

  constructor(
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
    private readonly exchanges: Exchanges,
    private readonly models: ModelTable,
    private readonly shelf: Shelf,
    private readonly purges: Purges,
    registry: Registry,
  ) {
    this.#dropped = new Counter({
      name: 'jev_insights_dropped_total',
      help: 'Requests missing from the dashboard and reports, because the ledger was down for long.',
      registers: [registry],
    });
  }

  onModuleInit(): void {
    this.exchanges.on('finished', (exchange) => this.#record(exchange));
    this.purges.on('purged', (member) => this.shelf.forget(member));
    this.#stopWriting = every(WRITE_EVERY_MS, () => this.shelf.flush());
  }

  async onApplicationShutdown(): Promise<void> {
    this.#stopWriting?.();
    await succeedsInTime(this.shelf.flush());
  }

  #record(exchange: Exchange): void {
    const { caller, conversation } = exchange.turn;
    const entry = entryOf(exchange, this.models.lookup(conversation.model), this.settings.holdout);
    if (!this.shelf.record(caller.member, entry)) this.#dropped.inc();
  }
}

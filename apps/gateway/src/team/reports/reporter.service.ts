import { randomUUID } from 'node:crypto';
import { UserError, type Settings } from '@jev/config';
import type { Usage } from '@jev/conversation';
import { ModelTable } from '@jev/economics';
import { SETTINGS_TOKEN } from '@jev/service';
import { Logger } from '@jev/telemetry';
import { every } from '@jev/timing';
import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Exchanges, type Exchange } from '../../ports/index.ts';
import { emptyRow, type Report, type Row } from './report.ts';

const REPORT_MS = 10_000;
const TIMEOUT_MS = 3000;

/** On a member's own gateway: adds up what passes, and sends the sums to the team's. */
@Injectable()
export class ReporterService implements OnModuleInit, OnModuleDestroy {
  private readonly rows = new Map<string, Row>();
  private unsent?: Report;
  private isFailing = false;
  private stop?: () => void;

  constructor(
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
    private readonly exchanges: Exchanges,
    private readonly models: ModelTable,
    private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    const { reportUrl, key } = this.settings;
    if (!reportUrl) return;
    if (!key) throw new UserError("JEV_REPORT_URL needs JEV_KEY, your key for the team's gateway");
    this.exchanges.on('finished', (exchange) => this.count(exchange));
    this.stop = every(REPORT_MS, () => this.flush());
  }

  async onModuleDestroy(): Promise<void> {
    this.stop?.();
    await this.flush();
  }

  private count({ turn, sent, steer, usage, bill }: Exchange): void {
    const { label } = this.models.lookup(sent.model ?? turn.conversation.model);
    const { isSubscription } = turn.origin;
    const key = `${isSubscription} ${label}`;
    const row = this.rows.get(key) ?? emptyRow(label, isSubscription);
    this.rows.set(key, row);
    row.requests++;
    for (const kind of Object.keys(row.usage) as (keyof Usage)[])
      row.usage[kind] += (bill?.usage ?? usage)?.[kind] ?? 0;
    row.dollars += bill?.dollars ?? 0;
    row.savedDollars += (bill?.savedDollars ?? 0) - (bill?.jevDollars ?? 0) - steer.jevDollars;
    row.savedTokens += bill?.savedTokens ?? 0;
  }

  /** What cannot be delivered waits for the next time. */
  private async flush(): Promise<void> {
    try {
      if (this.unsent) await this.send(this.unsent);
      if (!this.rows.size) return;
      const rows = [...this.rows.values()];
      this.rows.clear();
      await this.send({ id: randomUUID(), rows });
    } catch (error) {
      if (!this.isFailing) this.logger.warn({ error }, "Counts cannot be reported to the team's gateway");
      this.isFailing = true;
    }
  }

  private async send(report: Report): Promise<void> {
    this.unsent = report;
    const response = await fetch(`${this.settings.reportUrl}/jev/reports`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-jev-key': this.settings.key! },
      body: JSON.stringify(report),
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    // One that it cannot read would hold up all later ones.
    if (response.ok || response.status === 400) this.unsent = undefined;
    if (!response.ok) throw new Error(`It answered ${response.status}`);
    this.isFailing = false;
  }
}

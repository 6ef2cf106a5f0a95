import { ModelTable } from '@jev/economics';
import { Registry } from '@jev/telemetry';
import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Counter, Gauge } from 'prom-client';
import { billingOf } from '../../metering/metering.service.ts';
import { parseBody } from '../body.ts';
import { REPORT, type Row } from './report.ts';

function reportedMetrics(registry: Registry) {
  const metric = (name: string, help: string, ...labelNames: string[]) => ({
    name: `jev_reported_${name}`,
    help: `${help}, as reported by members' own gateways.`,
    labelNames,
    registers: [registry],
  });
  return {
    requests: new Counter(metric('requests_total', 'Model requests', 'model')),
    tokens: new Counter(metric('tokens_total', 'Tokens by kind', 'model', 'kind')),
    dollars: new Counter(metric('cost_dollars_total', 'What requests cost', 'model', 'billing')),
    savedDollars: new Gauge(
      metric('net_saved_dollars', 'Dollars saved, net of all costs', 'model', 'billing'),
    ),
    savedTokens: new Gauge(metric('saved_tokens', 'Input tokens not sent', 'model')),
  };
}

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** On the team's gateway: takes the sums of members whose traffic does not pass through it. */
@Controller('jev')
export class ReportsController {
  private readonly metrics;
  private readonly seen = new LRUCache<string, true>({ max: 10_000 });

  constructor(
    registry: Registry,
    private readonly models: ModelTable,
  ) {
    this.metrics = reportedMetrics(registry);
  }

  @Post('reports')
  @HttpCode(204)
  receive(@Body() body: unknown): void {
    const { id, rows } = parseBody(REPORT, body);
    if (this.seen.has(id)) return;
    this.seen.set(id, true);
    for (const row of rows) this.count(row);
  }

  private count(row: Row): void {
    const model = this.models.lookup(row.model).label;
    const billing = billingOf(row.isSubscription);
    this.metrics.requests.inc({ model }, row.requests);
    for (const [kind, tokens] of Object.entries(row.usage))
      this.metrics.tokens.inc({ model, kind: snakeCase(kind) }, tokens);
    this.metrics.dollars.inc({ model, billing }, row.dollars);
    this.metrics.savedDollars.inc({ model, billing }, row.savedDollars);
    this.metrics.savedTokens.inc({ model }, row.savedTokens);
  }
}

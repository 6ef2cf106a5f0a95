import { contextTokens, NO_USAGE, type Usage } from '@jev/conversation';
import { forecastOf, type Forecast, type Sent } from './forecast.ts';
import type { Moment } from './outlook.ts';
import { settle, type Settlement } from './settlement.ts';

/** What the provider would have reported, going by what it did report for the request as the client wrote it. */
function usageIfSent({ standing }: Moment, sent: Sent, forecast: Forecast, direct: Usage): Usage {
  const { removed, read, follows, lifetime } = forecast;
  const setAside = standing.setAside + removed;
  if (!setAside && !sent.breakpoints) return direct;
  const context = Math.max(0, contextTokens(direct) - setAside);
  if (!lifetime) return { ...NO_USAGE, input: context, output: direct.output };

  const wasHit = direct.cacheRead > (standing.context + standing.setAside) / 2;
  const shared = Math.min(direct.cacheRead, standing.preambleTokens ?? 0);
  const readsAll = !removed && (wasHit || read?.step === standing.step || !follows);
  const expected = readsAll ? direct.cacheRead - (wasHit ? setAside : 0) : (read?.tokens ?? shared);
  const cacheRead = Math.min(context, Math.max(0, expected));
  const input = Math.min(context - cacheRead, direct.input);
  return { ...NO_USAGE, input, cacheRead, cacheWrite: context - cacheRead - input, output: direct.output };
}

/** Settles a request that went directly as if it had been sent so. */
export function settleAsIf(moment: Moment, sent: Sent, direct: Usage | undefined): Settlement {
  const forecast = forecastOf(moment, sent);
  return settle(moment, sent, direct && usageIfSent(moment, sent, forecast, direct), forecast);
}

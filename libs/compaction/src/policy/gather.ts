import type { Candidate, Result, Stub } from '@jev/conversation';
import type { Rates } from '@jev/economics';
import { expectedDraws } from '../reuse.ts';
import type { Backlog } from './backlog.ts';
import { TOKENS_PER_SIGNATURE_BYTE } from './cuts.ts';
import type { Moment } from './outlook.ts';
import { tokensPerByte } from './standing.ts';
import { FRESH_STEPS, TUNING } from './tuning.ts';

const LEAST_TOKENS = 1000;

export interface Terms {
  readonly candidates: ReadonlyMap<string, Candidate>;
  readonly backlog: Backlog;
  readonly offersRecall: boolean;
  readonly removesThinking: boolean;
  readonly rates: Rates;
}

/** What could go from one step onwards. */
export interface Haul {
  readonly from: number;
  readonly tokens: number;
  /** The expected price of needing it again, in dollars. */
  readonly harm: number;
  /** The tokens of its results, times the requests that have carried them since they could first go. */
  readonly waited: number;
  /** How many of the gathered stubs and thinking marks it takes. */
  readonly stubs: number;
  readonly marks: number;
}

/** Newest first; each haul holds those before it. */
export interface Gathered {
  readonly stubs: [Result, Stub][];
  readonly marks: string[];
  readonly hauls: Haul[];
}

/** The step at which the user last spoke with no call open. Reasoning after it must go back as it is. */
export function turnStartOf({ conversation: { steps }, step }: Moment): number {
  while (step > 0 && !(steps[step]!.hasPrompt && !steps[step]!.hasResults)) step--;
  return step;
}

/** Walks back through the history for whatever is worth more gone than kept over the next `horizon` requests. */
export function gather(moment: Moment, terms: Terms, horizon: number): Gathered {
  const { conversation, step: now, spec, standing } = moment;
  // A name that the table lacks may stand for any Claude.
  const bindsThinking = spec.bindsThinking || (!spec.isKnown && conversation.format === 'messages');
  const turnStart = turnStartOf(moment);
  const perByte = tokensPerByte(standing);
  const perDraw = (TUNING.drawTokens * spec.prices.input) / 1e6;
  const perTokenKept = terms.rates.write + horizon * terms.rates.read;
  const { stubs, marks, hauls }: Gathered = { stubs: [], marks: [], hauls: [] };
  let [tokens, harm, waited, from] = [0, 0, 0, now];
  const closeStep = () => {
    if (stubs.length && tokens > (hauls.at(-1)?.tokens ?? LEAST_TOKENS))
      hauls.push({ from, tokens, harm, waited, stubs: stubs.length, marks: marks.length });
  };

  for (const { block, step, turn } of terms.backlog.uncut) {
    if (step !== from) closeStep();
    from = step;
    const age = now - step;
    if (block.kind === 'thinking') {
      const canGo = terms.removesThinking && step <= turnStart;
      // An edit before bound thinking that has to stay would void it.
      if (!canGo && bindsThinking) break;
      if (!canGo) continue;
      marks.push(block.mark);
      tokens += block.size * TOKENS_PER_SIGNATURE_BYTE;
    } else if (age >= FRESH_STEPS) {
      const candidate = terms.candidates.get(block.id);
      if (!candidate || (candidate.stub.originalId && !terms.offersRecall)) continue;
      const saved = (block.size - candidate.stub.text.length) * perByte;
      const risk = perDraw * expectedDraws(candidate.score, age, terms.backlog.turn - turn, horizon);
      if (!(risk < saved * perTokenKept)) continue;
      stubs.push([block, candidate.stub]);
      tokens += saved;
      harm += risk;
      waited += saved * (age - FRESH_STEPS + 1);
    }
  }
  closeStep();
  return { stubs, marks, hauls };
}

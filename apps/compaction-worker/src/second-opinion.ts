import { askJev, rankByVerdicts, type Appraisal, type Asker } from '@jev/compaction';
import { maskSecrets, type JevClient, type Json } from '@jev/jev-client';
import type { Dossier } from './dossier.ts';

/** Jev bills the state on every call, so it is asked about a good deal at once, and shown only so much. */
const LEAST_UNJUDGED_BYTES = 16_000;
const LIMITS = { maxStateTokens: 8000, maxRequestTokens: 20_000, timeoutMs: 20_000, mask: maskSecrets };
/** Recent results are asked about again, since the work has moved on; none far back is asked about at all. */
const ASKED_AGAIN = 16;
const MOST_ASKED = 200;

export interface Opinion {
  readonly appraisals: readonly Appraisal[];
  readonly scorer: 'jev' | 'local';
  readonly dollars: number;
}

/** Has Jev rank the open results. Where it has not, or cannot, the local scores stand. */
export async function secondOpinion(
  jev: JevClient,
  dossier: Dossier,
  open: readonly Appraisal[],
): Promise<Opinion> {
  const { verdicts, conversation } = dossier;
  const isJudged = ({ pair }: Appraisal) => verdicts.has(pair.label);
  const unjudged = open.slice(-MOST_ASKED).filter((each) => !isJudged(each));
  const isDue = unjudged.reduce((bytes, { pair }) => bytes + pair.result.size, 0) >= LEAST_UNJUDGED_BYTES;
  const asked = isDue ? [...new Set([...unjudged, ...open.slice(-ASKED_AGAIN)])] : [];

  let dollars = 0;
  const deadline = Date.now() + LIMITS.timeoutMs;
  const asker: Asker = {
    async ask(state, questions) {
      const reply = await jev.ask(state as Json, questions, { deadline });
      dollars += reply.dollars;
      return reply;
    },
  };
  // The client logs and counts its own failures.
  const pairs = asked.map(({ pair }) => pair);
  const answered = isDue
    ? await askJev(conversation, pairs, asker, LIMITS).catch(() => undefined)
    : undefined;
  const hasAnswered = !!answered?.byLabel.size;
  for (const [label, verdict] of answered?.byLabel ?? []) verdicts.set(label, verdict);

  const toRank = new Set([...open.filter(isJudged), ...(hasAnswered ? asked : [])]);
  const appraisals = [...open.filter((each) => !toRank.has(each)), ...rankByVerdicts([...toRank], verdicts)];
  return { appraisals, scorer: hasAnswered ? 'jev' : 'local', dollars };
}

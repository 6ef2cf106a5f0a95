import { askJev, rankByVerdicts, surveyOf, type Appraisal, type Asker } from '@jev/compaction';
import { maskSecrets, type JevClient, type Json } from '@jev/jev-client';
import type { Dossier } from './dossier.ts';
import { inSlices } from './in-slices.ts';

/** Jev bills the state on every call, so it is asked about a good deal at once, and shown only so much. */
const LEAST_UNJUDGED_BYTES = 16_000;
const LIMITS = { maxStateTokens: 8000, maxRequestTokens: 20_000, mask: maskSecrets };
const TIMEOUT_MS = 20_000;
/** Recent results are asked about again, since the work has moved on; none far back is asked about at all. */
const ASKED_AGAIN = 16;
const MOST_ASKED = 200;

export interface Opinion {
  readonly appraisals: readonly Appraisal[];
  readonly scorer: 'jev' | 'local';
  readonly dollars: number;
}

/** Gives no verdicts if Jev fails. The client logs and counts its own failures. */
async function consult(jev: JevClient, { contents, proposer }: Dossier, asked: readonly Appraisal[]) {
  const pairs = asked.map(({ pair }) => pair);
  const survey = await inSlices(surveyOf(contents, proposer.pairs, pairs, LIMITS));
  const deadline = Date.now() + TIMEOUT_MS;
  let dollars = 0;
  const asker: Asker = {
    async ask(state, questions) {
      const reply = await jev.ask(state as Json, questions, { deadline, isMasked: true });
      dollars += reply.dollars;
      return reply;
    },
  };
  const answered = await askJev(survey, asker, TIMEOUT_MS).catch(() => undefined);
  return { answers: [...(answered?.byLabel ?? [])], dollars };
}

/** Has Jev rank the open results. Where it has not, or cannot, the local scores stand. */
export async function secondOpinion(
  jev: JevClient,
  dossier: Dossier,
  open: readonly Appraisal[],
): Promise<Opinion> {
  const { verdicts } = dossier;
  const isJudged = ({ pair }: Appraisal) => verdicts.has(pair.label);
  const unjudged = open.slice(-MOST_ASKED).filter((each) => !isJudged(each));
  const isDue = unjudged.reduce((bytes, { pair }) => bytes + pair.result.size, 0) >= LEAST_UNJUDGED_BYTES;
  const asked = isDue ? [...new Set([...unjudged, ...open.slice(-ASKED_AGAIN)])] : [];
  const { answers, dollars } = isDue ? await consult(jev, dossier, asked) : { answers: [], dollars: 0 };
  const hasAnswered = answers.length > 0;
  for (const [label, verdict] of answers) verdicts.set(label, verdict);

  const toRank = new Set([...open.filter(isJudged), ...(hasAnswered ? asked : [])]);
  const appraisals = [...open.filter((each) => !toRank.has(each)), ...rankByVerdicts([...toRank], verdicts)];
  return { appraisals, scorer: hasAnswered ? 'jev' : 'local', dollars };
}

import { JevError, type JevClient } from '@jev/jev-client';
import type { RouteJob, RouteReply } from '@jev/steer-policy';
import { inquiriesFor, type Findings, type Inquiry, type Round } from './inquiries.ts';
import type { Answers } from './shortlist.ts';

/** The inquiries that have more to ask after these answers, each with its next round. */
const advance = (inquiries: Inquiry[], answers: Answers): [Inquiry, Round][] =>
  inquiries.flatMap((inquiry): [Inquiry, Round][] => {
    const next = inquiry.next(answers);
    return next.done ? [] : [[inquiry, next.value]];
  });

/**
 * Puts all that a job asks into one call to Jev, and what follows from the answers into the next.
 * What was found before a failure is kept.
 */
export async function consult(
  jev: JevClient,
  job: RouteJob,
  deadline: number,
  onSend?: (body: string) => void,
): Promise<RouteReply> {
  const verdict: Findings = {};
  const started = performance.now();
  let dollars = 0;
  let failure: RouteReply['failure'];
  try {
    let open = advance(inquiriesFor(job, verdict, jev.endpoint.maxOptions), {});
    while (open.length > 0) {
      const state = Object.assign({ ...job.state }, ...open.map(([, round]) => round.state));
      const questions = Object.assign({}, ...open.map(([, round]) => round.questions));
      const reply = await jev.ask(state, questions, {
        deadline,
        onSend,
        priority: 'routing',
        isMasked: true,
      });
      dollars += reply.dollars;
      open = advance(
        open.map(([inquiry]) => inquiry),
        reply.answers,
      );
    }
  } catch (error) {
    if (!(error instanceof JevError)) throw error;
    failure = error.reason;
  }
  return { verdict, failure, dollars, jevMs: performance.now() - started };
}

import { Deliberation } from './deliberation.ts';
import type { Reason } from './reasons.ts';
import type { RouteJob, Verdict } from './route-job.ts';
import { pass, type Decision, type Notes, type Policy, type Situation } from './situation.ts';

/** A decision that waits for Jev. */
export interface Question {
  /** Masks and cuts the texts, so it is called only when the job will be sent. */
  job(): RouteJob;
  /** `failure` says why some or all of the verdict is missing. */
  conclude(verdict: Verdict, failure?: Reason): Decision;
}

function obstacleOf({ conversation, routing }: Situation): Reason | undefined {
  if (routing === 'off') return 'routing_off';
  if (conversation.purpose === 'side') return 'side_request';
  if (conversation.hasHiddenHistory || conversation.hasHiddenTask) return 'hidden_history';
  if (conversation.tools.length === 0) return 'no_tools';
  return conversation.toolChoice === 'decided' ? 'tool_choice_already_decided' : undefined;
}

/** Shadow mode and the control arm say what was decided, and change nothing. */
function muted(decision: Decision, { routing, isHeldOut }: Situation): Decision {
  const { mode, tool, confidence, rule } = decision;
  if (isHeldOut) return { ...pass('held_out'), rule };
  if (routing !== 'shadow' || mode === 'passthrough') return decision;
  return { ...pass(`shadow_${mode}`), tool, confidence, rule };
}

function finish(decision: Decision, situation: Situation, { task, rules, run = 0 }: Notes): Decision {
  const { mode, rule } = decision;
  const hasFired = rule !== undefined && mode !== 'passthrough' && !rules?.includes(rule);
  const notes: Notes = {
    task,
    rule,
    rules: hasFired ? [...(rules ?? []), rule] : rules,
    run: mode === 'forced' || mode === 'direct' ? run + 1 : undefined,
  };
  return { taskKind: task, notes, ...muted(decision, situation) };
}

/** Decides at once where Jev's answer could change nothing. */
export function decide(situation: Situation, policy: Policy): Decision | Question {
  const obstacle = obstacleOf(situation);
  if (obstacle) return pass(obstacle);
  const deliberation = new Deliberation(situation, policy);
  const { notes } = deliberation;
  const begun = deliberation.begin();
  if (typeof begun !== 'function') return finish(begun, situation, notes);
  return {
    job: begun,
    conclude: (verdict, failure) =>
      finish(deliberation.conclude(verdict, failure), situation, {
        ...notes,
        task: notes.task ?? verdict.task,
      }),
  };
}

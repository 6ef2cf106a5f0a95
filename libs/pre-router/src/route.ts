import type { Settings } from '@jev/config';
import { parseDirect } from '@jev/direct';
import {
  decide,
  isUnsure,
  planSplit,
  policyOf,
  standingOf,
  type Decision,
  type RuleSet,
  type SplitPlan,
} from '@jev/rules';
import { readStatus, type Place, type Status } from '@jev/workspace';
import { chooseAgentByJev } from './ask-jev.lazy.ts';
import { userRules } from './rule-files.ts';
import { ifPossible } from './store.ts';

export interface Request {
  readonly text: string;
  readonly place: Place;
}

export interface Routing extends Decision {
  readonly decidedBy: 'rules' | 'default' | 'jev';
  /** Why Jev, though it was to be asked, settled nothing. */
  readonly jevFailure?: string;
  readonly split?: SplitPlan;
  readonly ruleSet: RuleSet;
  /** What git said, if it was asked. */
  readonly status?: Status;
  readonly milliseconds: number;
}

async function settleByJev(
  { text, place }: Request,
  decision: Decision,
  settings: Settings,
): Promise<Partial<Routing>> {
  const answer = await chooseAgentByJev(text, place.workdir, settings);
  if ('failure' in answer) return { jevFailure: answer.failure };
  return { rule: undefined, ...standingOf(answer.agent, decision.standings), decidedBy: 'jev' };
}

export async function route({ text, place }: Request, settings: Settings): Promise<Routing> {
  const start = process.hrtime.bigint();
  const ruleSet = userRules(settings);
  let status: Status | undefined;
  const changedFiles = () => {
    // Git refuses another user's repository, for one; the request must still go somewhere.
    status = place.isInGit ? ifPossible(() => readStatus(place.root)) : undefined;
    return status?.changed ?? [];
  };
  const isDirect = () => parseDirect(text) !== undefined;
  const decision = decide(ruleSet.rules, { text, isDirect, changedFiles }, policyOf(settings, ruleSet));
  const split = place.isInGit && decision.target !== 'direct' ? planSplit(ruleSet.splits, text) : undefined;
  const asksJev = settings.settleUnsure && !split && isUnsure(decision);
  return {
    ...decision,
    decidedBy: decision.hasWinner ? 'rules' : 'default',
    ...(asksJev && (await settleByJev({ text, place }, decision, settings))),
    split,
    ruleSet,
    status,
    milliseconds: Number(process.hrtime.bigint() - start) / 1e6,
  };
}

import type { Hint } from '@jev/conversation';
import { buildJob, type Wants } from './build-job.ts';
import { meansOf, type Means } from './means.ts';
import { callDirectly, forbidTools, force, hint, suggestSkill } from './moves.ts';
import type { Reason } from './reasons.ts';
import { rosterOf, type Roster } from './roster.ts';
import { TASK_KINDS, type RouteJob, type TaskKind, type Verdict } from './route-job.ts';
import { pass, type Decision, type Notes, type Policy, type Situation } from './situation.ts';
import { skillsOf } from './skills.ts';
import { rowFor, type Row } from './table.ts';
import { ruleFor } from './team-rule.ts';
import { notesOf, notesSoFar, turnStart } from './user-turn.ts';

/** The vendor's bands for a yes-or-no answer. */
const [NO, YES] = [0.3, 0.7];

/** A forced model cannot end its turn, so a Jev that is wrong must not be able to keep it going. */
const LONGEST_RUN = 8;

/** Weighs one request that could be steered: first without Jev, then, if that settles nothing, with it. */
export class Deliberation {
  readonly notes: Notes;
  private readonly means: Means;
  private knownRoster?: Roster;

  constructor(
    private readonly situation: Situation,
    private readonly policy: Policy,
  ) {
    this.notes = notesSoFar(situation.conversation, situation.history);
    this.means = meansOf(situation, policy);
  }

  /** A decision, or else how to build the job for Jev. */
  begin(): Decision | (() => RouteJob) {
    const settled = this.byRule() ?? this.asBefore();
    if (settled) return settled;
    const { withoutJev, mayAsk, history } = this.situation;
    if (withoutJev) return pass(withoutJev);
    if (this.roster.size < 2) return pass('no_tools');
    if (!mayAsk.routing && !mayAsk.skills) return pass('jev_switched_off');
    if (!this.means.hint && !this.canForceAny)
      return pass(history.refused.length ? 'refused_before' : 'cannot_steer');
    const wants = this.wants();
    const isWorthAsking = wants.task || wants.roster || wants.skills;
    return isWorthAsking ? () => buildJob(this.situation, wants) : this.conclude({});
  }

  /** `failure` says why Jev's answer is missing, if it is. */
  conclude(verdict: Verdict, failure?: Reason): Decision {
    const task = this.notes.task ?? verdict.task;
    if (task && this.isHarmful(task)) return pass('harmful');
    // A tool hint beside the skill's would contradict it.
    if (verdict.skill) return suggestSkill(verdict.skill);
    if (!this.situation.mayAsk.routing) return pass(failure ?? 'jev_switched_off');
    if (failure && !verdict.tool) return pass(failure);
    if (!this.couldAct(task)) return pass('table');
    if ((this.notes.run ?? 0) >= LONGEST_RUN) return pass('long_run');
    return { confidence: verdict.tool?.confidence, ...this.byVerdict(verdict, task) };
  }

  private wants(): Wants {
    const { conversation, mayAsk, isHeldOut } = this.situation;
    const { task, run = 0 } = this.notes;
    const steerable = (task ? [task] : TASK_KINDS).filter((kind) => this.couldAct(kind));
    const mayChange = !isHeldOut && !(task && this.isHarmful(task));
    const mayHelp = mayChange && run < LONGEST_RUN && steerable.some((kind) => !this.isHarmful(kind));
    const opensTurn = turnStart(conversation) === conversation.steps.length - 1;
    const asksSkills =
      opensTurn && mayChange && mayAsk.skills && this.policy.settings.skills && this.means.hint;
    const skills =
      asksSkills && TASK_KINDS.some((kind) => this.couldAct(kind)) ? skillsOf(conversation) : undefined;
    return {
      // Asked alike in both arms of the holdout, and where steering has been stopped, so that they compare.
      task: mayAsk.routing && !task && steerable.length > 0,
      roster: mayAsk.routing && mayHelp ? this.roster : undefined,
      closedArguments: this.means.direct,
      skills: skills?.size ? skills : undefined,
    };
  }

  private byVerdict({ need, tool: chosen, input }: Verdict, task: TaskKind | undefined): Decision {
    const { settings } = this.policy;
    if (need === undefined) return pass('jev_bad_answer');
    if (need < NO) {
      const mayForbid = this.canForceAny && this.rowFor(task, true)?.action === 'force';
      return (settings.onNone === 'force_none' && mayForbid ? forbidTools : pass)('no_tool_needed');
    }
    const tool = chosen && this.roster.get(chosen.name);
    if (!tool) return pass('jev_bad_answer');
    if (need < YES) return pass('need_unclear');
    const isForceable = this.means.force && tool.isForceable;
    const row = this.rowFor(task, isForceable);
    if (!row || row.action === 'pass') return pass('table');
    if (chosen.confidence < (row.minConfidence ?? settings.minConfidence)) return pass('low_confidence');
    if (input && this.means.direct && input.certainty >= settings.argMinCertainty)
      return callDirectly(tool, input.values);
    return this.steerTo(chosen.name, row.action, 'jev');
  }

  private byRule(): Decision | undefined {
    const match = ruleFor(this.situation, this.policy.rules, this.notes);
    if (!match) return undefined;
    const { rule, action, tool = '' } = match;
    if (action === 'pass') return { ...pass('rule'), rule };
    if (!this.roster.has(tool)) return { ...pass('rule_tool_missing'), rule };
    if (action === 'force' && (this.notes.run ?? 0) >= LONGEST_RUN) return { ...pass('long_run'), rule };
    return { ...this.steerTo(tool, action, 'rule'), rule };
  }

  /** The same bytes as the first try, which the provider may have cached, if they are still valid. */
  private asBefore(): Decision | undefined {
    const { retried } = this.situation.history;
    const { task } = this.notes;
    if (!retried || notesOf(retried).rule || (task && this.isHarmful(task))) return undefined;
    const choice = retried.overrides.toolChoice;
    if (choice === 'none') return this.canForceAny ? forbidTools('repeated') : undefined;
    const tool = choice && this.roster.get(choice.force);
    if (tool?.isForceable && this.means.force && this.rowFor(task, true)?.action === 'force')
      return force('repeated', tool, this.means);
    const hinted = retried.edits.find((edit) => edit.kind === 'hint');
    if (!hinted || !this.means.hint || !this.isStillOffered(hinted)) return undefined;
    return { ...pass('repeated'), mode: 'hint', tool: hinted.tool, hints: [hinted] };
  }

  private isStillOffered({ tool, text }: Hint): boolean {
    if (tool) return this.roster.has(tool);
    const skills = this.policy.settings.skills ? [...skillsOf(this.situation.conversation).keys()] : [];
    return skills.some((skill) => text.includes(`\`${skill}\``));
  }

  /** Forcing that this request cannot take becomes a hint. */
  private steerTo(name: string, action: 'force' | 'hint', reason: Reason): Decision {
    const tool = this.roster.get(name)!;
    if (action === 'force' && this.means.force && tool.isForceable) return force(reason, tool, this.means);
    return this.means.hint ? hint(reason, name) : pass('cannot_steer');
  }

  private couldAct(task: TaskKind | undefined): boolean {
    const action = this.rowFor(task, this.canForceAny)?.action ?? 'pass';
    return action !== 'pass' && (this.means.hint || (action === 'force' && this.canForceAny));
  }

  private rowFor(task: TaskKind | undefined, forceable: boolean): Row | undefined {
    const { conversation, client, model, routing } = this.situation;
    const facts = {
      model: conversation.model,
      client,
      task,
      small: model.isSmall,
      forceable,
      tools: this.roster.size,
    };
    return rowFor(this.policy.rows, facts) ?? (routing === 'always' ? { action: 'hint' } : undefined);
  }

  private get roster(): Roster {
    return (this.knownRoster ??= rosterOf(this.situation.conversation.tools));
  }

  private get canForceAny(): boolean {
    return this.means.force && this.situation.conversation.tools.some((tool) => tool.isForceable);
  }

  private isHarmful(task: TaskKind): boolean {
    return this.policy.isHarmful(this.situation.conversation.model, task);
  }
}

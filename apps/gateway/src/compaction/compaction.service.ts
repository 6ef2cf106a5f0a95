import {
  asSent,
  decide,
  hold,
  isCut,
  newsOf,
  repeat,
  settle,
  settleAsIf,
  Standings,
  tokensToReport,
  withEditsInForce,
  type Advance,
  type Moment,
  type Sent,
} from '@jev/compaction/policy';
import type { Settings } from '@jev/config';
import type { Attempt, Usage } from '@jev/conversation';
import { dollarsFor, ModelTable } from '@jev/economics';
import { SETTINGS_TOKEN } from '@jev/service';
import { Logger, Registry } from '@jev/telemetry';
import { Inject, Injectable } from '@nestjs/common';
import { Compaction, type Adoption, type Arms, type Bill, type Turn } from '../ports/index.ts';
import { HandoverService } from './handover.service.ts';
import { compactionMetrics, type Reason } from './metrics.ts';
import { notesOf, unreportedJevDollars, type Notes } from './notes.ts';

type Arm = Arms['compaction'];
type Choice = Sent & Pick<Notes, 'shadow'> & { readonly reason: Reason };

const NOTHING: Sent = { edits: [] };
const MOST_MODELS_NAMED = 20;

const asShadowed: Advance = (moment, request) =>
  settleAsIf(moment, notesOf(request).shadow ?? NOTHING, request.usage).standing;

function reasonToHold({ conversation, switches }: Turn, arm: Arm): Reason | undefined {
  if (conversation.hasHiddenHistory) return 'hidden_history';
  if (switches.compaction === 'off') return 'off';
  if (conversation.purpose === 'side') return 'side_request';
  return arm === 'held_out' ? arm : undefined;
}

@Injectable()
export class CompactionService extends Compaction {
  private readonly standings: Standings;
  private readonly shadows: Standings;
  private readonly moments = new WeakMap<Turn, Moment>();
  private readonly shadowed = new WeakMap<Turn, { moment: Moment; sent: Sent }>();
  private readonly unpriced = new Set<string>();
  private readonly metrics: ReturnType<typeof compactionMetrics>;

  constructor(
    @Inject(SETTINGS_TOKEN) { timeScale }: Settings,
    private readonly models: ModelTable,
    private readonly handover: HandoverService,
    private readonly logger: Logger,
    registry: Registry,
  ) {
    super();
    this.standings = new Standings(models, timeScale, asSent);
    this.shadows = new Standings(models, timeScale, asShadowed);
    this.metrics = compactionMetrics(registry);
  }

  adopt(turn: Turn, arm: Arm): Adoption {
    const { reason, edits, breakpoints, shadow } = this.choose(turn, arm);
    this.metrics.decisions.inc({ reason });
    const jevDollars = turn.history.jevDollars || undefined;
    const notes: Notes | undefined = shadow || jevDollars ? { shadow, jevDollars } : undefined;
    return { reason, edits, breakpoints, notes };
  }

  tokensToReport(turn: Turn, sent: Attempt): number {
    const hasCuts = sent.edits.some(isCut) || turn.history.edits.some(({ edit }) => isCut(edit));
    return hasCuts ? tokensToReport(this.momentOf(turn), newsOf(sent)) : 0;
  }

  settle(turn: Turn, arm: Arm, sent: Attempt, reported: Usage): Bill {
    const { conversation } = turn;
    const model = sent.overrides.model ?? conversation.model;
    const spec = this.models.lookup(model);
    if (!spec.isKnown) this.warnOfStandIn(model);
    if (conversation.hasHiddenHistory)
      return { dollars: dollarsFor(reported, spec), savedDollars: 0, savedTokens: 0, shadowDollars: 0 };
    if (!reasonToHold(turn, arm)) this.handover.offer(turn);

    const moment = { ...this.momentOf(turn), spec };
    const { standing, usage, dollars, savedDollars, savedTokens } = settle(moment, newsOf(sent), reported);
    this.standings.remember(sent, standing);
    for (const edit of sent.edits) if (edit.kind === 'stubs') this.metrics.stubs.inc(edit.stubs.length);
    if (standing.doubt > moment.standing.doubt || standing.outlivedMs > moment.standing.outlivedMs)
      this.metrics.surprises.inc();

    const shadow = this.shadowed.get(turn);
    const shadowDollars = shadow ? dollars - settleAsIf(shadow.moment, shadow.sent, reported).dollars : 0;
    return {
      usage,
      dollars,
      savedDollars,
      savedTokens,
      shadowDollars,
      jevDollars: unreportedJevDollars(turn),
    };
  }

  private choose(turn: Turn, arm: Arm): Choice {
    const { history, switches } = turn;
    const reason = reasonToHold(turn, arm);
    if (reason === 'hidden_history') return { reason, ...NOTHING };
    const moment = this.momentOf(turn);
    if (reason) return { reason, ...hold(moment, history) };
    if (switches.compaction === 'shadow')
      return { reason: 'shadow', ...hold(moment, history), shadow: this.rehearse(turn) };

    const { retried } = history;
    if (
      retried?.edits.some(isCut) &&
      retried.base === history.base &&
      retried.model === turn.conversation.model
    )
      return { reason: 'repeated', ...repeat(moment, retried) };
    return decide(moment, history);
  }

  /** With real cuts in force, the reported usage is no longer that of a direct request. */
  private rehearse(turn: Turn): Sent | undefined {
    if (this.momentOf(turn).standing.cuts.stubs.size) return undefined;
    const moment = this.shadows.momentOf(turn);
    const { edits, breakpoints } = decide(moment, turn.history);
    this.shadowed.set(turn, { moment, sent: { edits, breakpoints } });
    return edits.length || breakpoints ? { edits, breakpoints } : undefined;
  }

  private momentOf(turn: Turn): Moment {
    let moment = this.moments.get(turn);
    if (!moment) {
      moment = withEditsInForce(this.standings.momentOf(turn), turn.history.base, turn.history);
      this.moments.set(turn, moment);
    }
    return moment;
  }

  private warnOfStandIn(name: string): void {
    const model = name.slice(0, 80);
    if (this.unpriced.has(model) || this.unpriced.size >= MOST_MODELS_NAMED) return;
    this.unpriced.add(model);
    this.logger.warn(
      { model },
      'This model has no price, so its dollars are stand-ins. Add it to models.yaml',
    );
  }
}

import { UserError, type Settings } from '@jev/config';
import { ModelTable } from '@jev/economics';
import { loadTeamRules } from '@jev/rules';
import { SETTINGS_TOKEN } from '@jev/service';
import { decide, loadSteeringTable, pass, type Policy, type Situation } from '@jev/steer-policy';
import { Logger } from '@jev/telemetry';
import { Inject, Injectable } from '@nestjs/common';
import { CLIENTS, Holdout, Steering, type Arms, type Steer, type Turn } from '../ports/index.ts';
import { RouteCallService } from './route-call.service.ts';

@Injectable()
export class SteeringService extends Steering {
  private readonly policy: Policy;

  constructor(
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
    private readonly routeCall: RouteCallService,
    private readonly logger: Logger,
    models: ModelTable,
    holdout: Holdout,
  ) {
    super();
    const { argsModel, configDirectory } = settings;
    if (argsModel && !models.lookup(argsModel).isKnown)
      throw new UserError(
        `JEV_ARGS_MODEL must be a model that is built in or listed in models.yaml, not ${JSON.stringify(argsModel)}`,
      );
    this.policy = {
      settings,
      models,
      rows: loadSteeringTable(configDirectory, CLIENTS),
      rules: loadTeamRules(configDirectory),
      isHarmful: (model, task) => holdout.isHarmful(model, task),
    };
  }

  async decide(turn: Turn, arm: Arms['steering']): Promise<Steer> {
    try {
      const decided = decide(this.situationOf(turn, arm), this.policy);
      if ('mode' in decided) return { latencyMs: 0, jevDollars: 0, ...decided };
      const deadline = turn.at + this.settings.timeoutMs;
      const { verdict, failure, latencyMs, jevDollars } = await this.routeCall.ask(decided.job, deadline);
      return { latencyMs, jevDollars, ...decided.conclude(verdict, failure) };
    } catch (error) {
      this.logger.error({ error }, 'Routing failed, and the request goes on without it');
      return { latencyMs: 0, jevDollars: 0, ...pass('internal_error') };
    }
  }

  private situationOf(
    { caller, origin, conversation, history, switches }: Turn,
    arm: Arms['steering'],
  ): Situation {
    return {
      member: caller.member,
      client: origin.client,
      conversation,
      history,
      model: this.policy.models.lookup(conversation.model),
      routing: switches.routing,
      isHeldOut: arm === 'held_out',
      mayAsk: switches.jev,
      withoutJev: this.routeCall.withoutJev,
    };
  }
}

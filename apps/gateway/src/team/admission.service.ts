import type { IncomingHttpHeaders } from 'node:http';
import { unescape } from 'node:querystring';
import type { Settings } from '@jev/config';
import { SETTINGS_TOKEN } from '@jev/service';
import { LOCAL, Team, type Identity } from '@jev/team';
import { Inject, Injectable } from '@nestjs/common';
import { Admission, Refusal, type Caller, type ProviderTarget } from '../ports/index.ts';
import { heldCredentials, isModelCall } from './held-keys.ts';
import { Perimeter } from './perimeter.ts';

const OWNER: Identity = { member: LOCAL, isAdmin: true };

const NO_SUBSCRIPTIONS =
  "A team's gateway does not carry subscription logins, as vendors forbid passing them through a shared service. " +
  'Use an API key, or your own local gateway, which launchers such as "jev claude" choose for a subscription. ' +
  "With JEV_REPORT_URL set to this address, it reports only counts to the team's metrics.";

@Injectable()
export class AdmissionService extends Admission {
  private readonly held;

  constructor(
    @Inject(SETTINGS_TOKEN) settings: Settings,
    private readonly team: Team,
    private readonly perimeter: Perimeter,
  ) {
    super();
    this.held = heldCredentials(settings);
  }

  identify(headers: IncomingHttpHeaders): Caller {
    this.perimeter.check(headers);
    const { member, isAdmin } = this.needsKey() ? this.holderOf(headers['x-jev-key']) : OWNER;
    const repository = headers['x-jev-repository'];
    return { member, isAdmin, repository: repository ? unescape(String(repository)) : undefined };
  }

  providerCredentials(target: ProviderTarget): Record<string, string> | undefined {
    if (target.isSubscription && this.needsKey()) throw new Refusal(403, NO_SUBSCRIPTIONS);
    const held = this.held[target.vendor];
    return held && !target.isSubscription && !target.isLaunchChosen && isModelCall(target) ? held : undefined;
  }

  private needsKey(): boolean {
    return this.perimeter.isExposed || this.team.keys.hasBeenUsed;
  }

  private holderOf(key: string | string[] | undefined): Identity {
    if (!key)
      throw new Refusal(401, "This gateway needs a member's key. Set JEV_KEY, or send the header x-jev-key.");
    const identity = this.team.keys.find(String(key));
    if (identity) return identity;
    if (!this.team.replica.isLoaded)
      throw new Refusal(503, 'This gateway cannot check keys until it reaches its Redis.');
    throw new Refusal(401, 'This key is unknown or revoked. An admin makes a new one with "jev keys add".');
  }
}

import { isWithheld, Team, type Feature } from '@jev/team';
import { Injectable } from '@nestjs/common';
import { Switchboard, type Caller, type Switches } from '../ports/index.ts';

@Injectable()
export class SwitchboardService extends Switchboard {
  constructor(private readonly team: Team) {
    super();
  }

  switchesFor(caller: Caller): Switches {
    const { routing, compaction, withhold } = this.team.switches.current;
    // Until the team's switches have been read, any of them might forbid it.
    const allows = (feature: Feature) => this.team.replica.isLoaded && !isWithheld(withhold, caller, feature);
    return {
      routing,
      compaction,
      jev: { routing: allows('routing'), compaction: allows('compaction'), skills: allows('skills') },
    };
  }
}

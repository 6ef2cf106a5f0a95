import { Module } from '@nestjs/common';
import { CompactionModule } from './compaction/compaction.module.ts';
import { InsightsModule } from './insights/insights.module.ts';
import { MeteringModule } from './metering/metering.module.ts';
import { RecallModule } from './recall/recall.module.ts';
import { RelayModule } from './relay/relay.module.ts';
import { SteeringModule } from './steering/steering.module.ts';
import { TeamModule } from './team/team.module.ts';
import { TurnsModule } from './turns/turns.module.ts';
import { UpstreamsModule } from './upstreams/upstreams.module.ts';

@Module({
  imports: [
    TeamModule,
    UpstreamsModule,
    TurnsModule,
    SteeringModule,
    CompactionModule,
    RecallModule,
    RelayModule,
    MeteringModule,
    InsightsModule,
  ],
})
export class GatewayModule {}

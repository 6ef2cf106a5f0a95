import { Global, Module } from '@nestjs/common';
import { Steering } from '../ports/index.ts';
import { DecisionMetricsService } from './decision-metrics.service.ts';
import { JevNoticeService } from './jev-notice.service.ts';
import { LastQuestionController } from './last-question.controller.ts';
import { RouteCallService } from './route-call.service.ts';
import { SteeringService } from './steering.service.ts';

@Global()
@Module({
  controllers: [LastQuestionController],
  providers: [
    { provide: Steering, useClass: SteeringService },
    RouteCallService,
    DecisionMetricsService,
    JevNoticeService,
  ],
  exports: [Steering],
})
export class SteeringModule {}

import { adapterFor } from '@jev/adapters';
import { WIRE_FORMATS } from '@jev/conversation';
import { BadRequestException, Body, Controller, HttpCode, Post, Query, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Admission } from '../ports/index.ts';
import { PlannerService } from '../turns/planner.service.ts';

const DryRunQuery = z.object({
  format: z.enum(WIRE_FORMATS, `format must be one of ${WIRE_FORMATS.join(', ')}`),
  model: z.string().default('unknown'),
});

@Controller('router')
export class DryRunController {
  constructor(
    private readonly admission: Admission,
    private readonly planner: PlannerService,
  ) {}

  /** What would be done to this request body. Jev may be asked; no provider is, and no edit is stored. */
  @Post('decide')
  @HttpCode(200)
  async decide(@Query() query: unknown, @Body() body: unknown, @Req() { headers }: FastifyRequest) {
    const { data, error } = DryRunQuery.safeParse(query);
    if (!data) throw new BadRequestException(error.issues[0]?.message);
    // Only Gemini names its model in the path.
    const envelope = { path: `/v1beta/models/${encodeURIComponent(data.model)}:generateContent`, headers };
    const request = await adapterFor(data.format).read(Buffer.from(JSON.stringify(body) ?? ''), envelope);
    if (!request) throw new BadRequestException(`The body is not a request in the ${data.format} format`);

    const { steer, adoption, turn } = await this.planner.plan(
      request.conversation,
      this.admission.identify(headers),
      headers,
      Date.now(),
    );
    const { mode, reason, tool, rule, confidence, taskKind, latencyMs, hints, directCall } = steer;
    return {
      mode,
      reason,
      tool,
      rule,
      confidence,
      taskKind,
      latencyMs,
      hints: hints.map(({ text }) => text),
      arguments: directCall?.input,
      compaction: adoption.reason,
      replayedEdits: turn.history.edits.length,
    };
  }
}

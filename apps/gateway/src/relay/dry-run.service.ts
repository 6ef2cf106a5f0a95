import type { IncomingMessage, ServerResponse } from 'node:http';
import { adapterFor } from '@jev/adapters';
import { WIRE_FORMATS } from '@jev/conversation';
import { Injectable } from '@nestjs/common';
import { Admission, Refusal } from '../ports/index.ts';
import { BodyPool } from '../turns/body-pool.ts';
import { PlannerService, type Plan } from '../turns/planner.service.ts';
import { readBody } from './body.ts';
import type { Seat } from './limits.ts';

function describe({ steer, adoption, turn }: Plan) {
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

/** Tells what would be done to a request body. Jev may be asked; no provider is, and no edit is stored. */
@Injectable()
export class DryRunService {
  constructor(
    private readonly admission: Admission,
    private readonly planner: PlannerService,
    private readonly bodies: BodyPool,
  ) {}

  async answer(request: IncomingMessage, response: ServerResponse, seat: Seat): Promise<void> {
    const { headers, url = '' } = request;
    const caller = this.admission.identify(headers);
    const query = new URLSearchParams(url.split('?')[1]);
    const format = WIRE_FORMATS.find((each) => each === query.get('format')?.toLowerCase());
    if (!format) throw new Refusal(400, `format must be one of ${WIRE_FORMATS.join(', ')}`);

    // Only Gemini names its model in the path.
    const path = `/v1beta/models/${encodeURIComponent(query.get('model') || 'unknown')}:generateContent`;
    // The body is often a saved file, and the decoder drops its byte order mark.
    const body = Buffer.from(new TextDecoder().decode(await readBody(request, seat, this.bodies)));
    const parsed = await adapterFor(format).read(body, { path, headers });
    if (!parsed) throw new Refusal(400, `The body is not a JSON request in the ${format} format`);

    const plan = await this.planner.plan(parsed.conversation, caller, headers, Date.now());
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(describe(plan)));
  }
}

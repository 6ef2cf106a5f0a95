import type { IncomingMessage, ServerResponse } from 'node:http';
import { PassThrough } from 'node:stream';
import { errorBody, formatOf, vendorOf } from '@jev/adapters';
import { Logger } from '@jev/telemetry';
import { Injectable } from '@nestjs/common';
import { MeteringService, type RequestOutcome } from '../metering/metering.service.ts';
import { Admission, Refusal, Upstreams, type Destination, type Vendor } from '../ports/index.ts';
import { isSubscription } from '../turns/origin.ts';
import { hasLeft, type Call } from './call.ts';
import { ConversationRelayService } from './conversation-relay.service.ts';
import { deliver, outcomeOf } from './deliver.ts';
import { DryRunService } from './dry-run.service.ts';
import { forProvider, withoutKey } from './headers.ts';
import { Capacity, refusalFor } from './limits.ts';
import { ProviderService } from './provider.service.ts';

const DRY_RUN = /^\/router\/decide(\?|$)/;
export const OWN_PATHS = /^\/(jev|dashboard|router|mcp|health|metrics|\.well-known)([/?]|$)/;

/** The way in for every request that is meant for a provider. */
@Injectable()
export class RelayService {
  private readonly capacity = new Capacity();

  constructor(
    private readonly admission: Admission,
    private readonly upstreams: Upstreams,
    private readonly conversations: ConversationRelayService,
    private readonly dryRun: DryRunService,
    private readonly provider: ProviderService,
    private readonly metering: MeteringService,
    private readonly logger: Logger,
  ) {}

  /** Never rejects. */
  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '/', headers, method } = request;
    let format, vendor, seat;
    try {
      vendor = vendorOf({ path: url, headers });
      seat = this.capacity.admit();
      if (method === 'POST' && DRY_RUN.test(url)) return await this.dryRun.answer(request, response, seat);
      const destination = this.upstreams.resolve(url, headers);
      vendor = destination.vendor ?? vendor;
      format = method === 'POST' ? formatOf(destination.path) : undefined;
      const call = this.admit({ request, response, seat }, destination, vendor);
      this.metering.countRequest(
        format,
        format ? await this.conversations.relay(call, format) : await this.pipe(call),
      );
    } catch (error) {
      this.metering.countRequest(
        format,
        hasLeft(response) || request.errored ? 'client_left' : this.refuse(response, vendor, error),
      );
    } finally {
      seat?.leave();
      // A client reads an early answer only once it has been able to send the rest.
      request.unpipe().resume();
    }
  }

  private admit(
    { request, response, seat }: Pick<Call, 'request' | 'response' | 'seat'>,
    { path, baseUrl, repository }: Destination,
    vendor: Vendor | undefined,
  ): Call {
    const { headers, method = 'GET' } = request;
    if (repository) headers['x-jev-repository'] ??= repository;
    const caller = this.admission.identify(headers);
    if (!vendor || !path.startsWith('/') || OWN_PATHS.test(path))
      throw new Refusal(404, 'There is nothing at this path');
    // Codex falls back to HTTP at once on this status, and only after seconds of retries on any other.
    if (headers.upgrade?.toLowerCase() === 'websocket')
      throw new Refusal(426, 'The gateway carries no WebSockets; use HTTP');

    const onPlan = isSubscription(headers);
    const configured = this.upstreams.defaultFor(vendor, onPlan);
    const isLaunchChosen = (baseUrl ?? configured) !== configured;
    const credentials = this.admission.providerCredentials({
      vendor,
      method,
      path,
      isSubscription: onPlan,
      isLaunchChosen,
    });
    return {
      request,
      response,
      seat,
      caller,
      vendor,
      baseUrl: baseUrl ?? configured,
      path: credentials ? withoutKey(path) : path,
      headers: forProvider(headers, credentials),
    };
  }

  private async pipe(call: Call): Promise<RequestOutcome> {
    const { request, path, headers } = call;
    const hasBody = 'transfer-encoding' in request.headers || Number(request.headers['content-length']) > 0;
    // The provider's failure destroys the body's stream, which must not take the client's socket along.
    const body = hasBody ? request.pipe(new PassThrough()) : undefined;
    const reply = await this.provider.send(call, { path, headers, body });
    return outcomeOf(reply.status, await deliver(call, reply));
  }

  private refuse(response: ServerResponse, vendor: Vendor | undefined, error: unknown): RequestOutcome {
    const { status, message } = refusalFor(error) ?? {
      status: 502,
      message: 'The gateway could not relay the request',
    };
    if (!refusalFor(error)) this.logger.error({ error }, message);
    else if (status !== 426 && status !== 404) this.logger.warn({ status }, message);
    if (response.headersSent) response.end();
    else
      response
        .writeHead(status, { 'content-type': 'application/json' })
        .end(errorBody(vendor, status, message));
    return status === 502 ? 'unreachable' : 'refused';
  }
}

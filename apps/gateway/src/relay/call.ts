import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Caller, Vendor } from '../ports/index.ts';
import type { HeaderMap } from './headers.ts';
import type { Seat } from './limits.ts';

/** An admitted request for a provider. Unlike a Turn it holds credentials, so it stays in this folder. */
export interface Call {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly seat: Seat;
  readonly caller: Caller;
  readonly vendor: Vendor;
  readonly baseUrl: string;
  readonly path: string;
  /** As the provider is to get them. */
  readonly headers: HeaderMap;
}

/** Whether the client has gone before its reply ended. */
export const hasLeft = (response: ServerResponse): boolean => response.destroyed && !response.writableEnded;

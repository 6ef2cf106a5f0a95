import type { IncomingHttpHeaders } from 'node:http';
import type { Adapter, Envelope, ParsedRequest } from '@jev/adapters';
import { digest, type Conversation, type ThreadId } from '@jev/conversation';
import { threadOf } from '@jev/engine';
import { every } from '@jev/timing';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { RecentOriginals } from '../ports/index.ts';
import { Purges } from '../team/index.ts';
import { BodyPool } from './body-pool.ts';
import { JournalService } from './journal.service.ts';
import { agentIdOf } from './origin.ts';
import { forgetOwner, keysOf, ownedKey } from './owned-keys.ts';

const MAX_BYTES = 320 * 1024 * 1024;
const IDLE_MS = 65 * 60_000;
const SWEEP_MS = 60_000;
const SAMPLE_BYTES = 512;

/**
 * For a client that sends no id. Its conversations may all open alike, so this samples from
 * further in, at a place that moves only when the body doubles.
 */
function fingerprint(body: Buffer): string {
  const place = 2 ** Math.floor(Math.log2(body.length / 4 + 1));
  return digest(body.subarray(place, place + SAMPLE_BYTES));
}

interface Latest {
  readonly request: ParsedRequest;
  readonly body: Buffer;
  /** How many later requests are being compared with it. */
  readers: number;
}

/** Each conversation's latest request, so that its next one is read only where it differs. */
@Injectable()
export class RecentRequestsService extends RecentOriginals implements OnApplicationShutdown {
  private readonly requests = new LRUCache<string, Latest>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ request }) => request.weight,
    ttl: IDLE_MS,
    // Otherwise each use of the cache would start a timer.
    ttlResolution: 0,
  });

  private readonly stopSweeping = every(SWEEP_MS, async () => this.requests.purgeStale());
  private readonly answered = new WeakSet<Conversation>();

  constructor(
    private readonly journal: JournalService,
    private readonly bodies: BodyPool,
    purges: Purges,
  ) {
    super();
    purges.on('purged', (member) => forgetOwner(this.requests, member));
  }

  onApplicationShutdown(): void {
    this.stopSweeping();
  }

  /** That of the agent's last request, which is all that can be known before the body. */
  likelyThread(owner: string, headers: IncomingHttpHeaders): ThreadId | undefined {
    const agent = agentIdOf(headers);
    const previous = agent ? this.requests.peek(ownedKey(owner, agent)) : undefined;
    return previous && threadOf(owner, previous.request.conversation);
  }

  async read(
    adapter: Adapter,
    owner: string,
    body: Buffer,
    envelope: Envelope,
  ): Promise<ParsedRequest | undefined> {
    const key = ownedKey(owner, agentIdOf(envelope.headers) ?? fingerprint(body));
    const previous = this.requests.get(key);
    if (previous) previous.readers++;
    const request = await adapter.read(body, envelope, previous?.request);
    if (previous) previous.readers--;
    if (request?.conversation.purpose !== 'turn') return request;
    if (previous && previous === this.requests.peek(key)) this.retire(previous, request);
    this.requests.set(key, { request, body, readers: 0 });
    return request;
  }

  /** The request's body has left in full, and is not sent again. */
  noteAnswered(conversation: Conversation): void {
    this.answered.add(conversation);
  }

  find(owner: string, originalId: string): string | undefined {
    for (const key of keysOf(this.requests, owner)) {
      const { conversation } = this.requests.peek(key, { allowStale: true })!.request;
      const stub = this.journal.findStub(threadOf(owner, conversation), originalId);
      const result =
        stub && conversation.blocks.find((block) => block.kind === 'result' && block.id === stub.callId);
      const text = result && conversation.textOf(result);
      if (stub && text && digest(text) === stub.digest) return text;
    }
    return undefined;
  }

  /** A reply can stream for minutes, and its request's body would otherwise be held all that time. */
  private retire({ request, body, readers }: Latest, successor: ParsedRequest): void {
    const isUnused = request.leanOn(successor) && !readers && this.answered.has(request.conversation);
    if (isUnused) this.bodies.giveBack(body);
  }
}

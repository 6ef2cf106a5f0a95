import type { Adapter, Envelope, ParsedRequest } from '@jev/adapters';
import { digest, type Conversation } from '@jev/conversation';
import { threadOf } from '@jev/engine';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { RecentOriginals } from '../ports/index.ts';
import { Purges } from '../team/index.ts';
import { JournalService } from './journal.service.ts';
import { agentIdOf } from './origin.ts';
import { forgetOwner, keysOf, ownedKey } from './owned-keys.ts';

const MAX_BYTES = 320 * 1024 * 1024;
const IDLE_MS = 65 * 60_000;
const SAMPLE_BYTES = 512;

/**
 * For a client that sends no id. Its conversations may all open alike, so this samples from
 * further in, at a place that moves only when the body doubles.
 */
function fingerprint(body: Buffer): string {
  const place = 2 ** Math.floor(Math.log2(body.length / 4 + 1));
  return digest(body.subarray(place, place + SAMPLE_BYTES));
}

/** Each conversation's latest request, so that its next one is read only where it differs. */
@Injectable()
export class RecentRequestsService extends RecentOriginals {
  private readonly requests = new LRUCache<string, ParsedRequest>({
    maxSize: MAX_BYTES,
    sizeCalculation: (request) => request.weight,
    ttl: IDLE_MS,
    ttlAutopurge: true,
  });

  private readonly open = new WeakSet<Conversation>();

  constructor(
    private readonly journal: JournalService,
    purges: Purges,
  ) {
    super();
    purges.on('purged', (member) => forgetOwner(this.requests, member));
  }

  async read(
    adapter: Adapter,
    owner: string,
    body: Buffer,
    envelope: Envelope,
  ): Promise<ParsedRequest | undefined> {
    const key = ownedKey(owner, agentIdOf(envelope.headers) ?? fingerprint(body));
    const previous = this.requests.get(key);
    const request = await adapter.read(body, envelope, previous);
    if (request?.conversation.purpose !== 'turn') return request;
    // A reply can stream for minutes, and its request's body would be held all that time.
    if (previous && this.open.delete(previous.conversation)) previous.leanOn(request);
    this.requests.set(key, request);
    this.open.add(request.conversation);
    return request;
  }

  /** Its reply has ended. */
  close(conversation: Conversation): void {
    this.open.delete(conversation);
  }

  find(owner: string, originalId: string): string | undefined {
    for (const key of keysOf(this.requests, owner)) {
      const { conversation } = this.requests.peek(key, { allowStale: true })!;
      const stub = this.journal.findStub(threadOf(owner, conversation), originalId);
      const result =
        stub && conversation.blocks.find((block) => block.kind === 'result' && block.id === stub.callId);
      const text = result && conversation.textOf(result);
      if (stub && text && digest(text) === stub.digest) return text;
    }
    return undefined;
  }
}

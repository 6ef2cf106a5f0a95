import type { Conversation, ThreadId } from '@jev/conversation';

/** Where a conversation's first request is logged. Every run of the same prompt shares it. */
export const openingOf = (owner: string, { steps }: Conversation): ThreadId => ({
  owner,
  root: steps[0]!.anchor,
});

/** From its second request on, a conversation has a log of its own: that anchor covers the first reply. */
export const threadOf = (owner: string, { steps }: Conversation): ThreadId => ({
  owner,
  root: (steps[1] ?? steps[0]!).anchor,
});

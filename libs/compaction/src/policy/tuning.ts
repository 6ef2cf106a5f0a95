/** The results of this many requests always stay. */
export const FRESH_STEPS = 3;

/** Chosen by replaying public sessions; docs/compaction.md says which, and how. */
export const TUNING = {
  /** The requests that a conversation is expected to have left, unless its window fills first. */
  horizon: 60,
  /** A rewrite must pay for itself within this many requests, or else waits for more to cut. */
  payback: 30,
  /** Longer as a user turn starts: reasoning can go only then, and the next such chance may be far off. */
  paybackAtNewTurn: 60,
  /** The price put on one use of a result that was set aside, in input tokens: a recall, and the risk of none. */
  drawTokens: 8500,
  /** The share of that price that counts against rewriting now, since waiting avoids only the early uses. */
  drawsAvoided: 0.5,
  /** The share of it that is expected on the bill. */
  drawsBilled: 0.33,
  /** No rewrite may leave a conversation further behind than this share of its direct bill, if it ends soon after. */
  lossLimit: 0.075,
  requestsBeforeEnd: 20,
  /** The long cache lifetime pays while pauses come at least this often, in requests. */
  pauseEvery: 200,
};

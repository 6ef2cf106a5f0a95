export { Appraiser, type Appraisal } from './appraiser.ts';
export { keepWithinBudget } from './budget.ts';
export { isRecall, isRepeatableRead, recallToolOf } from './calls.ts';
export { ASK_DEFAULTS, askJev, type Asker, type AskOptions, type Verdict, type Verdicts } from './jev/ask.ts';
export { batchQuestions, type Batch, type Question } from './jev/questions.ts';
export { rankByVerdicts } from './jev/ranking.ts';
export { fitState, type FittedState, type StateOptions } from './jev/state.ts';
export { pairsOf, type Pair } from './pairs.ts';
export { LEAST_RESULT_SIZE, type Pin, type PinRules } from './pins.ts';
export { isStub, writeNote, writeStub, type Summary, type WayBack } from './stub.ts';
export {
  blocksIn,
  linksOf,
  manifestIdOf,
  originalIdOf,
  originalIdsIn,
  readManifest,
  type Manifest,
  type Shelf,
} from './handover.ts';
export { isWorthProposing, Proposer } from './proposer.ts';

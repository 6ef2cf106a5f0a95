export { appraise, type Appraisal } from './appraiser.ts';
export { keepWithinBudget } from './budget.ts';
export { isRepeatableRead, recallToolOf } from './calls.ts';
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
export { askJev, surveyOf, type Asker, type Verdict, type Verdicts } from './jev/ask.ts';
export { Excerpts } from './jev/excerpts.ts';
export { batchQuestions } from './jev/questions.ts';
export { rankByVerdicts } from './jev/ranking.ts';
export { fitState } from './jev/state.ts';
export { Pairing, type Contents, type Pair } from './pairs.ts';
export { pinOf, type Pin } from './pins.ts';
export { isWorthProposing, Proposer } from './proposer.ts';
export { isStub, writeNote, writeStub, type WayBack } from './stub.ts';
export { atOnce, type Work } from './work.ts';

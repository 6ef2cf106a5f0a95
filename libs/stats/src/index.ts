export { bet, evidenceOf, NEW_BETS, type Bets } from './betting.ts';
export { addValue, momentsOf, NO_VALUES, type Moments } from './moments.ts';
export { anytimeRatio, ratioOf, type Ratio } from './ratio.ts';
export { spreadOf, type Spread } from './spread.ts';

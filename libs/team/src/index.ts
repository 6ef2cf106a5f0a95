export { type Identity, type KeyListing, type NewKey } from './keyring.ts';
export { isWithheld, type Feature } from './withholding.ts';
export { LOCAL, Team, type Purged } from './team.ts';

export { type Identity, type KeyListing } from './keyring.ts';
export { isWithheld, type Feature } from './withholding.ts';
export { LOCAL, Team, type Purged } from './team.ts';

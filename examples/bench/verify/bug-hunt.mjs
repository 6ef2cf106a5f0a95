import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';

const { invoice } = await import(pathToFileURL('invoice.mjs'));
const february = (order) => invoice({ month: '2028-02', ...order });
const planFor = (from, to) => february({ plans: [{ from, to, cents: 2900 }] }).total;

assert.equal(planFor('2027-12-01'), 2900);
assert.equal(planFor('2028-02-10', '2028-02-10'), 100);
assert.equal(planFor('2028-01-01', '2028-01-31'), 0);
assert.equal(planFor('2028-02-29'), 100);

const tiers = [
  { from: 1000, cents: 1 },
  { from: 0, cents: 5 },
  { from: 200, cents: 3 },
];
assert.equal(february({ units: 1500, tiers }).total, 3900);
assert.equal(february({ units: 200, tiers }).total, 1000);

assert.deepEqual(february({ units: 40, tiers, payers: 3 }).shares, [67, 67, 66]);
assert.deepEqual(february({ units: 20, tiers, payers: 3 }).shares, [34, 33, 33]);

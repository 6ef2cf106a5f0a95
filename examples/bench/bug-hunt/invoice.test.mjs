import assert from 'node:assert/strict';
import test from 'node:test';
import { invoice } from './invoice.mjs';

test('a plan that ran all month costs its full price', () => {
  assert.equal(invoice({ month: '2026-04', plans: [{ from: '2026-01-15', cents: 3000 }] }).total, 3000);
});

test('usage is priced in tiers', () => {
  const tiers = [
    { from: 0, cents: 5 },
    { from: 100, cents: 2 },
  ];
  assert.equal(invoice({ month: '2026-04', units: 150, tiers }).total, 600);
});

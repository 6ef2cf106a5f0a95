import { monthRange, sharedDays } from './calendar.mjs';
import { split, usageCharge } from './pricing.mjs';

export function invoice({ month, plans = [], units = 0, tiers = [], payers = 1 }) {
  const range = monthRange(month);
  const planCharge = (plan) => Math.round((plan.cents * sharedDays(plan, range)) / range.days);
  const total = plans.reduce((sum, plan) => sum + planCharge(plan), usageCharge(units, tiers));
  return { total, shares: split(total, payers) };
}

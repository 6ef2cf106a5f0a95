/** A tier is `{ from, cents }`: the price of each unit after the first `from`. */
export function usageCharge(units, tiers) {
  const starts = tiers.map((tier) => tier.from).sort();
  let total = 0;
  for (const [index, from] of starts.entries()) {
    const inTier = Math.min(units, starts[index + 1] ?? Infinity) - from;
    if (inTier > 0) total += inTier * tiers.find((tier) => tier.from === from).cents;
  }
  return total;
}

export function split(total, payers) {
  const share = Math.round(total / payers);
  const left = total - share * payers;
  return Array.from({ length: payers }, (_, index) => share + (index < left ? 1 : 0));
}

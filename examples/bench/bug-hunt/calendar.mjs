const DAY_MS = 24 * 60 * 60 * 1000;

/** The first and last day of a month such as "2026-02". */
export function monthRange(month) {
  const [year, number] = month.split('-').map(Number);
  const days = new Date(Date.UTC(year, number, 0)).getUTCDate();
  return { from: `${month}-01`, to: `${month}-${days}`, days };
}

/** How many days two ranges share. A range without `to` has not ended. */
export function sharedDays(one, other) {
  const from = Math.max(...[one, other].map((range) => Date.parse(range.from)));
  const to = Math.min(...[one, other].map((range) => (range.to ? Date.parse(range.to) : Infinity)));
  return Math.max(0, (to - from) / DAY_MS);
}

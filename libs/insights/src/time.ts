export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** How far back a book reaches. */
export const KEPT_DAYS = 90;

export const startOf = (unit: number, at: number): number => at - (at % unit);

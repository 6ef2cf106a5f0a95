import { hash } from 'node:crypto';

export const FEATURES = ['steering', 'compaction'] as const;
export type Feature = (typeof FEATURES)[number];
export type Arm = 'treated' | 'held_out';
export type Arms = Readonly<Record<Feature, Arm>>;

const ALL_TREATED: Arms = { steering: 'treated', compaction: 'treated' };

/** A hash stands in for the coin, so that every gateway agrees and nothing is stored. */
export function armsOf(member: string, session: string, share: number): Arms {
  if (!share) return ALL_TREATED;
  const coins = hash('sha256', `holdout\0${member}\0${session}`);
  const arm = (from: number): Arm =>
    parseInt(coins.slice(from, from + 8), 16) / 2 ** 32 < share ? 'held_out' : 'treated';
  return { steering: arm(0), compaction: arm(8) };
}

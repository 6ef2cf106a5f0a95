/** What the gateway adds to each of its answers about figures. */
export type Answer<Figures> = Figures & {
  readonly member: string;
  /** An admin's figures cover every member. */
  readonly scope: 'own' | 'team';
  readonly days: number;
  /** `JEV_HOLDOUT` on the gateway. */
  readonly holdout: number;
  /** The ledger did not answer, so these are the figures as last read. */
  readonly isStale: boolean;
};

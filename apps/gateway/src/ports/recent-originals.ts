/** The originals behind stubs in use, as the clients last sent them. For when the ledger cannot be read. */
export abstract class RecentOriginals {
  abstract find(owner: string, originalId: string): string | undefined;
}

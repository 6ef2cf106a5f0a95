// Transcripts change with every release of a client, so no field is trusted to have its usual type.
export type Fields = Readonly<Record<string, unknown>>;

const NONE: Fields = {};

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const fields = (value: unknown): Fields => (isFields(value) ? value : NONE);

export const list = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fields) : []);

export const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

export const time = (value: unknown): number | undefined => Date.parse(text(value) ?? '') || undefined;

/** Undefined for anything but a JSON object. */
export function parseFields(json: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

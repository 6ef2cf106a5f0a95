export interface Kind<Value> {
  /** Completes "… must be". */
  readonly accepts: string;
  /** Undefined for text that it does not accept. */
  parse(text: string): Value | undefined;
}

export interface Setting<Value = unknown> {
  readonly variable: string;
  readonly about: string;
  readonly kind: Kind<NonNullable<Value>>;
  readonly fallback: Value;
  /** Never echoed, and never taken from a flag, which other users could read. */
  readonly isSecret?: boolean;
}

export function setting<Value extends {}>(
  variable: string,
  kind: Kind<Value>,
  about: string,
): Setting<Value | undefined>;
export function setting<Value extends {}>(
  variable: string,
  kind: Kind<Value>,
  about: string,
  fallback: NoInfer<Value>,
): Setting<Value>;
export function setting(variable: string, kind: Kind<{}>, about: string, fallback?: unknown): Setting {
  return { variable, kind, about, fallback };
}

export const secret = <Value>(base: Setting<Value>): Setting<Value> => ({ ...base, isSecret: true });

/** `JEV_TIMEOUT_MS` is `timeout_ms` in config.yaml and `--timeout-ms` as a flag. */
export const fileKeyOf = ({ variable }: Setting): string => variable.replace(/^JEV_/, '').toLowerCase();
export const flagOf = (each: Setting): string => fileKeyOf(each).replaceAll('_', '-');

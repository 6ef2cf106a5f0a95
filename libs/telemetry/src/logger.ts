import type { Settings } from '@jev/config';

export type Fields = Readonly<Record<string, unknown>>;

/** Fields hold names, counts and errors: never headers, prompts or results. */
export abstract class Logger {
  abstract debug(fields: Fields, message: string): void;
  abstract info(fields: Fields, message: string): void;
  abstract warn(fields: Fields, message: string): void;
  abstract error(fields: Fields, message: string): void;
}

const LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
type Level = keyof Logger;

// Libraries hang whole commands and requests on their errors, credentials included.
function toJson(level: Level, fields: Fields): string {
  return JSON.stringify(fields, (_name, value: unknown) => {
    if (!(value instanceof Error)) return value;
    return (level === 'error' && value.stack) || value.message || value.name;
  });
}

function forMachines(level: Level, fields: Fields, message: string): string {
  return toJson(level, { time: new Date().toISOString(), level, message, ...fields });
}

function forPeople(level: Level, fields: Fields, message: string): string {
  const details = toJson(level, fields);
  const clock = new Date().toTimeString().slice(0, 8);
  return `${clock} ${level.padEnd(5)} ${message}${details === '{}' ? '' : ` ${details}`}`;
}

const ignore = () => {};

/** A full disk or a closed pipe must not end the process. */
function standardError(): (line: string) => void {
  const stream = process.stderr.off('error', ignore).on('error', ignore);
  return (line) => stream.write(`${line}\n`);
}

/** One line per entry on standard error: JSON, or plain text on a terminal. */
export function createLogger(
  { logLevel }: Pick<Settings, 'logLevel'>,
  output?: (line: string) => void,
): Logger {
  const write = output ?? standardError();
  const format = !output && process.stderr.isTTY ? forPeople : forMachines;
  const at = (level: Level): Logger[Level] =>
    LEVELS.indexOf(level) < LEVELS.indexOf(logLevel)
      ? () => {}
      : (fields, message) => write(format(level, fields, message));
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}

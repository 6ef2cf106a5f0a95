import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SETTING_GROUPS, type Settings } from '@jev/config';
import { VERSION, type GatewayStatus } from './status.ts';

/** Where the gateway that uses this JEV_HOME listens. It outlives only a gateway that crashed. */
export interface GatewayRecord {
  readonly url: string;
  readonly pid: number;
  /** A digest of each setting's value. */
  readonly settings: Readonly<Record<string, string>>;
}

const pathIn = (home: string): string => join(home, 'gateway.v1.json');

const PER_LAUNCH = ['host', 'port', 'home', 'anthropicUrl', 'openaiUrl', 'geminiUrl'];
// Set in many shells for other programs. They count only when JEV_PROVIDER names their reseller.
const isUnusedKey = (name: string, { jevProvider }: Settings) =>
  name.endsWith('ApiKey') && !name.startsWith(jevProvider);

/** By variable, for the settings that all launches on one gateway share. */
function digestSettings(settings: Settings): Record<string, string> {
  const digest = (value: unknown) =>
    createHash('sha256')
      .update(JSON.stringify([value]))
      .digest('base64url');
  return Object.fromEntries(
    Object.entries(SETTING_GROUPS)
      .filter(([group]) => group !== 'Launchers' && group !== 'Pre-router')
      .flatMap(([, members]) => Object.entries(members))
      .filter(([name]) => !PER_LAUNCH.includes(name) && !isUnusedKey(name, settings))
      .map(([name, { variable }]) => [variable, digest(settings[name as keyof Settings])]),
  );
}

/** How the running background gateway differs from the one that would start now, if it does. */
export function staleSettings(settings: Settings, status: GatewayStatus): string | undefined {
  if (status.version !== VERSION) return `the running gateway is version ${status.version}, not ${VERSION}`;
  const running = readRecord(settings.home)?.settings;
  const changed = Object.entries(digestSettings(settings)).filter(
    ([name, digest]) => running && running[name] !== digest,
  );
  if (!changed.length) return undefined;
  return `the running gateway was started with another ${changed.map(([name]) => name).join(', ')}`;
}

export function recordGateway(settings: Settings, url: string): void {
  const record: GatewayRecord = { url, pid: process.pid, settings: digestSettings(settings) };
  const draft = `${pathIn(settings.home)}.${process.pid}`;
  mkdirSync(settings.home, { recursive: true, mode: 0o700 });
  writeFileSync(draft, JSON.stringify(record), { mode: 0o600 });
  renameSync(draft, pathIn(settings.home));
}

export function readRecord(home: string): GatewayRecord | undefined {
  try {
    return JSON.parse(readFileSync(pathIn(home), 'utf8'));
  } catch {
    return undefined;
  }
}

export function forgetGateway(home: string): void {
  if (readRecord(home)?.pid === process.pid) rmSync(pathIn(home), { force: true });
}

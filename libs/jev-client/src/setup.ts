import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileKeyOf, readTextFile, SETTINGS, UserError, type Settings } from '@jev/config';
import writeFileAtomic from 'write-file-atomic';
import { isMap, parseDocument, Scalar } from 'yaml';
import { JevClient } from './client.ts';
import { PROVIDERS, type Endpoint } from './providers.ts';
import { transportTo } from './transport.ts';

const TEST_MS = 15_000;

/** Asks one question that holds nothing of the user's. Rejects with a JevError. */
export async function tryEndpoint(endpoint: Endpoint): Promise<{ model: string; ms: number }> {
  const started = Date.now();
  const { model = endpoint.model } = await new JevClient(endpoint, transportTo(endpoint)).ask(
    'This is a connection test.',
    { test: { type: 'noul', instructions: 'Is the text about a test?' } },
    { deadline: started + TEST_MS, priority: 'routing' },
  );
  return { model, ms: Date.now() - started };
}

/** The address is saved with the key, so that the key never goes anywhere but where it was tested. */
function entriesFor(settings: Settings): [key: string, value: string | undefined][] {
  const { keySetting, base } = PROVIDERS[settings.jevProvider];
  const names = ['jevProvider', 'jevUrl', 'jevModel', ...(keySetting ? [keySetting] : [])] as const;
  const entries = names.map((name): [string, string | undefined] => [
    fileKeyOf(SETTINGS[name]),
    settings[name],
  ]);
  if (settings.jevProvider !== 'typesafe') return entries;
  const { typesafeBaseUrl } = settings;
  return [
    ...entries,
    [fileKeyOf(SETTINGS.typesafeBaseUrl), typesafeBaseUrl === base ? undefined : typesafeBaseUrl],
  ];
}

/** Writes the Jev settings into config.yaml for its owner alone, keeping all else in it, comments too. */
export function saveJevSettings(path: string, settings: Settings): void {
  const document = parseDocument(readTextFile(path) ?? '', { schema: 'failsafe' });
  const pairs = isMap(document.contents) ? document.contents.items : [];
  const spellings = new Map(
    pairs.map(({ key }) => [String(key).toLowerCase().replaceAll('-', '_'), String(key)]),
  );
  for (const [key, value] of entriesFor(settings)) {
    const spelling = spellings.get(key);
    if (value !== undefined) document.set(spelling ?? key, new Scalar(value));
    else if (spelling) document.delete(spelling);
  }
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileAtomic.sync(path, document.toString({ lineWidth: 0 }), { mode: 0o600 });
  } catch (error) {
    throw new UserError(`${path} cannot be written (${(error as NodeJS.ErrnoException).code})`);
  }
}

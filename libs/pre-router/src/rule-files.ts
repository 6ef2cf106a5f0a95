import type { Settings } from '@jev/config';
import { loadRules, type RuleSet } from '@jev/rules';
import { readCached, storePath, writeCached } from './store.ts';

/** The user's rules, compiled again only when a file has changed. */
export function userRules(settings: Settings): RuleSet {
  const { configDirectory } = settings;
  const path = storePath(settings, 'rules', `${configDirectory.replace(/\W/g, '_').slice(-200)}.json`);
  return loadRules(configDirectory, {
    read: () => readCached(path),
    write: (compiled) => writeCached(path, compiled),
  });
}

import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { configTemplate, defaultOf, fileKeyOf, resolveSettings, SETTINGS, YamlFile } from './index.ts';
import { readPlainLines } from './load.ts';

const settingsOf = (values) => resolveSettings({ env: {}, file: { path: '/config.yaml', values } });

it('the template changes nothing, also with every line uncommented', () => {
  expect(readPlainLines(configTemplate())).toEqual({});
  const { value } = new YamlFile('', configTemplate().replace(/^# (?=\w+:)/gm, ''), { keepsText: true });
  expect(Object.keys(value)).toEqual(Object.values(SETTINGS).map(fileKeyOf));
  expect(settingsOf(value)).toEqual(settingsOf({}));
});

it('docs/settings.md has a row for every setting, and no other', () => {
  const page = readFileSync(new URL('../../../docs/settings.md', import.meta.url), 'utf8');
  const rows = page.replace(/ +/g, ' ').match(/^\| `[A-Z_]+`.*/gm);
  const expected = Object.values(SETTINGS).map((each) => {
    const name = `\`${each.variable}\`${each.isSecret ? ' (secret)' : ''}`;
    const fallback = defaultOf(each) && `\`${defaultOf(each)}\``;
    return `| ${name} | ${fallback} | ${each.about} | ${each.kind.accepts} |`.replace(/ +/g, ' ');
  });
  expect(rows).toEqual(expected);
});

import { expect, it } from '@jest/globals';
import { configTemplate, fileKeyOf, resolveSettings, SETTINGS, YamlFile } from './index.ts';
import { readPlainLines } from './load.ts';

const settingsOf = (values) => resolveSettings({ env: {}, file: { path: '/config.yaml', values } });

it('the template changes nothing, also with every line uncommented', () => {
  expect(readPlainLines(configTemplate())).toEqual({});
  const { value } = new YamlFile('', configTemplate().replace(/^# (?=\w+:)/gm, ''), { keepsText: true });
  expect(Object.keys(value)).toEqual(Object.values(SETTINGS).map(fileKeyOf));
  expect(settingsOf(value)).toEqual(settingsOf({}));
});

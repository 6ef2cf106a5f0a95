export { configDirectory, loadSettings, readConfigFile, type ConfigFile } from './load.ts';
export { expandHome } from './paths.ts';
export { resolveSettings, SETTINGS, SETTING_GROUPS, type Settings, type Sources } from './resolve.ts';
export { fileKeyOf, flagOf, type Setting } from './setting.ts';
export { readTextFile } from './text-file.ts';
export { UserError } from './user-error.ts';
export { foldKey, readYamlFile, YamlFile, type KeyPath, type YamlOptions } from './yaml-file.ts';
export { memberName } from './settings/team.ts';
export { configTemplate, defaultOf } from './template.ts';

export { configDirectory, loadSettings, readConfigFile, type ConfigFile } from './load.ts';
export { resolveSettings, SETTINGS, type Settings, type Sources } from './resolve.ts';
export { flagOf, type Setting } from './setting.ts';
export { UserError } from './user-error.ts';

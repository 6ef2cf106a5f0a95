export { checkPlugin, type PluginCheck } from './check.ts';
export { installPlugin, uninstallPlugin } from './install.ts';

import { homedir } from 'node:os';

/** No shell expands the `~` in a file, or in `--config=~/x`. */
export const expandHome = (path: string): string => path.replace(/^~(?=\/|$)/, () => homedir());

export { applyChanges, INTERRUPTS, type Change } from './changes.ts';
export { digestOf, liesBehindLink, statOf } from './file-state.ts';
export { fingerprintOf, ignoredFilesStamp } from './fingerprint.ts';
export { findRepository, git, listFiles, readStatus, WITHOUT_GIT_LOCATION, type Status } from './git.ts';
export { History, type HistoryEntry } from './history.ts';
export { placeOf, type Place } from './place.ts';
export { Worktree } from './worktree.ts';

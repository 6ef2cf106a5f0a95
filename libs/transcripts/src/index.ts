export { findTranscripts, usualFolders } from './find.ts';
export { openSavedFile, type Copy } from './saved-file.ts';
export type * from './transcript.ts';
export { saveCopy } from './save-copy.ts';

export { findTranscripts, usualFolders, type Found } from './find.ts';
export { openSavedFile, type Copy, type SavedFile } from './saved-file.ts';
export type * from './transcript.ts';
export { saveCopy } from './save-copy.ts';

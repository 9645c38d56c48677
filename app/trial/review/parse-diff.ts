import { parsePatch } from 'diff';
import type { DiffFile } from './diff-file';

const pathIn = (name: string | undefined) =>
  name === undefined || name === '/dev/null' ? undefined : name.replace(/^[ab]\//, '');

/** Throws on a text that is not a whole patch. */
export const parseDiff = (text: string): DiffFile[] =>
  // The library knows the other form in which git gives a binary file. The data after either is passed over.
  parsePatch(text.replace(/^GIT binary patch$/gm, 'Binary files differ')).flatMap((file) => {
    const [before, after] = [pathIn(file.oldFileName), pathIn(file.newFileName)];
    const path = after ?? before;
    if (path === undefined) return [];
    const notes = [
      file.isCreate && 'new',
      file.isDelete && 'deleted',
      file.isBinary && 'binary',
      file.isRename && `renamed from ${before ?? ''}`,
      file.oldMode && file.newMode && `mode ${file.oldMode} to ${file.newMode}`,
      file.newMode === '120000' && 'symbolic link',
    ];
    return {
      path,
      notes: notes.filter((note) => typeof note === 'string'),
      hunks: file.hunks.map(({ oldStart, newStart, lines }) => ({ oldStart, newStart, lines })),
    };
  });

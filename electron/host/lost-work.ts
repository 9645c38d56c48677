import { extname } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { decodeBytes } from '../../app/core/tables';
import { FOREIGN_WORK, workLostInReport } from '../../app/report/file/lost-work';
import { isUneditedMemo } from '../../app/report/file/markdown-stamp';

const PROPERTIES = 'docProps/core.xml';

/** PowerPoint puts its user's name here when it saves. */
function isUneditedTalk(bytes: Uint8Array): boolean {
  try {
    const part = unzipSync(bytes, { filter: ({ name }) => name === PROPERTIES })[PROPERTIES];
    return !!part && strFromU8(part).includes('<cp:lastModifiedBy>Carryover<');
  } catch {
    return false;
  }
}

const titlesOf = (csv: string) =>
  csv
    .replace(/^\uFEFF/, '')
    .split(/\r?\n/, 1)
    .join();

/** The work in the file at `path`, whose bytes are `existing`, that an export with this content would lose. */
export async function workLost(
  path: string,
  existing: Uint8Array,
  content: string | Uint8Array,
): Promise<string[]> {
  if (typeof content !== 'string')
    return isUneditedTalk(existing) ? [] : ['slides that were edited or made elsewhere'];
  const text = await decodeBytes(existing);
  switch (extname(path).toLowerCase()) {
    case '.md':
      return isUneditedMemo(text) ? [] : ['text that was edited or written elsewhere'];
    case '.csv':
      return titlesOf(text) === titlesOf(content) ? [] : [FOREIGN_WORK];
    default:
      return workLostInReport(path, text, content);
  }
}

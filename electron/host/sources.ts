import { stat } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import type { BoardSet, ImportedBoards, Source } from '../../app/core/model/board';
import type { ReadOptions } from '../../app/core/model/read-options';
import { readBoards } from '../../app/core/readers/boards/read';
import type { SourceFile } from '../../app/core/tables';
import { readBoardFolder } from './board-folder';
import { readFileBytes } from './files';
import { folderHash, sha256 } from './hash';

/** Describes bytes that come from no file of the user's: a download, a paste or standard input. */
export interface Origin {
  name: string;
  /** The file name by which the readers recognise a format. */
  fileName: string;
  address?: string;
}

export interface Material {
  files: SourceFile[];
  kind: Source['kind'];
  source: { name: string; sha256: string; address?: string };
}

export const materialOf = (bytes: Uint8Array, { name, fileName, address }: Origin): Material => ({
  kind: address ? 'download' : 'text',
  files: [{ name: fileName, bytes }],
  source: { name, sha256: sha256(bytes), ...(address && { address }) },
});

/** An eval_results.json is named with its folder, because only that says whose run it is. */
const namedByFolder = (file: string, folder: string) =>
  file === 'eval_results.json' ? `${folder}/${file}` : file;

/** Reads a file or a folder. The report records its name, and never its path. */
export async function materialAt(path: string, origin?: Origin): Promise<Material> {
  const name = basename(resolve(path));
  const stats = await stat(path).catch(() => null);
  if (!stats?.isDirectory()) {
    const fileName = namedByFolder(name, basename(dirname(resolve(path))));
    const material = materialOf(await readFileBytes(path), origin ?? { name, fileName });
    return origin ? material : { ...material, kind: 'file' };
  }
  const files = (await readBoardFolder(path)).map((file) => ({
    ...file,
    name: namedByFolder(file.name, name),
  }));
  return { files, kind: 'folder', source: { name, sha256: folderHash(files) } };
}

export async function importBoards(
  { files, kind, source }: Material,
  options: ReadOptions = {},
  read: (files: SourceFile[], options: ReadOptions) => Promise<BoardSet> = readBoards,
): Promise<ImportedBoards> {
  const given = Object.entries<unknown>(options).filter(([, value]) => value !== undefined);
  const choices: ReadOptions = Object.fromEntries(given);
  const set = await read(files, choices);
  return {
    ...set,
    source: {
      ...source,
      kind,
      layout: set.table?.signature ?? null,
      importedAt: new Date().toISOString(),
      ...(given.length > 0 && { choices }),
    },
  };
}

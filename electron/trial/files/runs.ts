import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { InputError } from '../../../app/core/base';
import type { TablePreview } from '../../../app/core/model/board';
import type { ReadOptions } from '../../../app/core/model/read-options';
import { TableError } from '../../../app/core/readers/columns/preview';
import { type ImportedRuns, type Runs, withNumbers } from '../../../app/trial/attempts/attempt';
import { isRunFileName, nameAfterFile } from '../../../app/trial/importers/harness-json';
import { readRuns } from '../../../app/trial/importers/read';
import { EXPERIMENT_PATH } from '../../../app/trial/importers/swe-bench-experiments';
import { readFileBytes } from '../../host/files';
import { folderHash, sha256 } from '../../host/hash';
import { withReview } from './review-record';
import { holdsJournal, nameFor, readRunsFolder } from './runs-folder';

/** Reads a file or a folder of results. The report records its name, and never its path. */
async function readWithPreview(
  path: string,
  options: ReadOptions,
): Promise<{ runs: Runs; table?: TablePreview }> {
  const name = basename(resolve(path));
  const isFolder = (await stat(path).catch(() => null))?.isDirectory() ?? false;
  const lone = isFolder ? null : { name: nameFor(path, name), bytes: await readFileBytes(path) };
  const files = lone ? [lone] : await readRunsFolder(path);
  const read = await readRuns(files, options).catch((error: unknown) => {
    if (!isFolder || !(error instanceof InputError)) throw error;
    throw new InputError({ ...error.fault, file: `${name}/${error.fault.file}` });
  });
  // Where every run writes a file of the same name, only its folder says whose run it is.
  const folder = basename(resolve(path, isFolder ? '.' : '..'));
  const nameless = files.filter(
    (file) => isRunFileName(file.name) && read.candidates.includes(nameAfterFile(file.name)),
  );
  const placed = files.map((file) =>
    nameless.includes(file) ? { ...file, name: `${folder}/${file.name}` } : file,
  );
  const { table, ...runs } = nameless.length > 0 ? await readRuns(placed, options) : read;
  const loneName = lone && placed[0]?.name;
  const imported = {
    source: {
      name: loneName && (nameless.length > 0 || EXPERIMENT_PATH.test(loneName)) ? loneName : name,
      sha256: lone && nameless.length === 0 ? sha256(lone.bytes) : folderHash(placed),
      importedAt: new Date().toISOString(),
      ...(options.columns && { choices: { columns: options.columns } }),
    },
    ...runs,
    attempts: withNumbers(runs.attempts),
  };
  if (isFolder && (await holdsJournal(path))) return { runs: await withReview(imported, path) };
  return { runs: imported, ...(table && !isFolder && { table }) };
}

export const importRuns = async (path: string, options: ReadOptions = {}): Promise<Runs> =>
  (await readWithPreview(path, options)).runs;

/** As `importRuns`, but a sheet that could not be read comes back with the reason, for the user to map. */
export const attemptRuns = (path: string, options: ReadOptions): Promise<ImportedRuns> =>
  readWithPreview(path, options).catch((error: unknown) => {
    if (!(error instanceof TableError)) throw error;
    return { table: error.table, fault: error.message };
  });

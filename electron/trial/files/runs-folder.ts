import type { Dirent } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import type { SourceFile } from '../../../app/core/tables';
import { EXPERIMENT_PATH } from '../../../app/trial/importers/swe-bench-experiments';
import { isJournal, JOURNAL_END_FILE, JOURNAL_FILE } from '../../../app/trial/journal/entries';
import { endsIn, readAsciiHead } from '../../host/files';
import { isHidden, listAll, readFolder } from '../../host/folder';

const RUNS_ENDINGS = ['csv', 'tsv', 'xlsx', 'json', 'jsonl', 'ndjson', 'parquet', 'eval'];

export const couldHoldRuns = (entry: Dirent): boolean => entry.isFile() && endsIn(RUNS_ENDINGS, entry.name);
export const isHarborRecord = (entry: Dirent): boolean =>
  entry.isFile() && /^(config|result)\.json$/.test(entry.name);
export const mayBeTrial = (entry: Dirent): boolean => entry.isDirectory() && entry.name.includes('__');

export const listFolder = async (folder: string): Promise<Dirent[]> =>
  (await listAll(folder)).filter((entry) => !isHidden(entry) && entry.name !== '__pycache__');

/** A submission's results.json is named with its folders, because only they say whose run it is, and on which split. */
export const nameFor = (path: string, name: string): string =>
  EXPERIMENT_PATH.exec(resolve(path).replaceAll(sep, '/'))?.[1] ?? name;

/** Whether Carryover's own runner wrote this folder. */
export const holdsJournal = (folder: string): Promise<boolean> =>
  readAsciiHead(join(folder, JOURNAL_FILE)).then(isJournal, () => false);

/** The entries worth reading. Receipts, and the logs of a Harbor trial, a submission or a SWE-bench run, are passed over. */
async function wantedIn(folder: string): Promise<Dirent[]> {
  const entries = await listFolder(folder);
  const has = (name: string) => entries.some((entry) => entry.name === name);
  if (has(JOURNAL_FILE) && (await holdsJournal(folder)))
    return entries.filter(({ name }) => name === JOURNAL_FILE || name === JOURNAL_END_FILE);
  if (has('results.json') && nameFor(join(folder, 'results.json'), ''))
    return entries.filter(({ name }) => name === 'results.json');
  if (has('results') && nameFor(join(folder, 'results', 'results.json'), ''))
    return entries.filter(({ name }) => name === 'results');
  if (entries.some(isHarborRecord)) {
    const isTrialOrJob = basename(resolve(folder)).includes('__') || has('trial.log') || has('job.log');
    if (isTrialOrJob) return entries.filter((entry) => isHarborRecord(entry) || mayBeTrial(entry));
  }
  return entries.filter((entry) =>
    entry.isDirectory() ? entry.name !== 'run_evaluation' : couldHoldRuns(entry),
  );
}

export async function readRunsFolder(top: string): Promise<SourceFile[]> {
  const files = await readFolder(top, {
    words: { any: 'results', this: 'the results' },
    most: { depth: 6, files: 100_000, entries: 100_000 },
    entriesIn: wantedIn,
    isWanted: couldHoldRuns,
  });
  return files.map(({ name, bytes }) => ({ name: nameFor(join(top, name), name), bytes }));
}

// What a runs folder holds, and reading it. Only numbers become paths in it, never a name.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../../app/core/base';
import { JOURNAL_END_FILE, JOURNAL_FILE } from '../../../app/trial/journal/entries';
import { type Journal, readJournal } from '../../../app/trial/journal/journal';
import { type LockedPlan, shortHash } from '../../../app/trial/plan/plan';
import { hasCode } from '../../host/error-code';
import { explainReading, readFileBytes } from '../../host/files';
import { readPlan } from '../files/plans';

export const PLAN_FILE = 'plan.json';
const TRIES_FOLDER = 'tries';

/** The receipts' file names, by the journal's field that holds the file's hash. */
export const RECEIPT_FILES = {
  patch: 'patch.diff',
  transcript: 'transcript.txt',
  grading: 'grading.log',
  fault: 'fault.log',
};
export type ReceiptKind = keyof typeof RECEIPT_FILES;

export const receiptName = (tryNumber: number, kind: ReceiptKind): string =>
  `${TRIES_FOLDER}/${String(tryNumber).padStart(4, '0')}/${RECEIPT_FILES[kind]}`;

/** For a failed read: null if there is no such file, and any other failure explained. */
export const ifMissing =
  (path: string) =>
  (error: unknown): null => {
    if (hasCode(error, 'ENOENT')) return null;
    throw explainReading(error, path);
  };

export const receiptAt = (folder: string, tryNumber: number, kind: ReceiptKind): Promise<Buffer | null> => {
  const path = join(folder, receiptName(tryNumber, kind));
  return readFile(path).catch(ifMissing(path));
};

/** The end file is read first, so that a run still in progress can only make the journal longer than it says. */
export async function journalTexts(
  folder: string,
): Promise<[file: string, text: string, end: string | null]> {
  const endFile = join(folder, JOURNAL_END_FILE);
  const end = await readFile(endFile, 'utf8').catch(ifMissing(endFile));
  const file = join(folder, JOURNAL_FILE);
  // Carryover wrote it as UTF-8, and a crash may have cut it inside a letter.
  return [file, new TextDecoder().decode(await readFileBytes(file)), end];
}

/** What the runner, or the system's file manager, may leave in a folder that holds nothing yet. */
const isIgnorable = (name: string) => /^(\.carryover-.*|\.DS_Store|Thumbs\.db|desktop\.ini)$/.test(name);

/** This plan's journal, or null where its run has not begun. A folder that holds anything else is refused. */
export async function journalFor({ lock }: LockedPlan, folder: string): Promise<Journal | null> {
  const refuse = (problem: string) =>
    new InputError({ file: folder, problem, remedy: 'Choose a new or empty folder for this plan’s runs.' });
  const listed = await readdir(folder).catch((error: unknown) => {
    if (hasCode(error, 'ENOTDIR')) throw refuse('This is a file, not a folder.');
    return ifMissing(folder)(error);
  });
  const names = (listed ?? []).filter((name) => !isIgnorable(name));
  if (names.length === 0) return null;
  const journal = names.includes(JOURNAL_FILE) ? readJournal(...(await journalTexts(folder))) : null;
  if (!journal && names.some((name) => name !== PLAN_FILE))
    throw refuse('It holds other files, and no journal of a run.');
  const hash = journal?.head.plan ?? (await readPlan(join(folder, PLAN_FILE))).lock.hash;
  if (hash !== lock.hash)
    throw refuse(`It belongs to plan ${shortHash(hash)}, and this is plan ${shortHash(lock.hash)}.`);
  return journal;
}

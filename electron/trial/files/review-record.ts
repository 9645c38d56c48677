import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../../app/core/base';
import type { Runs } from '../../../app/trial/attempts/attempt';
import { JOURNAL_FILE } from '../../../app/trial/journal/entries';
import {
  judgementsIn,
  parseRecord,
  REVIEW_FILE,
  type ReviewRecord,
  START_AGAIN,
} from '../../../app/trial/review/record';
import { hasCode } from '../../host/error-code';
import { explainReading, readAsciiHead, writeFileAtomic } from '../../host/files';

/** Null where no review was begun. */
export async function readRecord(folder: string): Promise<ReviewRecord | null> {
  const file = join(folder, REVIEW_FILE);
  const text = await readFile(file, 'utf8').catch((error: unknown) => {
    if (hasCode(error, 'ENOENT')) return null;
    throw explainReading(error, file);
  });
  if (text === null) return null;
  const record = parseRecord(file, text.replace(/^\ufeff/, ''));
  if (!(await readAsciiHead(join(folder, JOURNAL_FILE))).includes(`"run":${JSON.stringify(record.run)}`))
    throw new InputError({ file, problem: 'It is the review of another run.', remedy: START_AGAIN });
  return record;
}

export const writeRecord = (folder: string, record: ReviewRecord): Promise<void> =>
  writeFileAtomic(join(folder, REVIEW_FILE), `${JSON.stringify(record, null, 2)}\n`);

export async function changeRecord(
  folder: string,
  how: (record: ReviewRecord) => ReviewRecord,
): Promise<void> {
  const record = await readRecord(folder);
  if (record) return writeRecord(folder, how(record));
  const remedy = 'Put the runs folder back, then open the review again.';
  throw new InputError({ file: join(folder, REVIEW_FILE), problem: 'It is no longer there.', remedy });
}

/** The folder's results with its finished review. A damaged review is noted, since it must not cost the verdict. */
export async function withReview(runs: Runs, folder: string): Promise<Runs> {
  try {
    const record = await readRecord(folder);
    return record?.done.length ? { ...runs, review: judgementsIn(record) } : runs;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A report holds no paths.
    const { message } = new InputError({ ...error.fault, file: REVIEW_FILE });
    return { ...runs, notes: [...runs.notes, `Its review was left out. ${message}`] };
  }
}

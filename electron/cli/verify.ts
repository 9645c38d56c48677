import { formatDay } from '../../app/core/base';
import { text } from '../../app/report/brief/blocks';
import { type Integrity, NO_SIGNATURE, pageTextNotes, workedOutNotes } from '../../app/report/results/saved';
import { readReport } from '../host/reports';
import { print, printBlocks, printJson } from '../terminal/terminal';

export interface VerifyFlags {
  json?: boolean;
}

const FINDINGS: Record<Integrity['status'], string> = {
  intact: 'is intact: its hashes match, and its data give the saved results.',
  'other-method':
    'was made by another version of the method. Its hashes match, but this version gives other results:',
  edited: 'fails its check.',
};

export async function runVerify(path: string, flags: VerifyFlags): Promise<void> {
  const opened = await readReport(path);
  const { integrity, method, methods, workedOut, savedOn, report } = opened;
  const notes = [...workedOutNotes(opened), ...pageTextNotes(opened), NO_SIGNATURE];
  if (integrity.status === 'edited') process.exitCode = 1;
  if (flags.json) {
    printJson({ ...integrity, method, methods, workedOut, savedOn, asOf: report.asOf, notes });
    return;
  }
  print([
    `${path} ${FINDINGS[integrity.status]}`,
    ...integrity.differences.map((difference) => `  - ${difference}`),
    `Saved on ${formatDay(savedOn)}, as of ${formatDay(report.asOf)}.`,
    '',
  ]);
  await printBlocks(notes.map((note) => text(note)));
}

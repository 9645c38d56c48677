// A report that holds a race whose attempts are given, opened on the Trial screen.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeReportFile } from '../app/report/file/report';
import { newReport } from '../app/report/model/report';
import { savedOf } from '../testing/reports';
import { expectOpened, goTo } from './window';

export async function openRace(app, folder, name, given) {
  // As in a real run, each patch has a size, so that it can be offered for review.
  const sized = (attempt) => ({ ...attempt, files: 1 });
  const trial = {
    ...given,
    runs: given.runs.map((runs) => ({ ...runs, attempts: runs.attempts.map(sized) })),
  };
  const file = join(folder, `${name}.carryover`);
  writeFileSync(file, writeReportFile(savedOf({ ...newReport('2026-03-12'), trial })));
  await app.drop(file);
  await expectOpened(app, name);
  await goTo(app.page, /^Trial/);
  return file;
}

// A report that holds a race whose attempts are given, opened on the Trial screen.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeReportFile } from '../app/report/file/report';
import { newReport } from '../app/report/model/report';
import { savedOf } from '../testing/reports';
import { expectOpened, goTo } from './window';

export async function openRace(app, folder, name, trial) {
  const file = join(folder, `${name}.carryover`);
  writeFileSync(file, writeReportFile(savedOf({ ...newReport('2026-03-12'), trial })));
  await app.drop(file);
  await expectOpened(app, name);
  await goTo(app.page, /^Trial/);
  return file;
}

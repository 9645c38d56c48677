import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { localDay } from '../app/core/base';
import { writeReportFile } from '../app/report/file/report';
import { savedOf } from '../testing/reports';
import { threeBoards } from '../testing/three-boards';
import { expectOpened, goTo, headline } from './window';

/** Opens the report that `make` gives for today. */
export async function openReport(app, make, name) {
  const path = join(app.userData, `${name}.carryover`);
  writeFileSync(path, writeReportFile(savedOf(make(localDay(new Date())))));
  await app.answerOpen(path);
  await app.clickMenu('open');
  await expectOpened(app, `${name}.carryover`);
}

/** Opens a report whose figures do not move with the library's, and shows its first board. */
export async function openThreeBoards(app) {
  await openReport(app, threeBoards, 'three-boards');
  await goTo(app.page, 'bash-only');
  await expect(headline(app.page)).toContainText('4 of 12');
}

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addFromLibrary } from '../../app/report/edits/library';
import { setProfile } from '../../app/report/edits/profile';
import { readShippedBoard } from '../../app/report/file/library';
import { readProfileFile } from '../../app/report/file/profile';
import { writeReportFile } from '../../app/report/file/report';
import { newReport } from '../../app/report/model/report';
import { tempFolder } from '../../testing/git-repo';
import { savedOf } from '../../testing/reports';
import { typedProfile } from '../../testing/typed-profile';

const BOARDS = 'assets/library/boards';

export const libraryBoards = () =>
  readdirSync(BOARDS).map((name) => readShippedBoard(readFileSync(join(BOARDS, name), 'utf8')));

/** The path of a saved report of every board in the library, against Python work. No option is named, so every row is a candidate. */
export function wholeLibraryReport(): string {
  const folder = tempFolder();
  const typed = typedProfile(folder, { languages: { Python: 1 }, sizes: [40, 35, 25, 0] });
  const profile = readProfileFile(typed, readFileSync(typed, 'utf8'));
  const report = addFromLibrary(setProfile(newReport('2026-12-01'), profile), libraryBoards());
  const saved = join(folder, 'library.carryover');
  writeFileSync(saved, writeReportFile(savedOf(report)));
  return saved;
}

// Does a board's history grow no faster than its snapshots?
import { addDays } from '../../app/core/base';
import { reportMarkdown } from '../../app/report/brief/markdown';
import { withBoard } from '../../app/report/edits/boards';
import { refreshBoard } from '../../app/report/edits/refresh';
import { readReportFile, writeReportFile } from '../../app/report/file/report';
import { newReport } from '../../app/report/model/report';
import { savedOf } from '../../testing/reports';
import { type Figure, interleaved, ratio, time } from './measure';
import { libraryBoards } from './whole-library';

const { board, source } = libraryBoards().find(({ id }) => id === 'deepswe').latest;

/** Every score moves each month, so that no snapshot repeats another. */
function inMonth(month: number) {
  const date = addDays('2025-01-01', 30 * month);
  const rows = board.rows.map((row, at) => ({
    ...row,
    date,
    score: row.score + Math.abs(Math.sin(at + month)),
  }));
  return { ...board, date, rows };
}

function fileWith(snapshots: number): string {
  let report = withBoard(newReport('2027-01-01'), inMonth(0), source);
  for (let month = 1; month < snapshots; month++)
    report = refreshBoard(report, 'board-1', inMonth(month), source);
  return writeReportFile(savedOf(report));
}

/** Opens and checks the file, words its memo with the history, and saves it again. */
const timed = (file: string) => () =>
  time(() => {
    const opened = readReportFile('history.carryover', file);
    reportMarkdown(opened);
    writeReportFile(opened);
  });

export default async function measure(): Promise<Figure[]> {
  const [two, many] = [fileWith(2), fileWith(24)];
  const times = await interleaved({ two: timed(two), many: timed(many) });
  return [
    ratio('Time for 24 snapshots of a board, against 2', [times.many, times.two], 12),
    ratio('File size for the same', [many.length / 1000, two.length / 1000], 12, 'kB'),
  ];
}

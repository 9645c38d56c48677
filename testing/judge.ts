import { Board } from '../app/core/model/board';
import { reportBoardOf } from '../app/core/model/board-entry';
import { entriesOf } from '../app/core/model/inputs';
import { EMPTY_PROFILE } from '../app/core/profile';
import { readBoards } from '../app/core/readers/boards/read';
import { draftRow } from '../app/core/readers/draft/draft';
import { withBoard } from '../app/report/edits/boards';
import { newReport } from '../app/report/model/report';
import { resultsOf } from '../app/report/results/results-of';
import { sharedBytes } from './shared-data';

export const AS_OF = '2026-01-01';
const SOURCE = { name: 'table.csv', sha256: '', importedAt: '2026-01-01T00:00:00Z' };

/** An invented benchmark on which every check passes for the default work. */
const FACTS = {
  instrument: 'frozen-tasks',
  kinds: ['codebase-changes'],
  languages: { Python: 1 },
  sizes: [1, 0, 0, 0],
  gradedByTests: true,
  harness: 'Loom',
  attempts: 1,
  runs: 3,
  runBy: 'maintainers',
  heldOut: true,
  publicSince: '2026-06',
};
const WORK = { languages: { Python: 1 }, sizes: [1, 0, 0, 0], withTests: 0.8, conventions: [] };
const ROW = draftRow({ tasks: 500, date: AS_OF }).row;

export const plusMinus = (half) => ({ minus: half, plus: half });

/** Rows are named A, B, C… unless they say otherwise; a number is a score. */
export function rowOf(row, index = 0) {
  const name = row.name ?? String.fromCharCode(65 + index);
  return { ...ROW, key: name, name, ...(typeof row === 'number' ? { score: row } : row) };
}

/** A report of one board. `work: null` is no profile; `facts` are bare values, null for unknown. */
function reportOf(board, options = {}) {
  const { work, intent, thresholds, facts = {}, entry, reading, defects, unit, asOf = AS_OF } = options;
  const report = withBoard(newReport(asOf), board, SOURCE);
  const [added] = entriesOf(report);
  const cited = Object.entries(facts).map(([name, value]) => [
    name,
    value === null ? null : { value, source: 'Invented', basis: 'user' },
  ]);
  const benchmark = {
    ...added.facts,
    ...Object.fromEntries(cited),
    ...(defects && { defects }),
    ...(unit && { unit }),
  };
  return {
    ...report,
    lineup: { ...report.lineup, ...options.lineup },
    thresholds: { ...report.thresholds, ...thresholds },
    profile: {
      ...EMPTY_PROFILE,
      ...(work !== null && { corrections: { ...WORK, ...work } }),
      intent: { ...EMPTY_PROFILE.intent, ...intent },
    },
    boards: [
      reportBoardOf({ ...added, facts: benchmark, reading: { ...added.reading, ...reading }, ...entry }),
    ],
  };
}

const judgeReport = (report) => resultsOf(report).boards[0];

/** Judges a board as the app does. */
export const judgeAs = (board, options) => judgeReport(reportOf(board, options));

/** Judges invented rows on the invented benchmark. */
export const judge = (rows, options) => judgeReport(inventedReport(rows, options));

export function inventedReport(rows = [70, 40], options = {}) {
  const board = Board.parse({
    name: 'Invented',
    benchmark: null,
    unit: 'percent',
    higherIsBetter: true,
    spreadMeaning: null,
    date: null,
    taskIds: [],
    notes: [],
    rows: rows.map(rowOf),
    ...options.board,
  });
  return reportOf(board, { ...options, facts: { ...FACTS, ...options.facts } });
}

/** One of a publisher's boards, by its catalog id; else the file's first. */
export async function realBoard(path, benchmark) {
  const { boards } = await readBoards([{ name: path.split('/').at(-1), bytes: sharedBytes(path) }], {});
  return benchmark ? boards.find((board) => board.benchmark === benchmark) : boards[0];
}

export const checksOf = (result) => result.questions.flatMap(({ checks }) => checks);
export const checkOf = (result, id) => checksOf(result).find((check) => check.id === id);
export const shortlistOf = (result) => result.rows.filter((row) => row.shortlisted).map(({ name }) => name);
export const rounded = ({ low, high }) => [low, high].map((bound) => Number(bound.toFixed(1)));

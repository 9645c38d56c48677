import { EMPTY_PROFILE } from '../app/core/profile';
import { changeChoices, withBoard } from '../app/report/edits/boards';
import { newReport } from '../app/report/model/report';
import { resultsOf } from '../app/report/results/results-of';
import { freshlyJudged } from '../app/report/results/saved';
import { boardFixture, readOne } from './boards';

const SOURCE = { sha256: '0'.repeat(64), importedAt: '2026-01-01T09:00:00.000Z' };

const SCAN = {
  name: 'python-shop',
  commit: null,
  period: { from: '2025-01-01', to: '2025-12-01' },
  changes: Array.from({ length: 60 }, (_, n) => ['Python', [2, 3, 4, 8, 12, 30][n % 6], n % 5 > 0]),
  bytes: { Python: 90_000 },
  conventions: [],
  leftOut: [],
  notes: [],
  weight: null,
};

/** Of 40 tasks, Alder 2 passes the first 30 and Birch Pro the first 10. */
const BY_TASK = Object.entries({ 'Alder 2': 30, 'Birch Pro': 10 })
  .flatMap(([name, passes]) =>
    Array.from(
      { length: 40 },
      (_, n) => `${name},task-${n + 10},${n < passes ? 'pass' : 'fail'},${(n + 1) / 100}`,
    ),
  )
  .join('\n');

/** Invented scores, per-task results and ratings, with a profile and a hand answer. */
export async function sampleReport() {
  const boards = {
    Scores: await readOne(boardFixture('scores.csv'), { benchmark: 'swe-bench-verified' }),
    Tasks: await readOne(`model,task,outcome,cost\n${BY_TASK}`),
    Votes: await readOne(boardFixture('ratings.csv'), { benchmark: 'arena-text' }),
  };
  const report = Object.entries(boards).reduce(
    (sum, [name, board]) => withBoard(sum, { ...board, name }, { ...SOURCE, name: `${name}.csv` }),
    { ...newReport('2026-01-01'), profile: { ...EMPTY_PROFILE, scans: [SCAN] } },
  );
  const answers = { who: { result: 'pass', note: 'We ran it ourselves.' } };
  const answered = changeChoices(report, 'board-2', () => ({ answers }));
  return { ...answered, title: 'A model for the shop', notes: 'Invented rows.', decision: 'Try both.' };
}

export const savedOf = (report) => freshlyJudged(report, resultsOf(report), report.asOf);

/** A board of 500 tasks from `{ model: score }`, where a band reaches about four points each way. */
export async function boardOf(name, scores, date = '2026-01-01') {
  const rows = Object.entries(scores).map(([model, score]) => `${model},${score},500,${date}`);
  return { ...(await readOne(`model,score (%),tasks,date\n${rows.join('\n')}`)), name };
}

export const sourceFor = (board, mark = '') => ({
  ...SOURCE,
  name: `${board.name}.csv`,
  sha256: board.name + mark,
});

export const reportOf = (...boards) =>
  boards.reduce((report, board) => withBoard(report, board, sourceFor(board)), newReport('2026-01-01'));

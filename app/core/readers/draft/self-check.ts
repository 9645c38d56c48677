// Every board is checked against what else its file says, whatever its format.
import { formatCount, InputError, plural } from '../../base';
import { type Benchmark, findBenchmark, valueOf } from '../../catalog';
import type { Doubt } from '../../model/doubt';
import type { ReadOptions } from '../../model/read-options';
import { fitsTaskCount, fitsUnit } from '../../model/score-unit';
import { quote } from '../../tables';
import { type DraftBoard, type DraftRow, nameOfFile } from './draft';
import { withoutFolders } from './nested';
import { checkRanks } from './ranks';

/** On the real boards, up to a quarter of the scores are no whole count of tasks. */
const MOST_UNCOUNTED = 0.4;

const doubted = (rows: DraftRow[], reason: Doubt['reason']): DraftRow[] =>
  rows.filter(({ doubts }) => doubts.some((doubt) => doubt.reason === reason));
const scored = ({ rows }: DraftBoard): DraftRow[] => rows.filter(({ row }) => row.score !== null);

function unitMisfit({ rows, unit = null }: DraftBoard, facts: Benchmark): string | null {
  const fits = fitsUnit(
    rows.map(({ row }) => row),
    unit,
    facts.unit,
  );
  return fits
    ? null
    : `${facts.name} is scored in ${facts.unit === 'rating' ? 'ratings' : String(facts.unit)}, and these scores are not`;
}

function countMisfit(board: DraftBoard, facts: Benchmark): string | null {
  const tasks = valueOf(facts.tasks);
  const odd = doubted(board.rows, 'noCount').filter(({ row }) => row.tasks === tasks).length;
  const all = scored(board).length;
  // Any whole percentage is a count of 300 or 500, so it shows nothing.
  const telling = scored(board).filter(
    ({ row }) => (tasks ?? 1) % 100 > 0 || !Number.isInteger(row.score),
  ).length;
  return tasks !== null && odd > 1 && odd > MOST_UNCOUNTED * telling
    ? `${facts.name} has ${plural(tasks, 'task')}, and no count of them gives ${formatCount(odd)} of the ${formatCount(all)} scores`
    : null;
}

function misfitOf(board: DraftBoard): string | null {
  const facts = findBenchmark(board.benchmark ?? '');
  return facts ? (unitMisfit(board, facts) ?? countMisfit(board, facts)) : null;
}

/** A layout identifies nothing: a board whose scores cannot be the benchmark's gets none of its facts. */
function withoutIdentity(file: string, board: DraftBoard, cause: string | null): DraftBoard {
  const facts = findBenchmark(board.benchmark ?? '');
  if (!facts || !cause) return board;
  const otherUnit = unitMisfit(board, facts);
  return {
    ...board,
    name: [nameOfFile(withoutFolders(file)), board.publishedName].filter(Boolean).join(': '),
    benchmark: null,
    unit: otherUnit ? null : board.unit,
    rows: board.rows.map(({ row, doubts }) => ({
      // A cost for one task may have been worked out from the wrong count.
      row: { ...row, tasks: null, passes: null, costPerTask: null },
      doubts: doubts.filter(({ reason }) => reason !== 'noCount'),
    })),
    notes: [
      `The file only looks like a known board: ${cause}. Say which benchmark it is, or how many tasks it has.`,
      ...(board.notes ?? []),
    ],
  };
}

function sizeMisfit({ rows }: DraftBoard, facts: Benchmark): string | null {
  return fitsTaskCount(
    rows.map(({ row }) => row),
    facts,
  )
    ? null
    : `${facts.name} has ${plural(valueOf(facts.tasks) ?? 0, 'task')}, and every row counts more, perhaps because it counts attempts`;
}

function checkTie(file: string, board: DraftBoard, { benchmark = '' }: ReadOptions): void {
  const facts = board.benchmark ? null : findBenchmark(benchmark);
  const cause = facts && scored(board).length > 0 && (unitMisfit(board, facts) ?? sizeMisfit(board, facts));
  if (cause)
    throw new InputError({
      file,
      problem: `This table does not fit the benchmark given: ${cause}.`,
      remedy: 'Choose another benchmark, or none.',
    });
}

/** A publisher's stray row keeps its doubt, since the user cannot fix it. Most rows cannot be strays. */
function checkCounts(file: string, board: DraftBoard): void {
  const odd = [...doubted(board.rows, 'countDisagrees'), ...doubted(board.rows, 'detailsDisagree')];
  const [first] = odd;
  if (first && odd.length > Math.max(1, scored(board).length / 2))
    throw new InputError({
      file,
      problem: `The scores contradict the counts of tasks passed in ${plural(odd.length, 'row')}, such as ${quote(first.row.name)}.`,
      remedy: 'Download the board again, or correct one of the two.',
    });
}

/** Boards that are known only by their file's layout stand or fall together: half of them give away the rest. */
export function lookAlikeAmong(boards: DraftBoard[]): string | null {
  const known = boards.filter(({ benchmark, table }) => benchmark && !table);
  const causes = known.flatMap((board) => misfitOf(board) ?? []);
  return causes.length >= known.length / 2 ? (causes[0] ?? null) : null;
}

/** The board, less any identity that its scores disprove. Throws where the file contradicts itself or the user. */
export function selfChecked(
  file: string,
  draft: DraftBoard,
  options: ReadOptions,
  lookAlike: string | null,
): DraftBoard {
  checkRanks(file, draft);
  checkCounts(file, draft);
  const board = withoutIdentity(file, draft, misfitOf(draft) ?? lookAlike);
  checkTie(file, board, options);
  return board;
}

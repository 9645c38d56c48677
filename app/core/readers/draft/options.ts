import { compareText, formatCount, InputError, listOf, plural } from '../../base';
import { CATALOG, findBenchmark, valueOf } from '../../catalog';
import type { ReadOptions } from '../../model/read-options';
import type { DraftBoard } from './draft';

export function tasksInCatalog(id: string | null | undefined): number | null {
  return id ? valueOf(findBenchmark(id)?.tasks ?? null) : null;
}

function letterPairs(id: string): Set<string> {
  const letters = id.toLowerCase().replace(/[^a-z0-9]/g, '');
  return new Set(Array.from(letters.slice(1), (_, at) => letters.slice(at, at + 2)));
}

/** The likeliest few, by Dice's coefficient on pairs of letters. */
function nearIds(id: string): string[] {
  const typed = letterPairs(id);
  return CATALOG.map((entry) => {
    const known = letterPairs(entry.id);
    const shared = [...known].filter((pair) => typed.has(pair)).length;
    return { id: entry.id, likeness: (2 * shared) / (known.size + typed.size) };
  })
    .filter(({ likeness }) => likeness >= 0.4)
    .sort((a, b) => b.likeness - a.likeness || compareText(a.id, b.id))
    .slice(0, 3)
    .map((near) => near.id);
}

export function checkOptions(file: string, { benchmark, tasks }: ReadOptions): void {
  if (tasks !== undefined && !(Number.isSafeInteger(tasks) && tasks > 0))
    throw new InputError({
      file,
      problem: `The task count given, ${String(tasks)}, is not a whole number above zero.`,
      remedy: 'Give the number of tasks behind the scores, such as 500.',
    });
  if (benchmark === undefined || findBenchmark(benchmark)) return;
  const near = nearIds(benchmark);
  const all = CATALOG.map((entry) => entry.id);
  throw new InputError({
    file,
    problem: `The catalog has no benchmark called "${benchmark}".`,
    remedy: near.length > 0 ? `Did you mean ${listOf(near, Infinity, 'or')}?` : `It has ${listOf(all)}.`,
  });
}

function holdsRates(board: DraftBoard, id: string | null): boolean {
  const unit = board.unit ?? (id === null ? null : findBenchmark(id)?.unit);
  return unit
    ? unit === 'percent'
    : board.rows.every(({ row }) => row.score === null || (row.score >= 0 && row.score <= 100));
}

function tasksNote(board: DraftBoard, tasks: number, areRates: boolean): string[] {
  const given = `The task count given, ${formatCount(tasks)}, is not used`;
  if (!areRates) return [`${given}, because the scores are not rates of success.`];
  const others = board.rows.filter(({ row }) => row.tasks !== null && row.tasks !== tasks).length;
  return others > 0 ? [`${given} for ${plural(others, 'row')} whose own count is known and differs.`] : [];
}

/** What the file states is preferred to an option, and a note on the board then says so. */
export function applyOptions(board: DraftBoard, { benchmark, tasks }: ReadOptions): DraftBoard {
  const id = benchmark === undefined ? null : (findBenchmark(benchmark)?.id ?? null);
  const overruled =
    id && board.benchmark && board.benchmark !== id
      ? [`The benchmark given, ${id}, is not used, because the file shows that this board is ${board.name}.`]
      : [];
  const fill = tasks !== undefined && holdsRates(board, id);
  return {
    ...board,
    benchmark: board.benchmark ?? id,
    rows: fill
      ? board.rows.map(({ row, doubts }) => ({ row: { ...row, tasks: row.tasks ?? tasks }, doubts }))
      : board.rows,
    notes: [
      ...overruled,
      ...(tasks === undefined ? [] : tasksNote(board, tasks, fill)),
      ...(board.notes ?? []),
    ],
  };
}

export const TERMINAL_BENCHES = CATALOG.map(({ id }) => id).filter((id) => id.startsWith('terminal-bench-'));

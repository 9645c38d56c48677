import { compareText, formatCount, groupBy, listOf } from '../../base';
import {
  cellError,
  cellText,
  type Column,
  columnNamed,
  readCounts,
  readFlags,
  type Table,
} from '../../tables';
import { withoutDoubtful } from '../columns/doubtful-cells';
import { type DraftBoard, draftRow, type DraftRow, type Format } from '../draft/draft';
import { withNotes } from '../draft/notes';
import { datedAndNamed, hasColumns, textsOf } from './agents/cells';
import { splitSystem } from './agents/names';

const SETS = new Map(
  Object.entries({
    full: ['Full', 'swe-bench-live'],
    lite: ['Lite', 'swe-bench-live-lite'],
    verified: ['Verified', 'swe-bench-live-verified'],
    windows: ['Windows', 'swe-bench-live-windows'],
    ccpp: ['C/C++', 'swe-bench-live-ccpp'],
    csharp: ['C#', 'swe-bench-live-csharp'],
    go: ['Go', 'swe-bench-live-go'],
    java: ['Java', 'swe-bench-live-java'],
    rust: ['Rust', 'swe-bench-live-rust'],
    tsjs: ['TypeScript/JavaScript', 'swe-bench-live-tsjs'],
  }),
);

/** `resolved` is a count or a list of the ids that passed, never a percentage. */
function readPasses(column: Column): (number | null)[] {
  const cells = column.cells.map((cell) => {
    const list = /^\[(.*)\]$/s.exec(cellText(cell))?.[1];
    return list === undefined ? cell : new Set(list.match(/[^\s,"']+/g)).size;
  });
  return readCounts({ ...column, cells });
}

function readRows(table: Table, resolved: Column): DraftRow[] {
  const [names, totals] = [textsOf(table, 'name'), readCounts(columnNamed(table, 'total'))];
  const verified = readFlags(columnNamed(table, 'verified'));
  const rows = readPasses(resolved).map((passes, at) => {
    const [name, total] = [names[at] ?? '', totals[at] ?? 0];
    if (passes !== null && total > 0 && passes > total)
      throw cellError(
        resolved,
        at,
        `is more than the total of ${formatCount(total)}.`,
        'Correct one of them.',
      );
    return draftRow({
      key: name && `${name}, ${String(total)} tasks`,
      name,
      ...splitSystem(name),
      verified: verified[at],
      ...(total > 0 && { tasks: total, passes, score: passes === null ? null : (100 * passes) / total }),
    });
  });
  return datedAndNamed(table, 'date', rows);
}

function boardOf(set: string, rows: DraftRow[]): DraftBoard {
  const [title = set, benchmark] = SETS.get(set) ?? [];
  const totals = [...new Set(rows.flatMap(({ row }) => row.tasks ?? []))].sort((a, b) => a - b);
  const notes = [
    !benchmark && `The catalog does not know a SWE-bench-Live set called "${set}".`,
    totals.length > 1 &&
      `The rows were scored on different tasks: ${listOf(totals.map(formatCount), Infinity, 'or')} of them. Each score is out of its own total.`,
  ];
  return {
    name: `SWE-bench-Live ${title}`,
    publishedName: set,
    benchmark,
    unit: 'percent',
    rows,
    notes: notes.filter((note) => note !== false),
  };
}

/** Anyone's table of SWE-bench could have the four columns, so something must point to this publisher. */
const isLive = (table: Table): boolean =>
  hasColumns(table, 'name', 'set', 'total', 'resolved') &&
  (['logo', 'located'].some((title) => hasColumns(table, title)) ||
    textsOf(table, 'set').some((set) => /^(ccpp|tsjs)$/i.test(set ?? '')) ||
    [table.file, ...textsOf(table, 'url')].some((text) => /swe.?bench.?live/i.test(text ?? '')));

export const readSweBenchLive: Format = ({ tables }) => {
  const written = tables().find(isLive);
  if (!written) return null;
  const { table, notes } = withoutDoubtful(written, { verified: readFlags });
  const resolved = columnNamed(table, 'resolved');
  if (!resolved) return null;
  const sets = textsOf(table, 'set');
  const setOf = new Map(readRows(table, resolved).map((row, at) => [row, sets[at]?.toLowerCase()]));
  const boards = [...groupBy([...setOf.keys()], (row) => setOf.get(row) ?? 'unnamed')]
    .sort(([a], [b]) => compareText(a, b))
    .map(([set, rows]) => boardOf(set, rows));
  return withNotes(boards, notes);
};

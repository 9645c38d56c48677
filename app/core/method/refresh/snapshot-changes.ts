import { fingerprint, isFields, isList } from '../../base';
import type { BoardAnalysis } from '../../findings/board';
import type {
  BoardChange,
  MovedField,
  NamedRow,
  RefreshDoubt,
  RefreshDoubtFigures,
  RowChanges,
} from '../../findings/changes';
import { type Board, newestDay, type Row, type Source } from '../../model/board';
import { type BoardEntry, entryOf, type ReportBoard, type Snapshot, tickedIn } from '../../model/board-entry';
import { bandOf } from '../rule/band';
import type { Context } from '../rule/context';
import { fillBoard } from '../rule/filled-board';
import { judgeBoard } from '../rule/verdict';

/** Each row of `from` that `to` still has: by its key, or by its name where rows are keyed another way. */
export function sameRows(from: Board, to: Board): Map<string, Row> {
  const oldKeys = new Set(from.rows.map(({ key }) => key));
  const byKey = new Map(to.rows.map((row) => [row.key, row]));
  const byName = new Map(to.rows.filter(({ key }) => !oldKeys.has(key)).map((row) => [row.name, row]));
  return new Map(
    from.rows.flatMap(({ key, name }) => {
      const row = byKey.get(key) ?? byName.get(name);
      return row ? [[key, row]] : [];
    }),
  );
}

/** The order of fields does not count, nor do a number's last digits, which differ between file formats. */
function isSame(a: unknown, b: unknown): boolean {
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) <= 1e-9 * Math.abs(a);
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  if (isFields(a) && isFields(b)) return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
  return (a ?? null) === (b ?? null);
}

const named = ({ key, name }: NamedRow): NamedRow => ({ key, name });

/** Values in the order of a board's tasks, by the task's id, so that a new order is no change. */
const byTask = ({ taskIds }: Board, lists: (readonly unknown[] | null)[]) =>
  Object.fromEntries(taskIds.map((id, at) => [id, lists.map((list) => list?.[at] ?? null)]));

/** Whether two snapshots have the same rows, and say the same of each. */
export function sameFigures(a: Board, b: Board): boolean {
  const stated = (board: Board, { perTask, ...row }: Row) => ({
    ...row,
    key: null,
    perTask: perTask && byTask(board, [perTask.rates, perTask.attempts, perTask.costs]),
  });
  const kept = sameRows(a, b);
  const isKept = (row: Row, next = kept.get(row.key)) => !!next && isSame(stated(a, row), stated(b, next));
  return a.rows.length === b.rows.length && a.rows.every((row) => isKept(row));
}

/** Gives all that a row states, and its band. Every field is compared, so a new one cannot be overlooked. */
function statedBy(entry: BoardEntry): (row: Row) => Partial<Record<MovedField, unknown>> {
  const { rows, bandRules } = fillBoard({ ...entry, handRows: [] });
  const bands = new Map(rows.map((row) => [row.key, bandOf(row, bandRules)]));
  return ({ key, score, costPerTask, spread, perTask, ...rest }) => {
    const band = bands.get(key);
    return {
      score,
      costPerTask,
      spread,
      band: band && { low: band.low, high: band.high },
      ...rest,
      perTask: perTask && byTask(entry.board, [perTask.rates, perTask.attempts, perTask.costs]),
    };
  };
}

function movedRows(before: BoardEntry, after: BoardEntry, kept: Map<string, Row>): BoardChange[] {
  const [inOld, inNew] = [statedBy(before), statedBy(after)];
  const pairs = before.board.rows.flatMap((old) => {
    const row = kept.get(old.key);
    return row ? [{ row, was: inOld(old), is: inNew(row) }] : [];
  });
  const fields = new Set(pairs.flatMap(({ was, is }) => Object.keys({ ...was, ...is }) as MovedField[]));
  return [...fields].flatMap((field): BoardChange[] => {
    const rows = pairs
      .filter(({ was, is }) => !isSame(was[field], is[field]))
      .map(({ row, was, is }) => ({ ...named(row), from: was[field] ?? null, to: is[field] ?? null }));
    return rows.length > 0 ? [{ reason: 'moved', figures: { field, rows } }] : [];
  });
}

function boardFields(board: Board): Partial<Record<keyof Board, unknown>> {
  const { taskIds, taskShapes } = board;
  return {
    ...board,
    name: null,
    publishedName: null,
    rows: null,
    taskIds: taskIds.toSorted(),
    taskShapes: taskShapes && byTask(board, [taskShapes.languages, taskShapes.lines]),
  };
}

function changedFields(before: Board, after: Board): BoardChange[] {
  const [was, is] = [boardFields(before), boardFields(after)];
  return (Object.keys({ ...was, ...is }) as (keyof Board)[])
    .filter((field) => !isSame(was[field], is[field]))
    .map((field) => ({
      reason: 'board',
      figures: { field, from: was[field] ?? null, to: is[field] ?? null },
    }));
}

function changedJudgement(was: BoardAnalysis, is: BoardAnalysis, kept: Map<string, Row>): BoardChange[] {
  const checksOf = ({ questions }: BoardAnalysis) => questions.flatMap(({ checks }) => checks);
  const checks = checksOf(is).flatMap(({ id, result: to }) => {
    const from = checksOf(was).find((check) => check.id === id)?.result ?? 'unknown';
    return from === to ? [] : [{ id, from, to }];
  });
  const tiedIn = ({ rows }: BoardAnalysis) => rows.filter((row) => row.shortlisted).map(named);
  const [from, to] = [tiedIn(was), tiedIn(is)];
  const changes: BoardChange[] = [];
  if (checks.length > 0 || was.basis?.reason !== is.basis?.reason)
    changes.push({
      reason: 'judgement',
      figures: { verdict: { from: was.verdict, to: is.verdict }, checks },
    });
  if (!isSame(from.map(({ key }) => kept.get(key)?.key ?? key).sort(), to.map(({ key }) => key).sort()))
    changes.push({ reason: 'shortlist', figures: { from, to } });
  return changes;
}

export function rowsInAndOut(before: Board, after: Board) {
  const kept = sameRows(before, after);
  const known = new Set(kept.values());
  const added = after.rows.filter((row) => !known.has(row)).map(named);
  return { kept, added, removed: before.rows.filter(({ key }) => !kept.has(key)).map(named) };
}

/** Null for a board with no snapshot before the one that is judged. */
export function rowChangesOf(held: ReportBoard): RowChanges | null {
  const [previous, after] = [held.snapshots[held.active - 1], entryOf(held)];
  if (!previous) return null;
  const { kept, added, removed } = rowsInAndOut(previous.board, after.board);
  const moved = movedRows({ ...after, ...previous }, after, kept).flatMap(({ reason, figures }) =>
    reason === 'moved' && ['score', 'band', 'costPerTask'].includes(figures.field) ? figures.rows : [],
  );
  const names = (rows: NamedRow[]) => [...new Set(rows.map(({ name }) => name))];
  const since = newestDay(previous.board) ?? null;
  return { since, added: names(added), removed: names(removed), moved: names(moved) };
}

/** Everything that differs between two snapshots of a board, weightiest first. */
export function snapshotChanges(before: BoardEntry, after: BoardEntry, context: Context): BoardChange[] {
  const { kept, added, removed } = rowsInAndOut(before.board, after.board);
  const isTicked = tickedIn(after);
  const changes = changedJudgement(judgeBoard(before, context), judgeBoard(after, context), kept);
  if (added.length > 0)
    changes.push({
      reason: 'added',
      figures: { rows: added, unpicked: !added.some(({ key }) => isTicked(key)) },
    });
  if (removed.length > 0) changes.push({ reason: 'removed', figures: { rows: removed } });
  return [...changes, ...movedRows(before, after, kept), ...changedFields(before.board, after.board)];
}

/** A version 1 report recorded no layout, but only a plain table has its columns chosen. */
function kindOf({ kind, layout, choices, sha256 }: Source): RefreshDoubtFigures['otherKind']['from'] {
  if (kind === 'typed' || sha256 === '') return 'typed';
  return (layout === undefined ? choices?.columns : layout) ? 'table' : 'publisher';
}

/** Reasons to ask before `next` replaces `held`; none where it looks like a later edition of the same board. */
export function refreshDoubts(held: Snapshot, next: Snapshot): RefreshDoubt[] {
  const doubts: RefreshDoubt[] = [];
  const [rows, shared] = [held.board.rows.length, sameRows(held.board, next.board).size];
  const [from, to] = [newestDay(held.board), newestDay(next.board)];
  const isLater = !!from && !!to && to > from;
  if (from && to && to < from) doubts.push({ reason: 'older', figures: { from, to } });
  else if (!isLater && shared < rows && shared === next.board.rows.length)
    doubts.push({ reason: 'onlyLosesRows', figures: {} });

  const kinds = { from: kindOf(held.source), to: kindOf(next.source) };
  if (kinds.from !== kinds.to) doubts.push({ reason: 'otherKind', figures: kinds });
  else if (held.source.layout && fingerprint(held.source.layout) !== fingerprint(next.source.layout ?? ''))
    doubts.push({ reason: 'otherColumns', figures: {} });
  if (shared < rows / 2) doubts.push({ reason: 'fewRowsShared', figures: { shared, rows } });
  return doubts;
}

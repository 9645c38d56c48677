// A column for each benchmark or task becomes a row for each, which is what the one reader takes.
import { groupBy, LIMITS, tooManyRecords } from '../../base';
import { type Cell, type Column, quote, type Table } from '../../tables';
import { uniqueTitles } from '../columns/mapping';
import { COST_ROLES, type Role, roleOfTitle } from '../columns/roles';
import { seemsBenchmark } from '../draft/benchmark-names';
import { listingNote } from '../draft/notes';
import { describesModel, holdsFigures, plainText, sampledColumns, startsAsFigure } from './cells';

const SCORES: (Role | null)[] = ['score', 'solved'];
const SPREADS: Role[] = ['low', 'high', 'standardError', 'interval'];
/** These belong to one benchmark, and cannot be shared among several. */
const MEASURES: (Role | null)[] = [...SCORES, ...COST_ROLES, ...SPREADS, 'passes', 'tasks', 'rank'];

export type Placed = Column & { index: number };

export interface ScoreGroup {
  name: string;
  score: Placed;
  /** The benchmark's other columns, under their own part of the title: "Cost". */
  others: Placed[];
}

/** "SWE-bench Verified Cost" is the cost of SWE-bench Verified. */
function partsOf(title: string): { stem: string; measure: string; role: Role | null } {
  for (const { index } of title.slice(0, 120).matchAll(/[ ._]/g)) {
    const [stem, measure] = [title.slice(0, index).replace(/[ :–-]+$/, ''), title.slice(index + 1)];
    const role = roleOfTitle(measure);
    if (MEASURES.includes(role) && !(role === 'tasks' && /\([^)]*$/.test(stem)))
      return { stem, measure, role };
  }
  return { stem: title, measure: '', role: null };
}

/** The fields that only hold the benchmarks, as "scores." does in "scores.humaneval". */
function sharedPath(titles: string[]): RegExp {
  const paths = titles
    .filter(seemsBenchmark)
    .map((title) => /^(?:[a-z_]+\.(?=[a-z]))*/i.exec(title)?.[0] ?? '');
  const own = [...new Set(paths)].filter((path) => !seemsBenchmark(path));
  return new RegExp(`^(?:${own.length === 1 ? own.join().replaceAll('.', '\\.') : ''})`);
}

const mayScore = (column: Column): boolean =>
  holdsFigures(column) || (seemsBenchmark(column.title) && column.cells.map(plainText).some(startsAsFigure));

/** The columns that could each be a benchmark's scores. */
export function scoreGroups(table: Table): ScoreGroup[] {
  const titles = uniqueTitles(table.header.map(plainText));
  const columns = sampledColumns(table)
    .filter((column) => column.title && roleOfTitle(column.title) === null && mayScore(column))
    .map((column) => ({
      ...column,
      title: titles[column.index] ?? '',
      ...partsOf(titles[column.index] ?? ''),
    }));
  const byStem = groupBy(columns, ({ stem }) => stem);
  const isScore = ({ role, stem, title, cells }: (typeof columns)[number]) =>
    !cells.some((cell) => plainText(cell).startsWith('$')) &&
    (SCORES.includes(role)
      ? !describesModel(stem) || seemsBenchmark(stem)
      : role === null
        ? !describesModel(title) || (seemsBenchmark(title) && !/cost|price|\$|tokens/i.test(title))
        : false);
  const scores = columns.filter(isScore);
  const path = sharedPath(scores.map(({ stem }) => stem));
  return scores.map((score) => {
    const kin = byStem.get(score.stem) ?? [];
    const isOnly = kin.filter(isScore).length === 1;
    return {
      name: (isOnly && !/@|best/i.test(score.measure) && !/\([^)]*$/.test(score.stem)
        ? score.stem
        : score.title
      ).replace(path, ''),
      score,
      others: isOnly
        ? kin.filter((each) => each !== score).map((each) => ({ ...each, title: each.measure }))
        : [],
    };
  });
}

export function longTable(
  table: Table,
  header: string[],
  each: number,
  rowsOf: (row: Cell[], part: number, at: number) => Cell[][],
): Table {
  if (each * table.rows.length > LIMITS.records) throw tooManyRecords(table.file);
  const lines = Array.from({ length: each }, (_, part) =>
    table.rows.flatMap((row, at) => rowsOf(row, part, at).map((cells) => ({ cells, at }))),
  ).flat();
  return {
    ...table,
    header,
    rows: lines.map(({ cells }) => cells),
    placeOf: (row) => table.placeOf(lines[row]?.at ?? 0),
  };
}

export function byBenchmark(table: Table, groups: ScoreGroup[]): { table: Table; notes: string[] } {
  const taken = new Set(groups.flatMap(({ score, others }) => [score, ...others].map(({ index }) => index)));
  const rest = sampledColumns(table).filter(({ index }) => !taken.has(index));
  const isShared = (column: Placed) => {
    const role = roleOfTitle(column.title);
    if (role === 'board' || SCORES.includes(role)) return false;
    return (
      groups.length === 1 ||
      (role
        ? !MEASURES.includes(role)
        : !table.swapped && !holdsFigures(column) && !seemsBenchmark(column.title))
    );
  };
  const shared = rest.filter(isShared);
  const unread = rest
    .filter((column) => column.title && !shared.includes(column))
    .map(({ title }) => quote(title));
  const measures = [...new Set(groups.flatMap(({ others }) => others.map(({ title }) => title)))];
  const header = ['Benchmark', ...shared.map(({ title }) => title), 'Score', ...measures];
  return {
    table: longTable(table, header, groups.length, (row, part) => {
      const { name = '', score, others = [] } = groups[part] ?? {};
      const own = [score, ...measures.map((measure) => others.find(({ title }) => title === measure))];
      return [[name, ...[...shared, ...own].map((column) => row[column?.index ?? -1] ?? null)]];
    }),
    notes: listingNote('These are no benchmark’s scores, so they are not read', unread, 6),
  };
}

/** "3/5" is five attempts, of which three passed. Anything else is one attempt. */
export function attemptsIn(cell: Cell): Cell[] {
  const [, passes, tries] = (/^(\d{1,3}) ?(?:\/|of) ?(\d{1,3})$/.exec(plainText(cell)) ?? []).map(Number);
  if (passes === undefined || !tries || passes > tries) return [cell];
  return Array.from({ length: tries }, (_, at) => (at < passes ? 'pass' : 'fail'));
}

export function byTask(table: Table, tasks: Placed[]): Table {
  const taken = new Set(tasks.map(({ index }) => index));
  const shared = sampledColumns(table).filter(({ index, title }) => {
    const role = roleOfTitle(title);
    return !taken.has(index) && role !== null && role !== 'task' && !MEASURES.includes(role);
  });
  return longTable(
    table,
    [...shared.map(({ title }) => title), 'Task', 'Outcome'],
    tasks.length,
    (row, part) => {
      const { title = '', index = -1 } = tasks[part] ?? {};
      return attemptsIn(row[index] ?? null).map((outcome) => [
        ...shared.map((column) => row[column.index] ?? null),
        title,
        outcome,
      ]);
    },
  );
}

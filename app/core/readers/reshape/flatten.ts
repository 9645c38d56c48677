// Records that are keyed, nested or stored by column, as a table.
import { type Fields, isFields, isList } from '../../base';
import { type Cell, type ParsedFile, type Table, tableOfRecords, titleKey } from '../../tables';
import { roleOfTitle } from '../columns/roles';
import { seemsBenchmark } from '../draft/benchmark-names';
import { fieldAt } from '../draft/nested';
import { withInnerResults } from './inner-results';
import { describesModel, plainText, startsAsFigure, withColumn } from './cells';

const isCell = (value: unknown): value is Cell => value === null || typeof value !== 'object';
const isKeyed = (value: unknown): value is Record<string, Fields> =>
  isFields(value) && Object.keys(value).length > 0 && Object.values(value).every(isFields);

const underTitles = ([titles = [], ...rows]: unknown[][]): Fields[] =>
  rows.map((row) => Object.fromEntries(titles.map((title, at) => [String(title), row[at]])));

/** A list or a map of cells for each column, as pandas writes them. */
function byColumn(data: Fields): Fields[] | null {
  if (isList(data.columns) && isList(data.data) && data.data.every(isList))
    return underTitles([data.columns, ...data.data]);
  const columns = Object.entries(data).map(([title, cells]) => ({
    title,
    cells: new Map(isList(cells) || isFields(cells) ? Object.entries(cells) : []),
  }));
  const keys = [...(columns[0]?.cells.keys() ?? [])];
  const isColumn = ({ cells }: (typeof columns)[number]) =>
    cells.size === keys.length && keys.every((key) => cells.has(key) && isCell(cells.get(key)));
  if (
    columns.length < 2 ||
    keys.length === 0 ||
    !keys.every((key) => /^\d+$/.test(key)) ||
    !columns.every(isColumn)
  )
    return null;
  if (!columns.some(({ title }) => roleOfTitle(title))) return null;
  return keys.map((key) => Object.fromEntries(columns.map(({ title, cells }) => [title, cells.get(key)])));
}

/** A score for each model, or an outcome for each task. Keys that name settings or measures are neither. */
function byName(data: Fields): Fields[] | null {
  const entries = Object.entries(data);
  const areNames =
    entries.length > 1 &&
    !entries.some(([key]) => roleOfTitle(key) ?? (describesModel(key) || seemsBenchmark(key)));
  if (areNames && entries.every(([, value]) => typeof value === 'boolean'))
    return entries.map(([task, resolved]) => ({ task, resolved }));
  const isScore = (value: unknown) => value === null || (isCell(value) && startsAsFigure(plainText(value)));
  return areNames && entries.every(([, value]) => isScore(value))
    ? entries.map(([name, score]) => ({ name, score }))
    : null;
}

/** A record under its key, once for each agent or task that is keyed inside it. */
function withInnerKeys(name: string, fields: Fields): Fields[] {
  for (const [field, value] of Object.entries(fields)) {
    const title = field.replace(/(?<=ss)es$|s$/, '');
    if (!isKeyed(value) || !['harness', 'task', 'board'].includes(roleOfTitle(title) ?? '')) continue;
    const rest = Object.fromEntries(Object.entries(fields).filter(([other]) => other !== field));
    return Object.entries(value).map(([key, inner]) => ({ name, [title]: key, ...rest, ...inner }));
  }
  const isByTask =
    isKeyed(fields) &&
    Object.values(fields).every((inner) => Object.values(inner).some((value) => typeof value === 'boolean'));
  return isByTask
    ? Object.entries(fields).map(([task, inner]) => ({ name, task, ...inner }))
    : [{ name, ...fields }];
}

function recordsIn(data: unknown, depth = 0): Fields[] | null {
  if (isList(data)) return data.length > 1 && data.every(isList) ? underTitles(data) : null;
  if (!isFields(data)) return null;
  const own = byColumn(data) ?? byName(data);
  if (own) return own;
  const [only, other] = Object.keys(data).filter((field) => !isCell(data[field]));
  const wrapper =
    Object.keys(data).find((field) => /^(results|scores|models|data|leaderboard)$/i.test(field)) ??
    (only && !other && isKeyed(data[only]) ? only : undefined);
  if (wrapper !== undefined && depth < 2) return recordsIn(data[wrapper], depth + 1);
  return isKeyed(data) && Object.keys(data).length > 1
    ? Object.entries(data).flatMap(([name, fields]) => withInnerKeys(name, fields))
    : null;
}

/** A task count or a number of runs that the file states once, beside its records, holds for each of them. */
function withSharedCounts(table: Table, data: unknown): Table {
  const fields = (isFields(data) ? [data, ...Object.values(data)] : [])
    .filter(isFields)
    .flatMap(Object.entries<unknown>);
  return Object.entries({
    Tasks: /^(task count|(n|num|total) tasks)$/,
    Runs: /^((trials|runs|samples|rollouts) per (task|problem|instance)|((n|num) )?(repeats|repetitions|seeds|epochs))$/,
  }).reduce((next, [title, pattern]) => {
    const [only, other] = fields.filter(
      ([field, value]) => pattern.test(titleKey(field)) && Number.isInteger(value),
    );
    const isStated = next.header.some((each) => [roleOfTitle(title), 'task'].includes(roleOfTitle(each)));
    return only && !other && !isStated ? withColumn(next, title, Number(only[1])) : next;
  }, table);
}

/** The file's tables. Lists of records come first, since they need no flattening. */
export function tablesIn({ name, data, tables }: ParsedFile): Table[] {
  const own = tables();
  const isListed = data === null || own.some(({ label }) => label) || (isList(data) && own.length > 0);
  const records = isListed ? null : recordsIn(data);
  const found = records
    ? [tableOfRecords(name, records)]
    : own.map((table) => {
        const { label = '' } = table;
        const inner = withInnerResults(label ? fieldAt(data, ...label.split('.')) : data, label);
        return inner ? { ...tableOfRecords(name, inner), label } : table;
      });
  return found.length === 1 ? found.map((table) => withSharedCounts(table, data)) : found;
}

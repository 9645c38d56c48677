import { InputError, isFields } from '../base';
import type { Cell, Table } from './table';

/** Records that share few fields are no table, and would fill the memory with empty cells. */
const MOST_FIELDS = 1000;
/** A larger record is a lookup, such as results by task, and stays in one cell. */
const MOST_NESTED = 40;

function toCell(value: unknown): Cell {
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return value;
  return value === null || value === undefined ? null : JSON.stringify(value);
}

/** Nested fields under their paths: "metrics.score". */
function fieldsOf(record: Record<string, unknown>, prefix = ''): [string, unknown][] {
  const fields = Object.entries(record);
  if (!prefix && !fields.some(([, value]) => isFields(value))) return fields;
  return fields.flatMap(([field, value]): [string, unknown][] =>
    isFields(value) && Object.keys(value).length <= MOST_NESTED
      ? fieldsOf(value, `${prefix}${field}.`)
      : [[prefix + field, value]],
  );
}

/** A list of records as a table, with a column for every field that any of them has. */
export function tableOfRecords(file: string, records: unknown[], within = ''): Table {
  const placeOf = (row: number) => `${within}record ${String(row + 1)}`;
  const columns = new Map<string, number>();
  const header: string[] = [];
  const rows = records.map((record, row) => {
    const refuse = (problem: string) =>
      new InputError({
        file,
        place: placeOf(row),
        problem,
        remedy: 'Give every record the same named fields.',
      });
    if (!isFields(record)) throw refuse('This is not a record with named fields.');
    const cells: Cell[] = [];
    for (const [field, value] of fieldsOf(record)) {
      const key = field.trim().toLowerCase();
      const column = columns.get(key) ?? header.push(field.trim()) - 1;
      if (column >= MOST_FIELDS) throw refuse('The records have too many different fields to be a table.');
      if (column in cells) throw refuse(`The field "${key}" is given twice.`);
      columns.set(key, column);
      cells[column] = toCell(value);
    }
    return cells;
  });
  return { file, label: within.replace(/, $/, ''), header, rows, placeOf, delimiter: null, asides: [] };
}

const isFieldsList = (value: unknown): value is unknown[] => Array.isArray(value) && value.some(isFields);

function listsIn(file: string, data: Record<string, unknown>, path: string, wholeOnly = false): Table[] {
  return Object.entries(data).flatMap(([field, value]) =>
    isFieldsList(value) && (!wholeOnly || value.every(isFields))
      ? [tableOfRecords(file, value, `${path}${field}, `)]
      : [],
  );
}

/** The data itself if it is a list of records; else the lists one or two levels inside it; else records by name. */
export function tablesOfData(file: string, data: unknown): Table[] {
  if (isFieldsList(data)) return [tableOfRecords(file, data)];
  if (!isFields(data)) return [];
  const near = listsIn(file, data, '');
  const inner = Object.entries(data).flatMap(([name, value]) => (isFields(value) ? [{ name, value }] : []));
  const far = inner.flatMap(({ name, value }) => listsIn(file, value, `${name}.`, near.length > 0));
  const lists = [...near, ...far];
  if (lists.length > 0 || inner.length < 2 || inner.length < Object.keys(data).length) return lists;
  return [
    tableOfRecords(
      file,
      inner.map(({ name, value }) => ({ name, ...value })),
    ),
  ];
}

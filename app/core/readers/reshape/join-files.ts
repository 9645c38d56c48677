import { InputError, LimitError } from '../../base';
import { parseFile, type SourceFile, type Table } from '../../tables';
import { namesGrade, roleOfTitle } from '../columns/roles';
import { nameOfFile } from '../draft/draft';
import { withoutFolders } from '../draft/nested';
import { withColumn } from './cells';
import { tablesIn } from './flatten';
import { withTaskKeys } from './reshape';

const NAMES = ['model', 'name', 'harness'];

async function tableIn(file: SourceFile): Promise<Table | undefined> {
  try {
    return tablesIn(await parseFile(file)).map(withTaskKeys)[0];
  } catch (error) {
    if (error instanceof InputError && !(error instanceof LimitError)) return undefined;
    throw error;
  }
}

/** A folder or a file for each model, as one table; null unless every table has results and names no model. */
export async function joinedFiles(files: SourceFile[]): Promise<Table | null> {
  const [found, unread]: [Table[], string[]] = [[], []];
  for (const file of files) {
    const table = await tableIn(file);
    const roles = table?.header.map((title) => roleOfTitle(title) ?? '') ?? [];
    if (!table) unread.push(file.name);
    else if (roles.some((role) => NAMES.includes(role)) || !table.header.some(namesGrade)) return null;
    else found.push(table);
  }
  const byFolder = new Set(found.map(({ file }) => withoutFolders(file))).size === 1;
  const ownerOf = (file: string) =>
    byFolder ? (file.split('/').at(-2) ?? file) : nameOfFile(withoutFolders(file));
  // Files in several folders under several names could be told apart either way.
  if (found.length < 2 || new Set(found.map(({ file }) => ownerOf(file))).size < found.length) return null;
  const tables = found.map((table) => withColumn(table, 'Model', ownerOf(table.file)));
  const header = [...new Set(tables.flatMap((table) => table.header))];
  const lines = tables.flatMap((table) =>
    table.rows.map((row, at) => ({
      cells: header.map((title) => row[table.header.indexOf(title)] ?? null),
      place: `${table.file}, ${table.placeOf(at)}`,
    })),
  );
  return {
    file: 'Results by model',
    header,
    rows: lines.map(({ cells }) => cells),
    placeOf: (row) => lines[row]?.place ?? '',
    delimiter: tables[0]?.delimiter ?? null,
    asides: unread,
  };
}

import { join } from 'node:path';
import { hashOf, listOf } from '../../app/core/base';
import { findBenchmark } from '../../app/core/catalog';
import type { Board, ImportedBoards, Row } from '../../app/core/model/board';
import {
  type LibraryBoard,
  libraryEntryOf,
  librarySnapshot,
  type LibrarySnapshot,
} from '../../app/core/model/library';
import { writeLibraryBoard, writeListPrices } from '../../app/report/file/library';
import { importBoards, materialAt } from '../../electron/host/sources';
import { readListPrices } from './prices';
import { type Edition, OPEN_LICENCES, READ_AT, type Recipe, RECIPES, USUAL_SPELLINGS } from './recipes';

function headlinesOnly(board: Board): Board {
  const rows = board.rows.map((row) => ({ ...row, perTask: null }));
  return { ...board, taskIds: [], taskShapes: undefined, rows };
}

/** Results by task ship only where the licence allows it. */
function asShipped(snapshot: LibrarySnapshot): LibrarySnapshot {
  const isOpen = OPEN_LICENCES.includes(snapshot.source.library.licence);
  return isOpen ? snapshot : { ...snapshot, board: headlinesOnly(snapshot.board) };
}

type Read = (path: string, benchmark?: string) => Promise<ImportedBoards>;

/** The row under its model's usual spelling, with the effort that the file leaves out. */
function completed(row: Row, effort: string | undefined): Row {
  const model = USUAL_SPELLINGS.get(row.model ?? '') ?? row.model;
  if (!effort) return { ...row, model };
  const name = `${row.name} (${effort})`;
  return { ...row, key: name, name, model, effort };
}

async function readEdition(readPath: Read, { benchmark, name, credit, licence }: Recipe, edition: Edition) {
  const { effort, note } = edition;
  const { boards, main, source } = await readPath(edition.path, edition.unnamed && benchmark);
  const alike = boards.filter((board) => board.benchmark === benchmark);
  const read = alike.length === 1 ? alike[0] : alike.find((board) => board.name === main);
  if (!read) throw new Error(`${edition.path} does not hold one board of ${benchmark}.`);
  const board = {
    ...read,
    name: name ?? findBenchmark(benchmark)?.name ?? read.name,
    date: edition.date ?? read.date,
    rows: read.rows.map((row) => completed(row, effort)),
    notes: read.notes.concat(note ?? []),
  };
  return librarySnapshot(
    {
      board,
      source: { ...source, name: edition.source, importedAt: READ_AT },
    },
    { id: benchmark, credit, licence, secondHand: edition.secondHand ?? false },
    edition.notBefore ?? READ_AT.slice(0, 10),
  );
}

/** The board takes the later rows' date, and is second-hand if they are. A note names them. */
function withAddedRows({ board, source }: LibrarySnapshot, added: LibrarySnapshot): LibrarySnapshot {
  // The publisher's rows, and so their prices, keep their own day.
  const dated = board.rows.map((row) => ({ ...row, date: row.date ?? board.date }));
  const rows = [...dated, ...added.board.rows].sort((a, b) => (b.score ?? -1) - (a.score ?? -1));
  if (new Set(rows.map(({ key }) => key)).size < rows.length)
    throw new Error(`${board.name} already has some of the rows that are added to it.`);
  const names = listOf(
    added.board.rows.map(({ name }) => name),
    Infinity,
  );
  const note = `These are ${added.source.name}, and the others are the publisher’s own: ${names}.`;
  return {
    board: { ...board, rows, date: added.board.date, notes: [...board.notes, note] },
    source: {
      ...source,
      name: `${source.name}, and ${added.board.rows.length} ${added.source.name}`,
      sha256: hashOf([source.sha256, added.source.sha256]),
      library: added.source.library,
    },
  };
}

async function readRecipe(readPath: Read, recipe: Recipe): Promise<LibraryBoard> {
  const read = (edition: Edition) => readEdition(readPath, recipe, edition);
  const own = await read(recipe);
  return {
    id: recipe.benchmark,
    latest: recipe.addedRows ? withAddedRows(own, await read(recipe.addedRows)) : own,
    earlier: await Promise.all((recipe.earlier ?? []).map(read)),
  };
}

/** Each recipe's board, read from the folder of publishers' files. */
export function readLibrary(data: string, recipes: readonly Recipe[]): Promise<LibraryBoard[]> {
  const sets = new Map<string, Promise<ImportedBoards>>();
  const readOnce: Read = (path, benchmark) => {
    const set =
      sets.get(path) ??
      materialAt(join(data, path)).then((material) => importBoards(material, benchmark ? { benchmark } : {}));
    sets.set(path, set);
    return set;
  };
  return Promise.all(recipes.map((recipe) => readRecipe(readOnce, recipe)));
}

/** The text of each file of assets/library, by its name. The same data always gives the same text. */
export async function buildLibrary(data: string): Promise<Map<string, string>> {
  const boards = (await readLibrary(data, RECIPES)).map(({ id, latest, earlier }) => ({
    id,
    latest: asShipped(latest),
    earlier: earlier.map(asShipped),
  }));
  const index = { readAt: READ_AT, boards: boards.map(({ latest }) => libraryEntryOf(latest)) };
  return new Map([
    ['index.json', `${JSON.stringify(index, null, 2)}\n`],
    ['prices.json', writeListPrices(await readListPrices(data))],
    ...boards.map((board) => [`boards/${board.id}.json`, writeLibraryBoard(board)] as const),
  ]);
}

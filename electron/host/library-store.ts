// The library's boards and list prices: those that ship inside the program, and the updates that are kept in the user's folder.
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  type LibraryBoard,
  type LibraryEntry,
  libraryEntryOf,
  type LibrarySnapshot,
  PRICES_ID,
} from '../../app/core/model/library';
import { ListPrices } from '../../app/core/model/price-list';
import {
  readLibraryBoard,
  readShippedBoard,
  SHIPPED_PRICES,
  writeLibraryBoard,
  writeListPrices,
} from '../../app/report/file/library';
import { hasCode } from './error-code';
import { explainWriting, writeFileAtomic } from './files';
import index from '../../assets/library/index.json';

/** Each board is bundled as a piece of its own, which loads only when it is asked for. */
const SHIPPED = import.meta.glob<string>('../../assets/library/boards/*.json', {
  query: '?raw',
  import: 'default',
});

const updatePath = (userFolder: string, id: string) => join(userFolder, 'library', `${id}.json`);

/** An update from before this release's library was built is out of date itself. */
async function keptUpdate(userFolder: string, id: string): Promise<LibrarySnapshot | 'damaged' | null> {
  try {
    const { latest } = readLibraryBoard(await readFile(updatePath(userFolder, id), 'utf8'));
    if (latest.source.library.id !== id) return 'damaged';
    return latest.source.importedAt > index.readAt ? latest : null;
  } catch (error) {
    return hasCode(error, 'ENOENT', 'ENOTDIR') ? null : 'damaged';
  }
}

async function keep(userFolder: string, id: string, text: string): Promise<void> {
  await mkdir(join(userFolder, 'library'), { recursive: true }).catch((error: unknown) => {
    throw explainWriting(error, 'The folder for updates');
  });
  await writeFileAtomic(updatePath(userFolder, id), text);
}

export function keepUpdate(userFolder: string, latest: LibrarySnapshot): Promise<void> {
  const { id } = latest.source.library;
  return keep(userFolder, id, writeLibraryBoard({ id, latest, earlier: [] }));
}

export const keepPrices = (userFolder: string, prices: ListPrices): Promise<void> =>
  keep(userFolder, PRICES_ID, writeListPrices(prices));

async function keptPrices(userFolder: string): Promise<ListPrices | 'damaged' | null> {
  try {
    return ListPrices.parse(JSON.parse(await readFile(updatePath(userFolder, PRICES_ID), 'utf8')));
  } catch (error) {
    return hasCode(error, 'ENOENT', 'ENOTDIR') ? null : 'damaged';
  }
}

/** The prices that were kept, unless they are damaged or older than those that shipped. Either way they carry their date. */
export async function loadListPrices(userFolder: string): Promise<ListPrices> {
  const kept = await keptPrices(userFolder);
  return kept && kept !== 'damaged' && kept.date > SHIPPED_PRICES.date ? kept : SHIPPED_PRICES;
}

const damagedWords = (name: string) =>
  `The saved update of ${name} could not be read, so the figures that came with Carryover are used. Update the boards to replace it.`;

/** Null unless the kept prices are damaged. */
export const pricesNotice = async (userFolder: string): Promise<string | null> =>
  (await keptPrices(userFolder)) === 'damaged' ? damagedWords('the list prices') : null;

/** The prices bear on every board, so each that has no notice of its own carries theirs. */
export async function listLibrary(userFolder: string): Promise<LibraryEntry[]> {
  const notice = await pricesNotice(userFolder);
  return Promise.all(
    index.boards.map(async (entry) => {
      const update = await keptUpdate(userFolder, entry.id);
      if (update === 'damaged') return { ...entry, notice: damagedWords(entry.name) };
      return { ...(update ? libraryEntryOf(update) : entry), ...(notice && { notice }) };
    }),
  );
}

async function loadBoard(userFolder: string, id: string): Promise<LibraryBoard[]> {
  const load = SHIPPED[`../../assets/library/boards/${id}.json`];
  if (!load) return [];
  const shipped = readShippedBoard(await load());
  const update = await keptUpdate(userFolder, id);
  if (update === null || update === 'damaged') return [shipped];
  return [{ id, latest: update, earlier: [...shipped.earlier, shipped.latest] }];
}

/** An id that this library lacks, as a report from another release may hold, gives nothing. */
export const loadLibraryBoards = async (
  userFolder: string,
  ids: readonly string[],
): Promise<LibraryBoard[]> => (await Promise.all(ids.map((id) => loadBoard(userFolder, id)))).flat();

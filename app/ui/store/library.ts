import { useEffect } from 'react';
import { create } from 'zustand';
import { memoizeLast } from '../../core/base';
import { libraryBoardsFor } from '../../core/method/library/choose-boards';
import { libraryModels } from '../../core/method/library/ranking';
import {
  type LibraryBoard,
  type LibraryEntry,
  libraryIdOf,
  type LibraryUpdate,
} from '../../core/model/library';
import type { ListPrices } from '../../core/model/price-list';
import { addFromLibrary, takeLibraryUpdates } from '../../report/edits/library';
import { nameModels } from '../../report/edits/lineup';
import { SHIPPED_PRICES } from '../../report/file/library';
import type { Report } from '../../report/model/report';
import { desktop } from './desktop';
import { firstPaint } from './first-paint';
import { store } from './store';
import { commitTyping } from './typing';

interface LibraryState {
  entries: LibraryEntry[];
  prices: ListPrices;
  updating: boolean;
  /** What the last update did, until the user has seen it. */
  updates: LibraryUpdate[] | null;
}

/** The library belongs to the machine, not to a report, so it stays when another report is opened. */
export const useLibraryState = create<LibraryState>(() => ({
  entries: [],
  prices: SHIPPED_PRICES,
  updating: false,
  updates: null,
}));

async function list(): Promise<LibraryEntry[]> {
  const [entries, prices] = await Promise.all([desktop().library(), desktop().libraryPrices()]);
  useLibraryState.setState({ entries, prices });
  return entries;
}

let listing: Promise<LibraryEntry[]> | undefined;
const listed = () => (listing ??= list());

/** The library's list, which is empty until it has been read. */
export function useLibrary(): LibraryEntry[] {
  useEffect(() => void firstPaint().then(listed), []);
  return useLibraryState((state) => state.entries);
}

const modelsIn = memoizeLast(
  ({ entries, prices }: Pick<LibraryState, 'entries' | 'prices'>) => [entries, prices],
  ({ entries, prices }) => libraryModels(entries, prices),
);

/** Gives every model that the library has a board or a price for. Naming them all takes a while, so it waits to be asked. */
export function useLibraryModels(): () => string[] {
  const entries = useLibrary();
  const prices = useLibraryState((state) => state.prices);
  return () => modelsIn({ entries, prices });
}

/** The library's boards that have the report's options, and that the report lacks. */
export function missingLibraryBoards(report: Report, entries: readonly LibraryEntry[]): LibraryEntry[] {
  const held = new Set(report.boards.map(libraryIdOf));
  return libraryBoardsFor(entries, report.lineup).filter(({ id }) => !held.has(id));
}

export async function addLibraryBoards(entries: readonly LibraryEntry[]): Promise<void> {
  // Options that are on no board may still have a price.
  const { boards, lineup, listPrices } = store().report;
  const needsPrices = listPrices === null && boards.length === 0 && lineup.named.length > 0;
  if (entries.length === 0 && !needsPrices) return;
  const added = await desktop().libraryBoards(entries.map(({ id }) => id));
  store().edit(addFromLibrary, added, useLibraryState.getState().prices);
}

const wantedBoards = (report: Report, entries: readonly LibraryEntry[]) =>
  missingLibraryBoards(report, entries).filter(
    ({ name }) => !report.removed.some((gone) => gone.name === name),
  );

/** Adds every library board that has the options, except those that the user removed. */
async function addMissingBoards(): Promise<void> {
  commitTyping();
  const entries = await listed();
  await addLibraryBoards(wantedBoards(store().report, entries));
}

/** Adds the library's boards first if the report has no board, or if `always` is set. */
export async function showDecision(always = false): Promise<void> {
  if (always || store().report.boards.length === 0) await addMissingBoards();
  store().show({ name: 'decision' });
}

const boardsBroughtBy = memoizeLast(
  (asked: { report: Report; entries: LibraryEntry[]; names: readonly string[] }) => [
    asked.report,
    asked.entries,
    ...asked.names,
  ],
  async ({ report, entries, names }) => {
    const ids = wantedBoards(nameModels(report, names), entries).map(({ id }) => id);
    return ids.length > 0 ? desktop().libraryBoards(ids) : [];
  },
);

/** Reads the library's boards that these options would bring. A screen that offers options may do so ahead of the click. */
export const readBoardsFor = async (names: readonly string[]): Promise<LibraryBoard[]> =>
  boardsBroughtBy({ entries: await listed(), report: store().report, names });

/** The options and the boards that they bring are one edit, so the report is judged once and one undo takes back both. */
export async function nameOptions(names: readonly string[]): Promise<void> {
  commitTyping();
  const added = await readBoardsFor(names);
  const { prices } = useLibraryState.getState();
  store().edit((report) => {
    const named = nameModels(report, names);
    return added.length > 0 ? addFromLibrary(named, added, prices) : named;
  });
}

/** Gets the latest of every board, and `withReport`, gives the report's own boards their new snapshots. */
export async function updateBoards(withReport: boolean): Promise<void> {
  useLibraryState.setState({ updating: true });
  await store().runJob(
    'Updating boards',
    (job) => desktop().updateLibrary(job),
    (updates) => useLibraryState.setState({ updates }),
  );
  useLibraryState.setState({ updating: false });
  // Boards that arrived before a cancel were kept too.
  await (listing = list());
  if (!withReport) return;
  const boards = await desktop().libraryBoards(
    store().report.boards.flatMap((board) => libraryIdOf(board) ?? []),
  );
  const { prices } = useLibraryState.getState();
  if (takeLibraryUpdates(store().report, boards, prices) !== store().report)
    store().edit(takeLibraryUpdates, boards, prices);
}

import { useEffect } from 'react';
import { create } from 'zustand';
import { libraryBoardsFor } from '../../core/method/library/choose-boards';
import { type LibraryEntry, libraryIdOf, type LibraryUpdate } from '../../core/model/library';
import { addFromLibrary, takeLibraryUpdates } from '../../report/edits/library';
import { nameModels } from '../../report/edits/lineup';
import type { Report } from '../../report/model/report';
import { desktop } from './desktop';
import { store } from './store';
import { commitTyping } from './typing';

interface LibraryState {
  entries: LibraryEntry[];
  updating: boolean;
  /** What the last update did, until the user has seen it. */
  updates: LibraryUpdate[] | null;
}

/** The library belongs to the machine, not to a report, so it stays when another report is opened. */
export const useLibraryState = create<LibraryState>(() => ({ entries: [], updating: false, updates: null }));

async function list(): Promise<LibraryEntry[]> {
  const entries = await desktop().library();
  useLibraryState.setState({ entries });
  return entries;
}

let listing: Promise<LibraryEntry[]> | undefined;
const listed = () => (listing ??= list());

/** The library's list, which is empty until it has been read. */
export function useLibrary(): LibraryEntry[] {
  useEffect(() => void listed(), []);
  return useLibraryState((state) => state.entries);
}

/** The library's boards that have the report's options, and that the report lacks. */
export function missingLibraryBoards(report: Report, entries: readonly LibraryEntry[]): LibraryEntry[] {
  const held = new Set(report.boards.map(libraryIdOf));
  return libraryBoardsFor(entries, report.lineup).filter(({ id }) => !held.has(id));
}

export async function addLibraryBoards(entries: readonly LibraryEntry[]): Promise<void> {
  if (entries.length > 0)
    store().edit(addFromLibrary, await desktop().libraryBoards(entries.map(({ id }) => id)));
}

/** Adds every library board that has the options, except those that the user removed. */
async function addMissingBoards(): Promise<void> {
  commitTyping();
  const entries = await listed();
  const { report } = store();
  await addLibraryBoards(
    missingLibraryBoards(report, entries).filter(
      ({ name }) => !report.removed.some((gone) => gone.name === name),
    ),
  );
}

/** Adds the library's boards first if the report has no board, or if `always` is set. */
export async function showDecision(always = false): Promise<void> {
  if (always || store().report.boards.length === 0) await addMissingBoards();
  store().show({ name: 'decision' });
}

export async function nameOptions(names: readonly string[]): Promise<void> {
  store().edit(nameModels, names);
  await addMissingBoards();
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
  if (takeLibraryUpdates(store().report, boards) !== store().report) store().edit(takeLibraryUpdates, boards);
}

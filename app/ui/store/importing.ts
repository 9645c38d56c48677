import type { Picked } from '../../bridge';
import { refreshDoubts } from '../../core/method/refresh/snapshot-changes';
import { contextOf } from '../../core/method/rule/context';
import type { Board, ImportedBoards, Source } from '../../core/model/board';
import { type BoardEntry, reportBoardOf } from '../../core/model/board-entry';
import { entriesOf } from '../../core/model/inputs';
import type { ReadOptions } from '../../core/model/read-options';
import { refreshChanges, refreshDoubtSentence } from '../../core/words/changes';
import { addBoards } from '../../report/edits/boards';
import { findMatchingBoard, refreshBoard } from '../../report/edits/refresh';
import { desktop } from './desktop';
import { rememberedMapping } from './mappings';
import { takePriceList } from './prices';
import { store } from './store';

/** Adds boards from one source, and shows the first. */
export function addAndShow(boards: readonly Board[], source: Source): void {
  const first = store().report.boards.length;
  store().edit(addBoards, boards, source);
  const added = store().report.boards[first];
  if (added) store().show({ name: 'board', id: added.id });
}

const read = ({ name, ticket }: Picked, options: ReadOptions, onDone: (imported: ImportedBoards) => void) =>
  store().runJob(`Reading ${name}`, (job) => desktop().readBoards(job, ticket, options), onDone);

/** Adds a board at once if its file leaves nothing to ask. Anything else is shown to the user first. */
export function importBoards(file: Picked, wanted?: string): Promise<void> {
  return read(file, {}, (all) => {
    if (all.isPriceList) return void takePriceList(file);
    const fitting = all.boards.filter(({ benchmark }) => benchmark === wanted);
    const imported = fitting.length > 0 ? { ...all, boards: fitting } : all;
    const { boards, source, table, ask, window } = imported;
    if (boards.length === 1 && !table && !ask && !window) addAndShow(boards, source);
    else store().offer({ file, imported, remembered: table ? rememberedMapping(table.signature) : null });
  });
}

const download = (address: string, onDone: (file: Picked) => Promise<void>) =>
  store().runJob(
    `Downloading ${URL.parse(address)?.host ?? address}`,
    (job) => desktop().download(job, address),
    (file) => void onDone(file),
  );

export const getBoard = (address: string, wanted?: string): void =>
  void download(address, (file) => importBoards(file, wanted));

const PASTE_FAILED =
  'The pasted text could not be kept for reading. Check that the disk has room, or save the table as a file and add that.';

export async function pasteBoard(html: string, text: string): Promise<void> {
  if (/^\s*https?:\/\/\S+\s*$/.test(text)) getBoard(text.trim());
  else
    await desktop()
      .pickPasted(html, text)
      .then(importBoards, () => store().say({ kind: 'fault', text: PASTE_FAILED }));
}

function refreshFrom(id: string, file: Picked, options: ReadOptions): Promise<void> {
  return read(file, options, ({ boards, source, fault }) => {
    const { report } = store();
    const before = entriesOf(report).find((entry) => entry.id === id);
    if (!before) return;
    const board = findMatchingBoard(before, boards);
    if (!board) {
      const text =
        fault ?? `${source.name} does not hold ${before.board.name}. Add it as a board of its own instead.`;
      store().say({ kind: 'fault', text: `${text} The board is unchanged.` });
      return;
    }
    const refreshed = refreshBoard(report, id, board, source);
    const after = entriesOf(refreshed).find((entry) => entry.id === id) ?? before;
    // The names on both snapshots must be known, or a new row would not count as a named model.
    const both = { ...refreshed, boards: [...refreshed.boards, reportBoardOf(before)] };
    const shown = { name: before.board.name, changes: refreshChanges(before, after, contextOf(both)) };
    const doubts = refreshDoubts(before, { board, source }).map(refreshDoubtSentence);
    const accept = () => store().edit(refreshBoard, id, board, source);
    if (doubts.length === 0) accept();
    store().showRefresh(doubts.length > 0 ? { ...shown, ask: { file: source.name, doubts, accept } } : shown);
  });
}

/** Replaces a board's rows with a newer snapshot from its address. */
export const getLatest = ({ id, source }: BoardEntry, address: string): Promise<void> =>
  download(address, (file) => refreshFrom(id, file, source.choices ?? {}));

/** Replaces a board's rows with a newer snapshot that the user chooses. */
export async function updateFrom({ id, source }: BoardEntry, kind: 'board' | 'board-folder'): Promise<void> {
  const [file] = await desktop().pick(kind);
  if (file) await refreshFrom(id, file, source.choices ?? {});
}

/** An empty board, for figures that exist only on a slide or in a post. */
export function startTypedBoard(): void {
  const board = {
    name: 'Typed in',
    benchmark: null,
    unit: null,
    higherIsBetter: true,
    spreadMeaning: null,
    date: null,
  };
  addAndShow([{ ...board, taskIds: [], rows: [], notes: [] }], {
    name: 'figures typed in by hand',
    kind: 'typed',
    sha256: '',
    importedAt: new Date().toISOString(),
  });
}

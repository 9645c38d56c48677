import { groupBy, localDay, messageOf, type Progress } from '../../app/core/base';
import { addressOf } from '../../app/core/catalog';
import { refreshDoubts, sameFigures, sameRows } from '../../app/core/method/refresh/snapshot-changes';
import type { ImportedBoards } from '../../app/core/model/board';
import { librarySnapshot, type LibrarySnapshot, type LibraryUpdate } from '../../app/core/model/library';
import { refreshDoubtSentence } from '../../app/core/words/changes';
import { findMatchingBoard } from '../../app/report/edits/refresh';
import { keepUpdate, listLibrary, loadLibraryBoards } from './library-store';

interface UpdateControls {
  /** Downloads and reads an address, or rejects with a message that is fit to show. */
  get: (address: string, onProgress: (progress: Progress) => void) => Promise<ImportedBoards>;
  /** Aborting rejects with the signal's reason. The boards that were updated by then stay so. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** The snapshot to keep; null if it has nothing new. Throws where nobody should take it unasked. */
function nextSnapshot(
  held: LibrarySnapshot,
  { boards, source, fault }: ImportedBoards,
): LibrarySnapshot | null {
  const board = findMatchingBoard(held, boards);
  if (!board) throw new Error(fault ?? `${source.name} no longer holds this board.`);
  const mark = held.source.library;
  // The publisher's own file is meant to replace a third party's account, whose date is only when it was seen.
  const hasEveryRow = sameRows(held.board, board).size === held.board.rows.length;
  const expected = mark.secondHand ? ['otherKind', 'otherColumns', ...(hasEveryRow ? ['older'] : [])] : [];
  const doubts = refreshDoubts(held, { board, source }).filter(({ reason }) => !expected.includes(reason));
  if (doubts.length > 0)
    throw new Error(`The new file was not taken. ${doubts.map(refreshDoubtSentence).join(' ')}`);
  if (sameFigures(held.board, board) && board.date === held.board.date && !mark.secondHand) return null;
  const snapshot = { board: { ...board, name: held.board.name }, source };
  return librarySnapshot(snapshot, { ...mark, secondHand: false }, localDay(new Date()));
}

/** Gets the latest of every board, and each address once. A board that fails keeps its last snapshot. */
export async function updateLibrary(
  userFolder: string,
  { get, signal, onProgress }: UpdateControls,
): Promise<LibraryUpdate[]> {
  const entries = await listLibrary(userFolder);
  const groups = [...groupBy(entries, ({ benchmark }) => addressOf(benchmark)?.url)];
  const updates: LibraryUpdate[] = [];
  for (const [done, [address, group]] of groups.entries()) {
    const tell = ({ label, share }: Progress) =>
      onProgress?.({
        label: `${group[0]?.credit ?? ''} (${done + 1} of ${groups.length}): ${label}`,
        share: (done + (share ?? 0)) / groups.length,
      });
    const held = await loadLibraryBoards(
      userFolder,
      group.map(({ id }) => id),
    );
    let download: Promise<ImportedBoards> | undefined;
    for (const { id, latest } of held) {
      const { name } = latest.board;
      try {
        signal?.throwIfAborted();
        if (address === undefined) throw new Error('No address is known for it.');
        const next = nextSnapshot(latest, await (download ??= get(address, tell)));
        signal?.throwIfAborted();
        if (next) await keepUpdate(userFolder, next);
        updates.push({ id, name, status: next ? 'updated' : 'unchanged' });
      } catch (error) {
        signal?.throwIfAborted();
        updates.push({ id, name, status: 'failed', why: messageOf(error) });
      }
    }
  }
  return updates;
}

import { groupBy, localDay, messageOf, type Progress } from '../../app/core/base';
import { addressOf } from '../../app/core/catalog';
import { samePrices, updatedPrices } from '../../app/core/method/prices/update-prices';
import { refreshDoubts, sameFigures, sameRows } from '../../app/core/method/refresh/snapshot-changes';
import { effortOfRow, modelName } from '../../app/core/method/rule/roster';
import type { Board, ImportedBoards, Row } from '../../app/core/model/board';
import {
  librarySnapshot,
  type LibrarySnapshot,
  type LibraryUpdate,
  PRICES_ID,
} from '../../app/core/model/library';
import type { PriceList } from '../../app/core/model/price-list';
import { indexModels, NO_LINEUP } from '../../app/core/names';
import { refreshDoubtSentence } from '../../app/core/words/changes';
import { PRICE_ADDRESSES } from '../../app/report/edits/prices';
import { findMatchingBoard } from '../../app/report/edits/refresh';
import { keepPrices, keepUpdate, listLibrary, loadLibraryBoards, loadListPrices } from './library-store';

interface UpdateControls {
  /** Downloads and reads an address, or rejects with a message that is fit to show. */
  get: (address: string, onProgress: (progress: Progress) => void) => Promise<ImportedBoards>;
  getPrices: (address: string, onProgress: (progress: Progress) => void) => Promise<PriceList>;
  /** Aborting rejects with the signal's reason. The boards that were updated by then stay so. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** A transcription names its rows in its own way, so each takes the key of the publisher's row of that model and effort. */
function keyedAs(board: Board, held: Board): Board {
  const index = indexModels([...board.rows, ...held.rows].map(modelName), [], NO_LINEUP);
  const optionOf = (row: Row) => `${index.modelOf(modelName(row)).label} (${effortOfRow(row) ?? ''})`;
  const keys = new Map(board.rows.map((row) => [optionOf(row), row.key]));
  const kept = sameRows(held, board);
  const rows = held.rows.map((row) =>
    kept.has(row.key) ? row : { ...row, key: keys.get(optionOf(row)) ?? row.key },
  );
  return { ...held, rows };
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
  const before = mark.secondHand ? { ...held, board: keyedAs(board, held.board) } : held;
  const hasEveryRow = sameRows(before.board, board).size === held.board.rows.length;
  const expected = mark.secondHand ? ['otherKind', 'otherColumns', ...(hasEveryRow ? ['older'] : [])] : [];
  const doubts = refreshDoubts(before, { board, source }).filter(({ reason }) => !expected.includes(reason));
  if (doubts.length > 0)
    throw new Error(`The new file was not taken. ${doubts.map(refreshDoubtSentence).join(' ')}`);
  if (sameFigures(held.board, board) && board.date === held.board.date && !mark.secondHand) return null;
  const snapshot = { board: { ...board, name: held.board.name }, source };
  return librarySnapshot(snapshot, { ...mark, secondHand: false }, localDay(new Date()));
}

async function updatePrices(
  userFolder: string,
  { getPrices, signal, onProgress }: UpdateControls,
): Promise<LibraryUpdate> {
  const mark = { id: PRICES_ID, name: 'List prices' };
  try {
    const held = await loadListPrices(userFolder);
    const tell = ({ label }: Progress) => onProgress?.({ label: `${mark.name}: ${label}`, share: 1 });
    const next = updatedPrices(held, await getPrices(PRICE_ADDRESSES.LiteLLM, tell), localDay(new Date()));
    signal?.throwIfAborted();
    // The same prices are kept too, for their later date.
    await keepPrices(userFolder, next);
    return { ...mark, status: samePrices(held, next) ? 'unchanged' : 'updated' };
  } catch (error) {
    signal?.throwIfAborted();
    return { ...mark, status: 'failed', why: messageOf(error) };
  }
}

/** Gets the latest of every board, each address once, and then the list prices. What fails stays as it was. */
export async function updateLibrary(userFolder: string, controls: UpdateControls): Promise<LibraryUpdate[]> {
  const { get, signal, onProgress } = controls;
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
  return [...updates, await updatePrices(userFolder, controls)];
}

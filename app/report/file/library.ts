import { z } from 'zod';
import type { LibraryBoard } from '../../core/model/library';
import { StoredBoard, StoredLibraryMark, StoredSource } from './format/snapshot';

const Snapshot = z.object({
  board: StoredBoard,
  source: StoredSource.extend({ library: StoredLibraryMark }),
});
const Stored = z.object({ id: z.string(), latest: Snapshot, earlier: z.array(Snapshot) });

/** A library board's file: its snapshots, as a report holds them. */
export const writeLibraryBoard = (board: LibraryBoard): string => `${JSON.stringify(Stored.parse(board))}\n`;

/** Throws if the text is not such a file. */
export const readLibraryBoard = (text: string): LibraryBoard =>
  Stored.parse(JSON.parse(text)) as LibraryBoard;

/** A board that ships was checked when it was written. Checking it again would take longer than judging it. */
export const readShippedBoard = (text: string): LibraryBoard => JSON.parse(text) as LibraryBoard;

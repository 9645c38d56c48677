import { z } from 'zod';
import { LibraryMark, newestDay, type Row, Source } from './board';
import { type ReportBoard, Snapshot } from './board-entry';

/** What is known of one of the library's boards without loading it. */
export interface LibraryEntry extends LibraryMark {
  name: string;
  /** The catalog's id. */
  benchmark: string;
  rows: number;
  /** Where the figures were read. */
  source: string;
  /** As the board spells them. */
  models: string[];
  /** Those of them that have a cost a task. */
  priced: string[];
  /** Why an update that was kept for this board was passed over. */
  notice?: string;
}

const LibrarySnapshot = Snapshot.extend({ source: Source.extend({ library: LibraryMark }) });
export type LibrarySnapshot = z.infer<typeof LibrarySnapshot>;

export const LibraryBoard = z.object({
  id: z.string(),
  latest: LibrarySnapshot,
  /** Oldest first. */
  earlier: z.array(LibrarySnapshot),
});
export type LibraryBoard = z.infer<typeof LibraryBoard>;

/** Stands among the boards' ids for the list prices. */
export const PRICES_ID = 'list-prices';

/** What an update did to one board, or to the list prices. `why` is fit to show as it is. */
export type LibraryUpdate = { id: string; name: string } & (
  { status: 'updated' | 'unchanged' } | { status: 'failed'; why: string }
);

/** Marks a snapshot as the library's. An undated board takes the day on which it was obtained. */
export const librarySnapshot = (
  { board, source }: Snapshot,
  mark: Omit<LibraryMark, 'date'>,
  obtained: string,
): LibrarySnapshot => ({
  board,
  source: { ...source, library: { ...mark, date: newestDay(board) ?? obtained } },
});

const modelsOn = (rows: readonly Row[]) => [
  ...new Set(rows.flatMap(({ model, name, score }) => (score === null ? [] : (model ?? name)))),
];

export const libraryEntryOf = ({ board, source }: LibrarySnapshot): LibraryEntry => ({
  ...source.library,
  name: board.name,
  benchmark: board.benchmark ?? '',
  rows: board.rows.length,
  source: source.name,
  models: modelsOn(board.rows),
  priced: modelsOn(board.rows.filter(({ costPerTask }) => costPerTask !== null)),
});

/** The library's id for a report's board, if any of its snapshots came from there. */
export const libraryIdOf = ({ snapshots }: ReportBoard): string | null =>
  snapshots.find(({ source }) => source.library)?.source.library?.id ?? null;

import { listOf } from '../../base';
import type { DraftBoard } from './draft';

export const noteIf = (applies: boolean, note: string): string[] => (applies ? [note] : []);

/** A note that ends in a list of names; no note where the list is empty. */
export const listingNote = (intro: string, names: string[], most = 8): string[] =>
  names.length > 0 ? [`${intro}: ${listOf(names, most)}.`] : [];

/** Puts these notes before each board's own. */
export const withNotes = <Board extends DraftBoard>(boards: Board[], notes: string[]): Board[] =>
  boards.map((board) => ({ ...board, notes: [...notes, ...(board.notes ?? [])] }));

/** The note on FrontierCode's scores, from its own file or from Epoch's copy. */
export const RUBRIC =
  'The score is a weighted rubric out of 100, not a share of tasks passed, so it has no band.';

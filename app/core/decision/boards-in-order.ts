import { mayMeasureCoding } from '../catalog';
import type { BoardAnalysis } from '../findings/board';
import { passesOn } from '../method/compare/versus';
import type { BoardEntry } from '../model/board-entry';

/** A board with what was found on it. */
export interface JudgedBoard {
  entry: BoardEntry;
  board: BoardAnalysis;
}

export const isOfCode = ({ entry }: JudgedBoard): boolean => mayMeasureCoding(entry.facts, entry.board.name);

/** 0 for a board that carries over, 1 for the user's kind of work, 2 for the rest. */
export const nearnessOf = ({ board }: JudgedBoard): number =>
  board.verdict === 'shortlist' ? 0 : passesOn(board, 'kind') ? 1 : 2;

/** Bands that may be too narrow put nobody ahead. */
export const hasFirmBands = ({ board }: JudgedBoard): boolean =>
  !board.questions.some(({ checks }) =>
    checks.some(({ id, result }) => id === 'bands' && (result === 'unknown' || result === 'fail')),
  );

export const dateOf = ({ entry, board }: JudgedBoard): string | null =>
  board.extent?.newest?.day ?? entry.source.library?.date ?? null;

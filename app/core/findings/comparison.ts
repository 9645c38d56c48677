import type { WorkKind } from '../base';
import type { Benchmark } from '../catalog';
import type { BoardAnalysis } from './board';
import type { Finding } from './finding';

export interface JudgedBoard {
  result: BoardAnalysis;
  facts: Benchmark;
}

/** A model on one board: the key of the row that stands for it, or why there is none. */
export type ModelCell = { row: string; variants: number } | 'absent' | 'left-out';

/** The counts are of pieces of evidence: boards that transfer, with those that share their tasks as one. */
export interface ModelLine {
  model: string;
  current: boolean;
  /** One for each of the comparison's columns. */
  cells: ModelCell[];
  shortlistedOn: number;
  behindOn: number;
  /** Shortlisted on one board and behind on another with the same tasks. */
  splitOn: number;
  absentFrom: number;
}

/** How a board on which A is ahead differs from one on which it is behind. */
export interface FlipCauseFigures {
  kind: { ahead: WorkKind[]; behind: WorkKind[] };
  language: { ahead: string[]; behind: string[] };
  harness: { ahead: string | null; behind: string | null };
}
export type FlipCause = Finding<FlipCauseFigures>;

/** A is ahead of B on some boards and behind on others, each at the same effort throughout. */
export interface Flip {
  a: string;
  b: string;
  aEffort: string | null;
  bEffort: string | null;
  aheadOn: string[];
  behindOn: string[];
  findings: FlipCause[];
}

export interface BoardComparison {
  /** Board ids: those that transfer first. */
  columns: string[];
  /** The names of the boards in each piece of evidence. */
  evidence: string[][];
  models: ModelLine[];
  /** Models that the grid has no room for, where none were named. */
  unlisted: number;
  flips: Flip[];
  /** Pairs of models met on two boards or more at like settings; of those, the real flips, and the swaps within ties. */
  pairs: { compared: number; flipped: number; noise: number; complete: boolean };
}

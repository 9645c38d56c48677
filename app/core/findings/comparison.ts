import { z } from 'zod';
import type { WorkKind } from '../base';
import type { Benchmark } from '../catalog';
import type { BoardAnalysis } from './board';
import { finding, type Finding, names } from './finding';

export interface JudgedBoard {
  result: BoardAnalysis;
  facts: Benchmark;
}

/** A model on one board: the key of the row that stands for it, or why there is none. */
const ModelCell = z.union([
  z.object({ row: z.string(), variants: z.number() }),
  z.literal('absent'),
  z.literal('left-out'),
]);
export type ModelCell = z.infer<typeof ModelCell>;

/** The counts are of pieces of evidence: boards that transfer, with those that share their tasks as one. */
const ModelLine = z.object({
  model: z.string(),
  current: z.boolean(),
  /** One for each of the comparison's columns. */
  cells: z.array(ModelCell),
  shortlistedOn: z.number(),
  behindOn: z.number(),
  /** Shortlisted on one board and behind on another with the same tasks. */
  splitOn: z.number(),
  absentFrom: z.number(),
});
export type ModelLine = z.infer<typeof ModelLine>;

/** How a board on which A is ahead differs from one on which it is behind. */
export interface FlipCauseFigures {
  kind: { ahead: WorkKind[]; behind: WorkKind[] };
  language: { ahead: string[]; behind: string[] };
  harness: { ahead: string | null; behind: string | null };
}
export type FlipCause = Finding<FlipCauseFigures>;

/** A is ahead of B on some boards and behind on others, each at the same effort throughout. */
export const Flip = z.object({
  a: z.string(),
  b: z.string(),
  aEffort: z.string().nullable(),
  bEffort: z.string().nullable(),
  aheadOn: names,
  behindOn: names,
  findings: z.array(finding<FlipCause>()),
});
export type Flip = z.infer<typeof Flip>;

export const BoardComparison = z.object({
  /** Board ids: those that transfer first. */
  columns: names,
  /** The names of the boards in each piece of evidence. */
  evidence: z.array(names),
  models: z.array(ModelLine),
  /** Models that the grid has no room for, where none were named. */
  unlisted: z.number(),
  flips: z.array(Flip),
  /** Pairs of models met on two boards or more at like settings; of those, the real flips, and the swaps within ties. */
  pairs: z.object({ compared: z.number(), flipped: z.number(), noise: z.number(), complete: z.boolean() }),
});
export type BoardComparison = z.infer<typeof BoardComparison>;

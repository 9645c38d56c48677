import { z } from 'zod';
import { nonNegative, SizeMix, WorkKind } from '../base';

export const Instrument = z.enum([
  'frozen-tasks',
  'rolling-tasks',
  'votes',
  'live-signals',
  'blend',
  'usage',
]);
export type Instrument = z.infer<typeof Instrument>;

/** `percent` is a rate of success over tasks; a percentage of anything else is `points`. */
export const Unit = z.enum(['percent', 'rating', 'points', 'tokens']);
export type Unit = z.infer<typeof Unit>;

/** What a published ± stands for. A `range` (least to most over runs) is no interval. */
export const SpreadMeaning = z.enum(['95', '90', 'standard-error', 'range']);
export type SpreadMeaning = z.infer<typeof SpreadMeaning>;

export const Basis = z.enum(['computed', 'primary', 'second-hand', 'inferred', 'user']);
export type Basis = z.infer<typeof Basis>;

export const Citation = z.object({ source: z.string(), basis: Basis });
export type Citation = z.infer<typeof Citation>;

/** A fact with its source; null where it is not known. */
const fact = <T extends z.ZodType>(value: T) => Citation.extend({ value }).nullable();
export type Fact<T> = (Citation & { value: T }) | null;

export const NOT_APPLICABLE = 'not-applicable';
const orNotApplicable = <T extends z.ZodType>(value: T) => z.union([value, z.literal(NOT_APPLICABLE)]);

export const Benchmark = z.object({
  /** Includes the version wherever there are several: "terminal-bench-2.0". */
  id: z.string(),
  name: z.string(),
  /** What the number is, as a noun phrase without a count: "issues resolved". */
  measures: z.string(),
  /** The heading of the score column: "Resolved". */
  scoreLabel: z.string(),
  unit: Unit.nullable(),
  /** Benchmarks drawn from the same tasks share this, and count as one piece of evidence. */
  taskFamily: z.string(),
  instrument: fact(Instrument),
  blendParts: fact(z.array(z.string())),
  kinds: fact(z.array(WorkKind).min(1)),
  tasks: fact(orNotApplicable(z.int().positive())),
  /** Tasks (or any other weights) by Linguist's name for the language. */
  languages: fact(orNotApplicable(z.record(z.string(), nonNegative))),
  /** Tasks by size bin. */
  sizes: fact(orNotApplicable(SizeMix)),
  medianLines: fact(z.number()),
  gradedByTests: fact(z.boolean()),
  /** The one harness that runs every row, where there is one. Boards with no agent at all: not applicable. */
  harness: fact(z.string()),
  /** The attempts that the headline allows on every row, where that is fixed. */
  attempts: fact(orNotApplicable(z.int().positive())),
  /** True where a later attempt sees why the earlier one failed. */
  retries: fact(z.boolean()),
  /** The runs averaged into each row. */
  runs: fact(orNotApplicable(z.int().positive())),
  runBy: fact(z.enum(['maintainers', 'submitters', 'both'])),
  /** Whether the scored tasks include a part that is kept private. */
  heldOut: fact(orNotApplicable(z.boolean())),
  /** When the tasks, not the board, became public: YYYY, YYYY-MM or YYYY-MM-DD. */
  publicSince: fact(z.string()),
  /** The board's own ±, and whether it allows for the draw of tasks or only for reruns. */
  spread: fact(z.object({ meaning: SpreadMeaning, coversTasks: z.boolean().nullable() })),
  /** Weightiest first. `summary` is a clause for a headline; `finding` is whole sentences with the figures. `isLeak` marks tasks that reached training data. */
  defects: z.array(
    Citation.extend({ summary: z.string(), finding: z.string(), isLeak: z.literal(true).optional() }),
  ),
  /** Set where each model ran in an agent of its own, and the rows do not name them. */
  mixesAgents: z.literal(true).optional(),
  /** Other sourced facts that a reader should know, as whole sentences. */
  remarks: z.array(Citation.extend({ text: z.string() })),
});
export type Benchmark = z.infer<typeof Benchmark>;

/** The value of a fact that is known and applies; otherwise null. */
export function valueOf<T>(known: Fact<T>): Exclude<T, typeof NOT_APPLICABLE> | null {
  return known === null || known.value === NOT_APPLICABLE
    ? null
    : (known.value as Exclude<T, typeof NOT_APPLICABLE>);
}

export const doesNotApply = (known: Fact<unknown>): boolean => known?.value === NOT_APPLICABLE;

/** The starting point for a catalog entry, and all that can be said of a table that nobody has identified. */
export const UNKNOWN_BENCHMARK: Benchmark = {
  id: '',
  name: '',
  measures: 'scores',
  scoreLabel: 'Score',
  unit: null,
  taskFamily: '',
  instrument: null,
  blendParts: null,
  kinds: null,
  tasks: null,
  languages: null,
  sizes: null,
  medianLines: null,
  gradedByTests: null,
  harness: null,
  attempts: null,
  retries: null,
  runs: null,
  runBy: null,
  heldOut: null,
  publicSince: null,
  spread: null,
  defects: [],
  remarks: [],
};

import { z } from 'zod';
import { Bounds } from './finding';

/** Two rows on the tasks that both ran. Margins are points, A minus B. */
export const PairTest = z.object({
  tasks: z.number(),
  /** Whole outcomes only; null where tasks were attempted several times. */
  outcomes: z.object({ both: z.number(), won: z.number(), lost: z.number(), neither: z.number() }).nullable(),
  margin: z.number(),
  /** For this pair alone, so it may exclude zero where `separated` is false. */
  interval: Bounds,
  /** Exact McNemar; with fractional rates, the interval's t test. */
  p: z.number(),
  /** Whether Holm's correction over all the board's pairs tells the two apart. */
  separated: z.boolean(),
  /** How many pairs that is. */
  boardPairs: z.number(),
  /** Largest first. Empty where the tasks' repositories are not known. */
  repositories: z.array(
    z.object({ name: z.string(), tasks: z.number(), margin: z.number(), interval: Bounds }),
  ),
  /** The range to expect in a repository that the board never saw; null with under five, or if none varies. */
  nextRepository: z.object({ range: Bounds, tau: z.number() }).nullable(),
});
export type PairTest = z.infer<typeof PairTest>;

import { z } from 'zod';
import { Unit } from '../catalog';
import { Bounds, figure, names, prose } from './finding';

/** The 95% interval of a score, in the score's unit. */
export const Band = Bounds.extend({
  from: z.enum(['tasks', 'repeats', 'one-task', 'published']),
  /** The publisher's own interval, where it is narrower than the draw of tasks allows. */
  published: Bounds.nullable(),
});
export type Band = z.infer<typeof Band>;

/** A candidate's place on its board. The ranks and `shortlisted` are null where it has no band. */
export const Standing = z.object({
  key: z.string(),
  name: z.string(),
  /** The model's label, the same on every board. */
  model: z.string(),
  effort: z.string().nullable(),
  /** Its effort is the one that the user gave for its model, or else for today's. */
  atStatedEffort: z.literal(true).optional(),
  /** Its model is named, but another of its rows stands for the option. It is shown, and decides nothing. */
  otherSetting: z.literal(true).optional(),
  attempts: z.string().nullable(),
  /** Whether the user named its model. */
  named: z.boolean(),
  score: figure,
  /** The board's own figure, where the score judged is another: a first try, or some tasks only. */
  publishedScore: figure,
  band: Band.nullable(),
  firstTry: z.object({ score: z.number() }).nullable(),
  tasks: figure,
  harness: z.string().nullable(),
  bestRank: figure,
  worstRank: figure,
  shortlisted: z.boolean().nullable(),
  current: z.boolean(),
  costPerTask: figure,
  costPerSuccess: figure,
  onFrontier: z.boolean().nullable(),
  /** Where the row is shown against its other standing: whether this is the matched one, and its score in the other. */
  view: z.object({ matched: z.boolean(), otherScore: figure }).optional(),
});
export type Standing = z.infer<typeof Standing>;

export const Scale = z.object({
  unit: Unit,
  higherIsBetter: z.boolean(),
  label: prose,
  /** For points that are written as percent. */
  percentSign: z.literal(true).optional(),
});
export type Scale = z.infer<typeof Scale>;

/** How the row in use today stands. */
export interface InUse {
  name: string;
  /** The names of the candidates that are ahead of it; null where it has no band. */
  ahead: string[] | null;
  allBanded: boolean;
}

const Dimension = z.enum(['language', 'size']);
export type Dimension = z.infer<typeof Dimension>;

/** The tasks that are like the user's work. Where rows differ, the counts are the smallest. */
const MatchBasis = z.object({
  by: z.array(Dimension),
  /** The share of the user's work that has enough tasks like it. */
  covered: z.number(),
  effectiveTasks: z.number(),
  /** The tasks that carry any weight, and their languages. */
  tasks: z.number(),
  languages: names,
});
export type MatchBasis = z.infer<typeof MatchBasis>;

/** The board reweighted to the user's work. */
export const Matching = MatchBasis.extend({
  /** Whether the verdict and the board's `rows` rest on it. */
  judged: z.boolean(),
  /** The standing that was not judged, best first. */
  otherRows: z.array(Standing),
});
export type Matching = z.infer<typeof Matching>;

/** One model's worst and best score over the harnesses that it ran in. */
export const HarnessEffect = z.object({
  model: z.string(),
  harnesses: z.number(),
  lowest: z.object({ harness: z.string(), score: z.number() }),
  highest: z.object({ harness: z.string(), score: z.number() }),
});
export type HarnessEffect = z.infer<typeof HarnessEffect>;

/** The day of the newest candidate. */
export const Newest = z.object({
  day: z.string(),
  /** False where the board has a newer row that is not a candidate. */
  ofBoard: z.boolean(),
});
export type Newest = z.infer<typeof Newest>;

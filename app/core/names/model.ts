import { z } from 'zod';
import { twoNames } from '../base';

/** What the user said about which names are one model. It overrides every rule. */
const NameChoices = z.object({
  /** These two names are one model. */
  merges: z.array(twoNames),
  /** This name is a model of its own. */
  splits: z.array(z.string()),
  /** These two were offered as a match, and are not one. */
  refused: z.array(twoNames),
});
export type NameChoices = z.infer<typeof NameChoices>;

/** The models that the user is considering. With none named, every row is a candidate. */
export const Lineup = NameChoices.extend({ named: z.array(z.string()), current: z.string().nullable() });
export type Lineup = z.infer<typeof Lineup>;

export const NO_LINEUP: Lineup = { named: [], current: null, merges: [], splits: [], refused: [] };

export interface Model {
  /** Unique in its index: the name that the user typed, else a readable one without effort or harness. */
  label: string;
  /** Every spelling that was found for it. */
  names: string[];
}

/** Two names that may be one model. It is offered, never applied. */
export interface DoubtfulMatch {
  a: string;
  b: string;
  /** A short sentence: "One is dated and the other is not." */
  reason: string;
}

export interface ModelIndex {
  models: Model[];
  /** A name that was not indexed is a model of its own. */
  modelOf: (name: string) => Model;
  /** The indexed model that any spelling stands for, by the rules. Slow for a name that was not indexed. */
  find: (name: string) => Model | null;
  /** The names in a list that the user typed, with commas between them. */
  namesIn: (text: string) => string[];
  /** Worked out on first use. */
  doubts: () => DoubtfulMatch[];
}

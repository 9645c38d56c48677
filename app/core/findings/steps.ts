import { z } from 'zod';
import { Filters } from '../model/board-entry';
import type { HistoryDoubt } from '../profile';
import { finding, type Finding, type NoFigures } from './finding';

/** Something to do about a result, which the window offers as one click. */
export const Action = z.discriminatedUnion('type', [
  z.object({ type: z.literal('find-benchmark'), benchmark: z.string() }),
  z.object({ type: z.literal('filter'), filters: Filters }),
  /** `pair` is the baseline and the challenger that the step names. */
  z.object({ type: z.literal('plan-trial'), pair: z.tuple([z.string(), z.string()]).optional() }),
  z.object({ type: z.enum(['describe-work', 'describe-board', 'add-board', 'all-candidates']) }),
]);
export type Action = z.infer<typeof Action>;

export type ProfileGap = 'languages' | 'sizes' | 'tests';

export interface StepFigures {
  'identify-board': NoFigures;
  'describe-tasks': NoFigures;
  'count-tasks': NoFigures;
  'count-tasks-or-confirm-spread': NoFigures;
  'date-board': NoFigures;
  'describe-work': NoFigures;
  'complete-profile': { missing: ProfileGap };
  'settle-profile': { doubt: HistoryDoubt };
  /** `newHarness` is the harness that the filter keeps, unless it is kept already. */
  'like-for-like': { rows: number; filters: Filters; newHarness: string | null };
  'pick-candidates': NoFigures;
  'name-another-model': NoFigures;
  'board-with-more-models': NoFigures;
  'newer-copy': NoFigures;
  'better-shaped': { name: string; languageOverlap: number };
  'results-by-language': { name: string; languageOverlap: number };
  'nearest-in-language': { name: string; languageOverlap: number };
  /** `telling` is whether this board's order is a reason to try anyone. Only then is the decision's pair named. */
  trial: { telling: boolean; pair: [string, string] | null };
}

export const NextStep = z.object({
  /** Null in results that were saved as sentences only. */
  advice: finding<Finding<StepFigures>>().nullable(),
  action: Action.nullable(),
});
export type NextStep = z.infer<typeof NextStep>;

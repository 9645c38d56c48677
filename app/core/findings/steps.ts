import type { Filters } from '../model/board-entry';
import type { HistoryDoubt } from '../profile';
import type { Finding, NoFigures } from './finding';

/** Something to do about a result, which the window offers as one click. */
export type Action =
  | { type: 'find-benchmark'; benchmark: string }
  | { type: 'filter'; filters: Filters }
  /** `pair` is the baseline and the challenger that the step names. */
  | { type: 'plan-trial'; pair?: [string, string] }
  | { type: 'describe-work' | 'describe-board' | 'add-board' | 'all-candidates' };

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

export interface NextStep {
  /** Null in results that were saved as sentences only. */
  advice: Finding<StepFigures> | null;
  action: Action | null;
}

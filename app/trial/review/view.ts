// All that the window learns of a review.
import type { Judgement } from '../attempts/attempt';
import type { TaskDetails } from '../plan/plan';
import type { DiffFile } from './diff-file';
import type { Mark } from './record';

export const TASKS_AT_A_TIME = 10;

export interface BlindTask {
  /** Its place in the whole review. Its id would lead to the grid of who passed it. */
  place: number;
  details: TaskDetails;
  patches: (Mark & { files: DiffFile[] })[];
}

export type ReviewView =
  | { state: 'open'; tasks: BlindTask[] }
  /** `left` counts the tasks that have a passing patch and were not reviewed. */
  | { state: 'done'; judgements: Judgement[]; left: number }
  /** The folder is not that of the report's run. */
  | { state: 'no-run' }
  /** The baseline's kept runs were not found. A review that has begun with them cannot go on. */
  | { state: 'no-kept-run'; mayGoOn: boolean };

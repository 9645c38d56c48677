import type { MemoChoices } from '../brief/memo';

/** What the author chose to include. A trial's tasks are a choice too, which the report keeps. */
export interface Sharing extends MemoChoices {
  /** The rows of the author's own boards that are no candidates. */
  rows: boolean;
  /** Each closed round's whole report, and not only its record. */
  rounds: boolean;
}

export const NOTHING_MORE: Sharing = { appendix: false, rows: false, rounds: false };

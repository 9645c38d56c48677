import record from '../../../assets/race-record.json' with { type: 'json' };
import type { RaceResult } from './race';

interface EndingRecord {
  races: number;
  /** For `clear` and `leans`, the races that moved to a dearer option. For the others, those that missed a cheaper one. */
  wrong: number;
  /** The dollars a task that the best option would have saved over the one chosen, on average. */
  missedPerTask: number;
}

/** How races ended when `npm run calibrate` replayed them on public results. `savingTaken` is a share of what was on offer. */
export const RACE_RECORD: {
  races: number;
  failureCost: number;
  savingTaken: number;
  endings: Record<RaceResult['ending'], EndingRecord>;
} = record;

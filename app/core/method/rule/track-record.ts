import type { BoardAnalysis } from '../../findings/board';
import type { TrackRecord } from '../../findings/decision';
import type { Intent } from '../../profile';
import { sameHarness } from './candidates';
import record from '../../../../assets/track-record.json' with { type: 'json' };

/** The line that fits this board and the user's harness. A harness that is not stated counts as another. */
export function trackRecordFor({ questions, rows }: BoardAnalysis, { harness }: Intent): TrackRecord {
  const sameWork = questions.some(({ id, result }) => id === 'shape' && result === 'pass');
  const atHome = rows.length > 0 && rows.every((row) => sameHarness(row.harness, harness));
  const ends = { best: record.sameWork, worst: record.otherWorkAndHarness };
  if (sameWork)
    return atHome
      ? { fit: 'same-work', measured: record.sameWork, ...ends }
      : { fit: 'other-harness', measured: null, ...ends };
  return atHome
    ? { fit: 'other-work', measured: record.otherWork, ...ends }
    : { fit: 'other-work-and-harness', measured: record.otherWorkAndHarness, ...ends };
}

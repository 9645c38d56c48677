import { countInWords, formatCount, formatShare, plural, sentences } from '../base';
import { mayMeasureCoding } from '../catalog';
import type { BoardAnalysis } from '../findings/board';
import type { Reversals, TrackRecord } from '../findings/decision';
import { countsSuccesses } from '../method/cost/cost';
import { trackRecordFor } from '../method/rule/track-record';
import type { BoardEntry } from '../model/board-entry';
import type { Intent } from '../profile';

const shareOf = ({ claims, reversed }: Reversals) => reversed / claims;

/** "one time in five". */
const howOften = (record: Reversals) => `one time in ${countInWords(Math.round(1 / shareOf(record)))}`;

const CHANGED: Record<TrackRecord['fit'], string> = {
  'same-work': 'in an unseen repository, on the same kind of work and in the same agent',
  'other-work': 'on other coding work in the same agent',
  'other-work-and-harness': 'when both the work and the agent changed',
  'other-harness': '',
};

/** How often leads with their bands apart have failed, on the line that fits. */
function trackRecordWords({ fit, measured, best, worst }: TrackRecord) {
  const limit = 'These rates describe public boards, not the odds for one pair.';
  if (!measured)
    return {
      text: `Clear leads were reversed between ${formatShare(shareOf(best))} and ${formatShare(shareOf(worst))} of the time. Work like yours in another agent has not been measured.`,
      note: `The low end is the same work and agent; the high end, neither. ${limit}`,
    };
  return {
    text: `Clear leads were reversed about ${howOften(measured)} ${CHANGED[fit]}.`,
    note: sentences(
      `${formatCount(measured.reversed)} of ${plural(measured.claims, 'lead')}${fit === 'same-work' ? '' : `; ${formatShare(shareOf(best))} on the same work and agent`}.`,
      limit,
    ),
  };
}

/**
 * The line under a board's verdict, and its limits. It names the board, so that a memo never says it twice.
 * Null without a clear lead, and for votes, ratings and other work than code, which have no track record.
 */
export function boardTrackRecord(board: BoardAnalysis, { facts }: BoardEntry, intent: Intent) {
  const hasLead = board.rows.some(({ shortlisted }) => shortlisted === false);
  if (!hasLead || !countsSuccesses(board) || !mayMeasureCoding(facts, board.name)) return null;
  const record = trackRecordFor(board, intent);
  const { fit, measured, best, worst } = record;
  const rate = measured
    ? `${formatShare(shareOf(measured))} of the time ${CHANGED[fit]}`
    : `${formatShare(shareOf(best))} to ${formatShare(shareOf(worst))} of the time; your agent is not known to be the board’s`;
  return {
    line: `Track record for ${board.name}: on public boards, clear leads were reversed ${rate}.`,
    limits: sentences(
      trackRecordWords(record).note,
      'They come from a few boards, whose pairs share rows, and differ widely from one board to the next.',
    ),
  };
}

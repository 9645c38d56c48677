import { formatCount, formatShare, plural, sentences } from '../base';
import { mayMeasureCoding } from '../catalog';
import type { BoardAnalysis } from '../findings/board';
import type { Reversals, TrackRecord } from '../findings/decision';
import { countsSuccesses } from '../method/cost/cost';
import { trackRecordFor } from '../method/rule/track-record';
import type { BoardEntry } from '../model/board-entry';
import type { Intent } from '../profile';

const shareOf = ({ claims, reversed }: Reversals) => reversed / claims;

const CHANGED: Record<TrackRecord['fit'], string> = {
  'same-work': 'in an unseen repository, on the same kind of work and in the same agent',
  'other-work': 'on other coding work in the same agent',
  'other-work-and-harness': 'when both the work and the agent changed',
  'other-harness': '',
};

function limitsOf({ fit, measured, best }: TrackRecord): string {
  return sentences(
    measured
      ? `${formatCount(measured.reversed)} of ${plural(measured.claims, 'lead')}${fit === 'same-work' ? '' : `; ${formatShare(shareOf(best))} on the same work and agent`}.`
      : 'The low end is the same work and agent; the high end, neither.',
    'These rates describe public boards, not the odds for one pair.',
    'They come from a few boards, whose pairs share rows, and differ widely from one board to the next.',
  );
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
    limits: limitsOf(record),
  };
}

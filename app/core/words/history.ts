import { formatCount, listNames, listOf, plural, sentences, verb } from '../base';
import type { Scale } from '../findings/standing';
import type { HistoryStep, ScoreChange } from '../method/refresh/history';
import { formatScore } from './scores';

const MOST_NAMED = 3;

const movesOf = (moves: readonly ScoreChange[], scale: Scale) =>
  listOf(
    moves.map(
      ({ name, from, to }) =>
        `${name} (${formatScore(from.score, scale)} to ${formatScore(to.score, scale)})`,
    ),
    MOST_NAMED,
  );

/** Names only the scores that moved outside their old bands. */
export function movedWords({ moved }: HistoryStep, scale: Scale): string {
  const [real, noise, unknown] = [false, true, null].map((kind) =>
    moved.filter((move) => move.noise === kind),
  );
  return sentences(
    !!real?.length && `Regraded or rerun, with bands now apart from the old: ${movesOf(real, scale)}.`,
    !!noise?.length &&
      `${plural(noise.length, 'score')} moved within ${verb(noise, 'its band', 'their bands')}, which is noise.`,
    !!unknown?.length && `Moved, with no bands to judge by: ${movesOf(unknown, scale)}.`,
  );
}

export const stepWords = (step: HistoryStep, scale: Scale): string =>
  sentences(
    step.added.length > 0 &&
      `${plural(step.added.length, 'row')} added: ${listNames(step.added, MOST_NAMED)}.`,
    step.removed.length > 0 &&
      `${formatCount(step.removed.length)} removed: ${listNames(step.removed, MOST_NAMED)}.`,
    movedWords(step, scale) || 'No score moved.',
  );

export function historyTitle(steps: readonly HistoryStep[]): string {
  const moves = steps.flatMap(({ moved }) => moved);
  const real = moves.filter(({ noise }) => noise === false).length;
  const over = `Over ${plural(steps.length + 1, 'snapshot')}`;
  if (real > 0) return `${over}, ${plural(real, 'score')} moved by more than noise`;
  if (moves.length === 0) return `${over}, no listed score moved`;
  return moves.every(({ noise }) => noise)
    ? `${over}, scores moved only within their bands`
    : `${over}, ${plural(moves.length, 'score')} moved`;
}

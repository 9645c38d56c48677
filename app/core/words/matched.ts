import { formatShare, listOf, plural } from '../base';
import type { BoardAnalysis } from '../findings/board';
import type { Dimension, MatchBasis } from '../findings/standing';

export const VIEW_NAMES = { published: 'As published', matched: 'On work like yours' };

const yourMix = (by: readonly Dimension[]): string =>
  `your ${listOf(by.map((each) => (each === 'language' ? 'languages' : 'change sizes')))}`;

/** Rounded down, so that it never seems to reach a threshold that it missed. */
export const effectiveWords = (count: number): string => plural(Math.floor(count + 1e-9), 'effective task');

/** "218 Go tasks, weighted to your languages and change sizes (95% of your work covered, 180 effective tasks)". */
export function basisWords(match: MatchBasis): string {
  const { by, covered, effectiveTasks, tasks, languages } = match;
  const noun = languages.length > 0 && languages.length <= 3 ? `${listOf(languages)} task` : 'task';
  return `${plural(tasks, noun)}, weighted to ${yourMix(by)} (${formatShare(covered)} of your work covered, ${effectiveWords(effectiveTasks)})`;
}

/** Which view a chart or table of the judged rows shows; empty where the board has only one. */
export function judgedViewWords({ matching }: Pick<BoardAnalysis, 'matching'>): string {
  if (!matching) return '';
  return matching.judged
    ? `Scores are on work like yours: ${basisWords(matching)}.`
    : 'Scores are not weighted to your work.';
}

import { formatCount } from '../../core/base';
import type { TrialAnalysis } from '../../trial/findings/analysis';
import {
  bandWords,
  REVIEW_METHOD,
  REVIEW_TITLE,
  shareWords,
  unreviewedWords,
} from '../../trial/words/review';
import { type Block, blocks, heading, text } from './blocks';

/** What the blind review found, under its heading. Nothing until one is done. */
export function mergeBlocks({ review, candidates }: Pick<TrialAnalysis, 'review' | 'candidates'>): Block[] {
  if (!review) return [];
  const others = candidates.filter(({ name }) => !review.some((each) => each.name === name));
  return blocks(
    heading(REVIEW_TITLE),
    {
      type: 'table',
      head: ['Candidate', 'Reviewed', 'Accepted', 'Share', '95% band', 'Minutes a review'],
      rows: review.map((each) => [
        each.name,
        formatCount(each.reviewed),
        formatCount(each.accepted),
        shareWords(each),
        bandWords(each),
        each.minutes < 0.05 ? 'under 0.1' : each.minutes.toFixed(1),
      ]),
      numeric: [1, 2, 3, 4, 5],
    },
    others.length > 0 && text(unreviewedWords(others)),
    text(REVIEW_METHOD, 'muted'),
  );
}

// What a blind review of passing patches found, in words.
import { formatCount, listNames, listOf, plural, sentences } from '../../core/base';
import type { ReviewResult } from '../../core/findings/trial-summary';
import { liesAbove } from '../../core/stats';

type Review = readonly ReviewResult[] | undefined;

export const REVIEW_TITLE = 'Would we merge it?';

/** Reading times vary so much that a smaller difference than both of these is not worth a sentence. */
const SLOWER = { times: 1.25, minutes: 0.5 };

export const REVIEW_METHOD =
  'Passing patches were judged without their authors’ names, one from each option at a task. The review does not change the verdict.';

export const unreviewedWords = (others: readonly { name: string }[]): string =>
  `The review held no passing patch from ${listNames(others, 5, 'or')}.`;

export const shareWords = ({ share }: ReviewResult): string => `${Math.round(share)}%`;
export const bandWords = ({ band }: ReviewResult): string =>
  `${Math.round(band.low)}–${Math.round(band.high)}%`;
const countWords = ({ accepted, reviewed }: ReviewResult) =>
  `${formatCount(accepted)} of ${formatCount(reviewed)}`;

export const timeWords = (minutes: number): string =>
  minutes < 1
    ? plural(Math.max(1, Math.round(minutes * 60)), 'second')
    : plural(Number(minutes.toFixed(1)), 'minute');

/** The card beside a trial's ending. `winner` is the option that the ending favours, if there is one. */
export function reviewCard(
  review: Review,
  winner?: string | null,
): { title: string; figure: string; sentence: string } {
  const own = review?.find(({ name }) => name === winner) ?? review?.[0];
  if (!review || !own)
    return {
      title: REVIEW_TITLE,
      figure: 'not yet reviewed',
      sentence: 'A patch can pass its tests and still be turned down. Review ten tasks without the names.',
    };
  const others = review.filter((other) => other !== own);
  const against = listOf(others.map((other) => `${countWords(other)} for ${other.name}`));
  const isChance = others.every(({ band }) => !liesAbove(band, own.band) && !liesAbove(own.band, band));
  return {
    title: REVIEW_TITLE,
    figure: `${countWords(own)} accepted`,
    sentence: sentences(
      `That is for ${own.name}${against && `, against ${against}`}.`,
      others.length > 0 && isChance && 'So few patches cannot tell them apart.',
    ),
  };
}

/**
 * The sentence for page 1, or null if the review holds nothing against the winner. Among several options, one
 * will beat the winner by chance, so any but `today` counts only when its band lies above the winner's.
 */
export function reviewCaveat(review: Review, winner: string | null, today?: string | null): string | null {
  const own = review?.find(({ name }) => name === winner);
  if (!review || !own) return null;
  const others = review.filter((other) => other !== own);
  const usual = others.filter(({ name }) => name === today);
  const rivals = usual.length > 0 ? usual : others;
  const [preferred] = others
    .filter((other) => (rivals.includes(other) ? other.share > own.share : liesAbove(other.band, own.band)))
    .sort((a, b) => b.share - a.share);
  const [quicker] = rivals
    .filter(({ minutes }) => own.minutes > Math.max(SLOWER.times * minutes, minutes + SLOWER.minutes))
    .sort((a, b) => a.minutes - b.minutes);
  const slower =
    quicker &&
    `took ${timeWords(own.minutes)} each, against ${timeWords(quicker.minutes)} for ${quicker.name}`;
  if (!preferred) return slower ? `In a blind review, the passing patches of ${own.name} ${slower}.` : null;
  const doubt = liesAbove(preferred.band, own.band) ? '' : ' (too few to rule out chance)';
  return `In a blind review, we would merge ${countWords(own)} passing patches from ${own.name}, against ${countWords(preferred)} from ${preferred.name}${doubt}${slower ? `; they ${slower}` : ''}.`;
}

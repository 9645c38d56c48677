import { capitalise, formatCount, formatShare, listOf, plural, sentences } from '../base';
import type { GistFigures, LanguageFit, ShapeFigures, Weighting, WeightingFigures } from '../findings/checks';
import type { Dimension } from '../findings/standing';
import { DOUBT_CAUSES } from '../profile';
import { type FindingWords, KIND_WORDS, kindWords, PROFILE_GAP_WORDS, siblingWords } from './board-terms';
import { basisWords, effectiveWords } from './matched';
import { formatShareAgainst, formatThreshold } from './thresholds';
import { wordBy, type Wording } from './wording';

export function shapeSummary({
  kinds,
  languages,
  languageOverlap,
  sizeOverlap,
}: GistFigures['work']): string {
  const within = languages
    ? `, in ${languages.length > 3 ? plural(languages.length, 'language') : listOf(languages)}`
    : '';
  const about = kinds ? `${capitalise(kindWords(kinds))}${within}.` : 'Work of a kind that is not known.';
  const overlaps = [
    languageOverlap !== null && `languages overlap yours by ${formatShare(languageOverlap)}`,
    sizeOverlap !== null &&
      `change sizes ${languageOverlap === null ? 'overlap yours ' : ''}by ${formatShare(sizeOverlap)}`,
  ].filter(Boolean);
  return overlaps.length > 0 ? `${about} ${capitalise(overlaps.join(', '))}.` : about;
}

const cannotFix = (why: string) => `Weighting the board to your work cannot fix this: ${why}.`;

const weightingWording = (dimension: Dimension): Wording<WeightingFigures> => ({
  rescued: (basis) => `So the margin is judged on ${basisWords(basis)}.`,
  'no-breakdown': () => cannotFix(`the results are not broken down by ${dimension}`),
  'no-like-tasks': ({ leastTasks }) => cannotFix(`no part of your work has ${leastTasks} tasks like it here`),
  'covers-too-little': ({ covered, needed }) =>
    cannotFix(
      `tasks like yours cover ${formatShareAgainst(covered, needed)} of your work, and ${formatThreshold('matchedCover', needed)} is needed`,
    ),
  'too-few-tasks': ({ effectiveTasks, needed }) =>
    cannotFix(`it leaves ${effectiveWords(effectiveTasks)}, and ${needed} are needed`),
});

function withWeighting(words: FindingWords, weighting: Weighting | null, dimension: Dimension): FindingWords {
  if (!weighting) return words;
  const outcome = wordBy(weightingWording(dimension), weighting);
  const text = `${words.text} ${outcome}`;
  const subject = dimension === 'language' ? 'mix of languages is' : 'change sizes are';
  return weighting.reason === 'rescued'
    ? { ...words, text, brief: `Its ${subject} not yours, so it is judged on the tasks like yours.` }
    : { ...words, text, rest: words.rest && `${words.rest} ${outcome}` };
}

function languageWords(fit: LanguageFit, tag: string): FindingWords {
  const gap =
    fit.lacked.length > 0
      ? `${capitalise(formatShare(fit.lacking))} of your work is in ${listOf(fit.lacked.flat(), 2)}, which the board lacks.`
      : 'The board lacks none of your languages.';
  const share = formatShareAgainst(fit.overlap, fit.passesFrom);
  const mix = `The board is in ${listOf(fit.boardLanguages, 3)}; its mix overlaps yours by ${share}.`;
  if (fit.scarce) {
    const { share: yours, languages, tasks, needed } = fit.scarce;
    const few = `${capitalise(formatShare(yours))} of your work is in ${listOf(languages, 2)}, where the board has only ${plural(tasks, 'task')} of the ${formatCount(needed)} needed.`;
    const words = { text: `${mix} ${few}`, brief: few, rest: mix, tag: 'too few tasks in your languages' };
    return withWeighting(words, fit.weighting, 'language');
  }
  const text = `${mix} ${gap}`;
  const brief = fit.lacksMuch ? gap : `Its language mix overlaps yours by ${share}.`;
  return withWeighting(
    { text, brief, rest: fit.lacksMuch ? mix : undefined, tag },
    fit.weighting,
    'language',
  );
}

const UNDESCRIBED = {
  kinds: 'kind of work is',
  languages: 'languages are',
  sizes: 'change sizes are',
  grading: 'way of grading is',
};

export const SHAPE_WORDING: Wording<ShapeFigures, FindingWords> = {
  'no-profile': () => ({
    text: 'There is no profile of your work to compare with yet.',
    tag: 'your work is not described',
  }),
  'profile-incomplete': ({ missing }) => ({
    text: `Your profile does not say ${PROFILE_GAP_WORDS[missing]}.`,
    tag: 'your profile is incomplete',
  }),
  'profile-doubtful': ({ figure, doubt }) => ({
    text: `Your ${figure === 'sizes' ? 'change sizes are' : 'share of changes with tests is'} doubtful: ${DOUBT_CAUSES[doubt]}.`,
    tag: 'your profile is doubtful',
  }),
  'board-undescribed': ({ missing }) => ({
    text: `The board’s ${UNDESCRIBED[missing]} not known.`,
    tag: 'too little known of its tasks',
  }),

  'wanted-work': ({ kinds }) => ({
    text: `The board is about ${kindWords(kinds)}, which you would hand over.`,
  }),
  'other-work': ({ kinds, unwanted, yours }) => {
    const inShort = kinds.map((kind) => KIND_WORDS[kind].short);
    return {
      text: `The board is about ${kindWords(kinds)}; you would hand over ${kindWords(yours)}.`,
      brief: `You would hand over ${kindWords(yours)}, not ${kindWords(unwanted)}.`,
      tag: `${listOf(inShort, 1)}, not your work`,
    };
  },

  'languages-do-not-apply': () => ({ text: 'The board does not depend on programming languages.' }),
  'language-mix': (fit) => languageWords(fit, 'another language mix'),
  'other-languages': (fit) => languageWords(fit, `no ${siblingWords(fit.lacked[0] ?? [])} tasks`),

  'sizes-do-not-apply': () => ({ text: 'Change size does not apply to this board’s work.' }),
  'size-mix': (fit) => {
    const lines = fit.medianLines;
    const overlaps = `Change sizes overlap by ${formatShareAgainst(fit.overlap, ...fit.cutOffs)}.`;
    const typical =
      lines && `Its typical change is ${plural(lines.board, 'line')}; yours is ${formatCount(lines.yours)}.`;
    const brief = typical && lines.board !== lines.yours ? typical : overlaps;
    return withWeighting(
      { text: sentences(overlaps, typical), brief, tag: 'other change sizes' },
      fit.weighting,
      'size',
    );
  },

  'not-graded-by-tests': () => ({ text: 'The board is not graded by tests.' }),
  'graded-by-tests': ({ withTests, cutOffs, inlineTestLanguages }) => ({
    text: sentences(
      `The board is graded by tests; ${formatShareAgainst(withTests, ...cutOffs)} of your changes come with tests.`,
      inlineTestLanguages.length > 0 &&
        `In ${listOf(inlineTestLanguages)}, tests often live inside source files, so the true share may be higher.`,
    ),
    tag: 'your changes rarely have tests',
  }),

  'conventions-unstated': () => ({
    text: 'Your profile does not say which conventions you enforce; no board grades them.',
  }),
  'no-conventions': () => ({ text: 'Your profile shows no linters, type checks, CI or monorepo layout.' }),
  'ungraded-conventions': ({ names }) => ({
    text: `Your work must also satisfy ${listOf(names)}, and no board grades that.`,
    brief: `No board grades your conventions (${listOf(names, 2)}).`,
  }),
};

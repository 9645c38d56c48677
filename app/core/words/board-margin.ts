import {
  capitalise,
  countInWords,
  formatCount,
  formatDay,
  formatShare,
  listOf,
  plural,
  sentences,
  verb,
} from '../base';
import type { BoardAge, Margin, MarginFigures } from '../findings/checks';
import { ageWords, type FindingWords, INSTRUMENT_WORDS, inUseSentence, newestWords } from './board-terms';
import { formatGap } from './scores';
import type { Wording } from './wording';

function tieSentence({ tieWidth, widthHolds, scale }: Margin): string {
  const gap = formatGap(tieWidth, scale);
  return widthHolds
    ? `Near the top, gaps under about ${gap} are ties.`
    : `Between the top two, a gap under about ${gap} is a tie.`;
}

function marginAnswer(answer: string, margin: Margin): FindingWords {
  const { judged, behind, inUse } = margin;
  const share = `${formatCount(behind)} of ${formatCount(judged)} judged (${formatShare(behind / judged)}) ${behind === 1 ? 'is' : 'are'} behind another.`;
  return {
    text: sentences(answer, behind > 0 && share, inUse && inUseSentence(inUse), tieSentence(margin)),
    brief: sentences(answer, tieSentence(margin)),
  };
}

const marginFailure = (why: string, tag: string, margin: Margin): FindingWords => ({
  ...marginAnswer(`No: ${why}`, margin),
  lede: sentences(capitalise(why), tieSentence(margin)),
  tag,
});

const candidatesOf = ({ allBanded }: Margin) => (allBanded ? 'candidates' : 'candidates with bands');

const SINGLE_RUNS = {
  all: 'One run per row.',
  some: 'Some rows rest on one run.',
  unstated: 'The board does not say that every row was run more than once.',
};

const dated = ({ newest }: BoardAge) => `The ${newestWords(newest)} is from ${formatDay(newest.day)}`;

const ageSentence = (age: BoardAge) =>
  `${dated(age)}, ${age.days === 0 ? 'the as-of date' : `${plural(age.days, 'day')} before ${formatDay(age.asOf)}`}.`;

const old = (age: BoardAge, meaning: string): FindingWords => ({
  text: `${ageSentence(age)} ${meaning}`,
  brief: `The ${newestWords(age.newest)} is ${ageWords(age.days)}.`,
});

export const MARGIN_WORDING: Wording<MarginFigures, FindingWords> = {
  'too-few-bands': ({ candidates, banded }) => ({
    text: `A margin needs two candidates with bands, and there ${banded > 0 ? 'is only one' : 'are none'}.`,
    tag: candidates < 2 ? 'too few candidates' : banded > 0 ? 'only one band' : 'no bands',
  }),
  separates: (margin) => {
    const tied = margin.judged - margin.behind;
    const rest =
      tied === 1
        ? `, which leaves one${margin.allBanded ? '' : ' with a band'}`
        : `; not among the ${margin.tiedAreTop ? 'top' : 'other'} ${countInWords(tied)}`;
    return marginAnswer(`Yes for dropping ${plural(margin.behind, 'candidate')}${rest}.`, margin);
  },
  'separates-too-few': (margin) =>
    marginFailure(
      `only ${formatCount(margin.behind)} of ${formatCount(margin.judged)} ${candidatesOf(margin)} can be dropped.`,
      'separates too few',
      margin,
    ),
  'all-tie': (margin) =>
    marginFailure(
      `${margin.judged === 2 ? 'the two' : `all ${formatCount(margin.judged)}`} ${candidatesOf(margin)} tie.`,
      'cannot separate them',
      margin,
    ),

  'all-banded': ({ fromTasks, fromPublisher, matched }) => {
    const origins = [
      fromTasks && `its ${matched ? 'effective ' : ''}number of tasks`,
      fromPublisher && 'its published ±',
    ];
    return {
      text: `Every candidate has a 95% band, worked out from ${origins.filter(Boolean).join(' or ')}.`,
    };
  },
  'spread-without-count': ({ count }) => ({
    text: `${plural(count, 'score comes', 'scores come')} with a ± but no task count. Such a ± often covers only reruns, which is too narrow for other tasks.`,
    brief: 'There is a ± but no task count, so the bands may be too narrow.',
    tag: 'no task count',
  }),
  unbanded: ({ names, matched }) => {
    const [lacked, are] = [matched ? 'breakdown' : 'band', verb(names, 'is', 'are')];
    return {
      text: `With no ${lacked}, ${listOf(names, 3)} ${are} not judged: neither tied, behind nor shortlisted.`,
      brief: `${plural(names.length, 'candidate has', 'candidates have')} no ${lacked}, and ${are} not judged.`,
    };
  },
  'bands-widened': ({ count }) => ({
    text: `For ${plural(count, 'candidate')} the published ± is narrower than the draw of tasks allows, so the wider band is used.`,
  }),
  'one-task-bands': () => ({
    text: 'Some bands come from repeats of a single task, and hold for that task only.',
  }),

  pooled: () => ({ text: 'The scores pool many votes or sessions, not single runs.' }),
  repeated: ({ fewest }) => ({ text: `Every score is the mean of at least ${fewest} runs.` }),
  'single-runs': ({ rows }) => ({
    text: `${SINGLE_RUNS[rows]} Reruns of one agent on SWE-bench Verified span 2.2 to 6.0 points.`,
    brief: SINGLE_RUNS[rows],
  }),

  undated: () => ({ text: 'No candidate has a date, so the board’s age is not known.', tag: 'undated' }),
  'dated-later': (age) => ({ text: `${dated(age)}, which is after the as-of date, ${formatDay(age.asOf)}.` }),
  recent: (age) => ({ text: ageSentence(age) }),
  'old-but-frozen': (age) => old(age, 'The scores hold, but any newer models are missing.'),
  'old-and-unidentified': (age) => ({
    ...old(age, 'Whether that is too old depends on what it measures.'),
    tag: 'not identified',
  }),
  'out-of-date': (age) => ({
    ...old(
      age,
      `Scores based on ${INSTRUMENT_WORDS[age.instrument]} shift over time, so these are too old to rely on.`,
    ),
    tag: 'out of date',
  }),
};

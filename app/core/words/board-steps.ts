import { formatCount, formatShare, listOf, plural } from '../base';
import type { NextStep, StepFigures } from '../findings/steps';
import type { Filters } from '../model/board-entry';
import { DOUBT_REMEDIES } from '../profile';
import { attemptWords, PROFILE_GAP_WORDS } from './board-terms';
import type { WordedStep } from './worded-board';
import { wordBy, type Wording } from './wording';

/** `label` is for the button, where the step has an action. */
interface StepWords {
  text: string;
  label?: string;
}

const describeIt = (text: string) => () => ({ text, label: 'Describe this board' });

const termsOf = ({ harness, attempts, tasks }: Filters) =>
  [
    harness && `in ${harness}`,
    attempts && `with ${attemptWords(attempts)}`,
    tasks && `on about ${plural(tasks, 'task')}`,
  ]
    .filter(Boolean)
    .join(' ');

const STEP_WORDING: Wording<StepFigures, StepWords> = {
  'identify-board': describeIt(
    'Say what you know about this board, or link it to a benchmark in the catalog.',
  ),
  'describe-tasks': describeIt('Describe this board’s tasks, if you know them.'),
  'count-tasks': describeIt('Give the number of tasks behind these scores, and they get bands.'),
  'count-tasks-or-confirm-spread': describeIt(
    'Give the number of tasks, or confirm that the ± covers the draw of tasks.',
  ),
  'date-board': describeIt('Give the date of this table.'),
  'describe-work': () => ({
    text: 'Choose your repository, or type in what your work looks like.',
    label: 'Describe your work',
  }),
  'complete-profile': ({ missing }) => ({
    text: `Type in ${PROFILE_GAP_WORDS[missing]}, or choose a repository with more history.`,
    label: 'Describe your work',
  }),
  'settle-profile': ({ doubt }) => ({ text: DOUBT_REMEDIES[doubt], label: 'Describe your work' }),
  'like-for-like': ({ rows, filters, newHarness }) => ({
    text: `Compare like with like: ${formatCount(rows)} rows were run ${termsOf(filters)}.`,
    label: `Keep the ${formatCount(rows)} ${newHarness ?? 'comparable'} rows`,
  }),
  'pick-candidates': () => ({ text: 'Pick at least two candidates.', label: 'Use all rows' }),
  'name-another-model': () => ({ text: 'Name another model: a comparison needs at least two.' }),
  'board-with-more-models': () => ({
    text: 'Add a board that has more of your models, or a newer copy of this one.',
    label: 'Add a board',
  }),
  'newer-copy': () => ({ text: 'Add a newer copy of this board.', label: 'Add a board' }),
  'better-shaped': ({ name, languageOverlap }) => ({
    text: `${name} is shaped more like your work${languageOverlap >= 0.5 ? `: its languages overlap yours by ${formatShare(languageOverlap)}` : languageOverlap > 0 ? ': it has tasks in your languages' : ''}.`,
    label: `Look at ${name}`,
  }),
  'results-by-language': ({ name }) => ({
    text: `${name} gives results by language, so it may be judged on the tasks in yours.`,
    label: `Look at ${name}`,
  }),
  'nearest-in-language': ({ name, languageOverlap }) => ({
    text: `No other task set in the catalog is known to fit your work outright. Of those with your kind of work, ${name} is nearest in language, with an overlap of ${formatShare(languageOverlap)}.`,
    label: `Look at ${name}`,
  }),
  trial: ({ pair }) => ({
    text: `Run a trial on tasks from your own repository${pair ? `, starting with ${listOf(pair)}` : ''}.`,
    label: 'Plan a trial',
  }),
};

export function wordStep({ advice, action }: NextStep): WordedStep {
  const { text = '', label = '' } = advice ? wordBy(STEP_WORDING, advice) : {};
  return { advice, text, action: action && { ...action, label } };
}

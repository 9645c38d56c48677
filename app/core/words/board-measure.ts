import { capitalise, formatCount, formatDay, listOf, plural } from '../base';
import type { GistFigures, MeasureFigures, ScoreMeaning, SomeCandidates } from '../findings/checks';
import { countsTasks } from '../method/rule/measure';
import { attemptWords, defectClause, type FindingWords, INSTRUMENT_WORDS, leakSentence } from './board-terms';
import { formatGap, formatScore } from './scores';
import type { Wording } from './wording';

/** "Issues resolved out of 500 frozen tasks". */
function whatIsCounted({ measures, instrument, tasks }: ScoreMeaning): string {
  const counted = capitalise(measures);
  if (!instrument)
    return tasks ? `${counted} out of ${formatCount(tasks)}` : 'Scores of a kind that is not known';
  if (!countsTasks(instrument)) return counted;
  if (tasks === 1) return `${counted}, on a single task`;
  return `${counted}${tasks ? ` out of ${formatCount(tasks)}` : ', on'} ${INSTRUMENT_WORDS[instrument]}`;
}

export function measureSummary({ attempts, harness, ...meaning }: GistFigures['measures']): string {
  const terms = [
    whatIsCounted(meaning),
    attempts && `${attemptWords(attempts)} each`,
    harness && `all in ${harness}`,
  ];
  return `${terms.filter(Boolean).join(', ')}.`;
}

/** "3 of 27 candidates", or "every candidate". */
const someOf = ({ count, of }: SomeCandidates) =>
  count === of ? 'every candidate' : `${formatCount(count)} of ${plural(of, 'candidate')}`;

const notStated = (what: string, { count, of }: SomeCandidates) =>
  `The ${what} is not stated for ${count < of ? plural(count, 'candidate') : 'any candidate'}.`;

const whoRan = (named: number | undefined) =>
  named === undefined
    ? 'The candidates'
    : `The ${named === 1 ? 'one candidate that names' : `${formatCount(named)} candidates that name`} a harness`;
const several = (harnesses: readonly string[]) => `${formatCount(harnesses.length)} different harnesses`;

const publicSince = ({ since, rolling }: MeasureFigures['public-and-undated']) =>
  `${rolling ? 'Some' : 'The'} tasks have been public since ${formatDay(since)}`;

export const MEASURE_WORDING: Wording<MeasureFigures, FindingWords> = {
  'no-candidates': () => ({ text: 'There are no candidates.', tag: 'no candidates' }),

  'known-instrument': (meaning) => ({
    text: countsTasks(meaning.instrument)
      ? `${whatIsCounted(meaning)}.`
      : `${whatIsCounted(meaning)}. The instrument is ${INSTRUMENT_WORDS[meaning.instrument]}.`,
  }),
  'frozen-or-rolling': (meaning) => {
    const brief = 'It is not known whether its tasks are frozen or rolling.';
    return { text: `${whatIsCounted(meaning)}. ${brief}`, brief };
  },
  'not-identified': () => ({
    text: 'The table does not say what it measures: tasks, votes, a blend or usage.',
    tag: 'not identified',
  }),
  usage: () => ({
    text: 'It counts how much each model is used, which measures adoption, not results.',
    tag: 'usage, not results',
  }),
  blend: ({ parts }) => ({
    text: `It blends several measures into one: ${listOf(parts)}.`,
    brief: 'A blend of several measures.',
  }),
  'blend-of-unknown-parts': () => ({
    text: 'It is a blend, and its parts are not known.',
    tag: 'a blend of unknown parts',
  }),

  'one-harness': ({ harness }) => ({ text: `Every candidate ran in ${harness}.` }),
  'mixed-harnesses': ({ harnesses, named }) => ({
    text: `${whoRan(named)} ran in ${several(harnesses)} (${listOf(harnesses, 3)}), so the board compares whole systems, and you are choosing a model.`,
    brief: `${several(harnesses)}: this compares systems, not models.`,
    tag: 'mixed harnesses',
  }),
  'agents-compared': ({ harnesses, named }) => ({
    text: `${whoRan(named)} ran in ${several(harnesses)}, which is right for choosing an agent.`,
  }),
  'other-harness': ({ harnesses, named, yours }) => ({
    text: `${named === undefined ? 'Measured' : `${whoRan(named)} ran`} in ${harnesses.length > 2 ? plural(harnesses.length, 'harness', 'harnesses') : listOf(harnesses)}; you use ${yours}.`,
  }),
  'no-harness': () => ({ text: 'The models answered on their own, with no coding harness.' }),
  'harness-unstated': (some) => ({ text: notStated('harness', some) }),
  'mixed-harness-settings': ({ harness, settings }) => ({
    text: `${harness} ran in ${settings.length} versions or settings (${listOf(settings, 3)}), which can move a score.`,
    brief: `${settings.length} versions or settings of ${harness} are mixed.`,
  }),
  'incomparable-versions': ({ harness, older, newer }) => ({
    text: `${plural(older, 'candidate')} ran in an older version of ${harness} than the other ${formatCount(newer)}, and the publisher says that their scores are not comparable. The data notes name them.`,
    brief: `Scores from older and newer versions of ${harness} are mixed, and are not comparable.`,
  }),
  'harness-effect': ({ model, harnesses, lowest, highest, scale }) => ({
    text: `On this board, ${model} scores from ${formatScore(lowest.score, scale)} to ${formatScore(highest.score, scale)} across ${plural(harnesses, 'harness', 'harnesses')}: ${formatGap(highest.score - lowest.score, scale)} with no change of model.`,
  }),

  'one-budget': ({ attempts }) => ({ text: `Every candidate had ${attemptWords(attempts)} at each task.` }),
  'attempts-do-not-apply': () => ({ text: 'Attempts do not apply here.' }),
  'mixed-attempts': ({ budgets }) => {
    const groups = budgets.map(
      ({ attempts, count }) => `${formatCount(count)} had ${attemptWords(attempts)}`,
    );
    return {
      text: `Attempt budgets differ: ${listOf(groups, 4)}. More attempts raise a score by themselves.`,
      brief: 'The rows had different numbers of attempts.',
      tag: 'mixed attempts',
    };
  },
  'rescored-on-shared-tasks': ({ tasks }) => ({
    text: `The candidates ran different tasks, so they are scored here on the ${plural(tasks, 'task')} that all of them ran.`,
  }),
  'no-shared-tasks': () => ({
    text: 'No task was run by every candidate, so their scores cannot be compared.',
    tag: 'different task sets',
  }),
  'different-task-sets': ({ fewest, most }) => ({
    text: `The candidates were scored on different task sets, of ${formatCount(fewest)} to ${plural(most, 'task')}.`,
    tag: 'different task sets',
  }),
  'over-budget': ({ count, allowed }) => ({
    text: `${plural(count, 'candidate')} had more than the ${attemptWords(String(allowed))} that you allow, and no first-try score is published.`,
  }),
  'attempts-unstated': (some) => ({ text: notStated('number of attempts', some) }),
  'open-ended-budget': ({ attempts }) => ({
    text: `Every candidate had ${attemptWords(attempts)}; the board does not say how many.`,
  }),
  'first-tries-judged': ({ allowed }) => ({
    text: `You allow ${attemptWords(String(allowed))}, so first-try scores are judged here; their cost is not known.`,
  }),
  'includes-retry': ({ informed }) => ({
    text: `The headline includes a retry${informed ? ', made after seeing why the first try failed' : ''}.`,
  }),

  'checked-by-maintainers': () => ({ text: 'The board’s maintainers ran or checked every candidate.' }),
  'self-reported': (some) => ({
    text: `For ${someOf(some)}, the score is not marked as checked by the board, so it counts as self-reported.`,
  }),
  'runners-unmarked': () => ({
    text: 'Anyone may send in a result, and the board does not mark who ran which.',
  }),
  'runner-unknown': () => ({ text: 'It is not known who ran these rows.' }),
  'nothing-held-out': () => ({
    text: 'No part of the task set is held out, so the scores are exploratory evidence.',
  }),
  'held-out-unknown': () => ({ text: 'It is not known whether any tasks are held out.' }),

  'public-after-candidates': (tasks) => ({
    text: `${publicSince(tasks)}, after every candidate came out or ran.`,
  }),
  'no-fixed-tasks': () => ({ text: 'There is no fixed task set that a model could have seen.' }),
  leaked: ({ names }) => ({ text: leakSentence(names) }),
  'public-before-candidates': (figures) => ({
    text: `${publicSince(figures)}, before ${someOf(figures)} came out or ran: read the scores as upper bounds.`,
    brief: `${publicSince(figures)}: read the scores as upper bounds.`,
  }),
  'public-and-undated': (tasks) => ({
    text: `${publicSince(tasks)}, and undated candidates may have seen them: read the scores as upper bounds.`,
  }),
  'exposure-unknown': () => ({ text: 'It is not known whether the models could have seen the tasks.' }),
  saturated: ({ score, scale }) => ({
    text: `The leader scores ${formatScore(score, scale)} on public tasks, so the set may be saturated.`,
  }),
  defect: (defect) => ({
    text: defect.basis === 'second-hand' ? `Second-hand: ${defect.finding}` : defect.finding,
    brief: `${capitalise(defectClause(defect))}.`,
  }),
};

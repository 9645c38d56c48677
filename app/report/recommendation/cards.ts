import { formatDay, listOf, plural, roughDollars } from '../../core/base';
import type { Decision, PriceSource, TrialOutlook } from '../../core/findings/decision';
import type { WordedBoard } from '../../core/words/worded-board';
import { heldOut } from '../../trial/plan/plan';
import { MOST_PRACTICAL_TASKS } from '../../trial/results/sizing';
import { progressWords } from '../../trial/words/detail';
import { racedOf } from './race';
import { raceCards } from './race-cards';
import type { DecisionCard } from './recommendation';
import { trustCard } from './trust-card';
import { type DecisionView, isSettled, namesOf, optionNamed, pointsWords, shortName, underWay } from './view';
import { worthCard } from './worth-card';

export const priceSourcesOf = ({ options }: Decision): PriceSource[] => [
  ...new Map(options.flatMap(({ bill }) => bill.sources).map((source) => [source.name, source])).values(),
];

/** Where a bill's prices come from. */
export function pricesWords({ board, name, date }: PriceSource, boards: readonly WordedBoard[]): string {
  if (board === null)
    return date === null ? 'what our trial’s attempts cost' : `list prices of ${formatDay(date)}`;
  if (boards.find(({ id }) => id === board)?.pricing) return `${name}, repriced by us`;
  return `costs on ${name}${date ? ` (${formatDay(date)})` : ''}`;
}

function outlookWords({ confirms, shown }: TrialOutlook): string {
  const can = `It can confirm a lead of ${pointsWords(confirms)} points`;
  if (!shown) return `${can}.`;
  const { board, points } = shown;
  return points < 0
    ? `${can}; ${board} shows a loss of ${pointsWords(-points)}.`
    : `${can}; ${board} shows ${Math.round(points) < Math.round(confirms) ? 'only ' : ''}${pointsWords(points)}.`;
}

/** Said before anyone spends money on a trial that is too small for the gap. */
function shortfallNote({ tasks, shown, tasksForGap }: TrialOutlook): string {
  if (!shown || shown.points < 0 || (tasksForGap !== null && tasksForGap <= tasks)) return '';
  return tasksForGap !== null && tasksForGap <= MOST_PRACTICAL_TASKS
    ? `A true gap of that size would take about ${10 * Math.ceil(tasksForGap / 10)} tasks to confirm. This trial would still measure the real costs, and show a large loss.`
    : 'So small a gap cannot be confirmed, but the trial would measure the real costs and show a large loss.';
}

/** The small print under a trial that is offered. */
function trialAdvice({ decision, trial }: DecisionView, outlook: TrialOutlook): string {
  if (outlook.alone) return 'Today’s option need not run again: its runs are kept.';
  if (trial?.verdict === 'invalid') return 'Fix what kept attempts from being graded first.';
  if (trial?.grade === 'exploratory') return 'Lock the plan first, then run it as planned.';
  if (trial?.verdict === 'inconclusive')
    return 'Make a new plan with more tasks: adding runs to the last would break its lock.';
  if (decision.action === 'trial' && optionNamed(decision, decision.challenger)?.status !== 'ahead')
    return 'Its case is its price, so the plan should allow a small loss in quality.';
  return shortfallNote(outlook);
}

function settleCard(view: DecisionView): DecisionCard | null {
  const { decision, trial } = view;
  const { action, outlook, pair } = decision;
  if (isSettled(decision))
    return {
      id: 'next',
      title: 'What comes next',
      figure: '',
      text: 'This settles it for these options, at these prices. Ask again when a new model or price arrives.',
      note: '',
    };
  const title = action === 'keep' ? 'What would change it' : 'What settles it';
  const { plan, lock } = view.report.trial;
  if (plan && lock && !trial)
    return {
      id: 'settle',
      title,
      figure: '',
      text: `Our locked trial of ${listOf(plan.challengers, 3)} against ${plan.baseline}, on ${plural(heldOut(plan).length, 'task')}.`,
      note: 'This report holds none of its results yet.',
    };
  const progress = view.detail?.unfinished;
  if (progress)
    return {
      id: 'settle',
      title,
      figure: '',
      text: `The rest of our trial: ${progressWords(progress)}.`,
      note: underWay(view)
        ? 'Stopping early, while one side leads, would flatter that side.'
        : 'Fix what kept attempts from being graded, then resume.',
    };
  if (!outlook || !pair) return null;
  const entrants = namesOf(decision, decision.entrants);
  const who = outlook.alone
    ? `from our last trial, for ${entrants} alone`
    : `from our own history${action === 'trial' ? '' : `, for ${entrants} against ${shortName(decision, pair.baseline)}`}`;
  const cost = outlook.cost === null ? '' : `: about ${roughDollars(outlook.cost)}`;
  return {
    id: 'settle',
    title,
    figure: plural(outlook.tasks, 'task'),
    text: `${who}, ${plural(outlook.attempts, 'attempt')} each${cost}. ${outlookWords(outlook)}`,
    note: trialAdvice(view, outlook),
  };
}

export function decisionCards(view: DecisionView): DecisionCard[] {
  const raced = racedOf(view);
  if (raced && isSettled(view.decision)) return raceCards(view, raced);
  return [trustCard(view), worthCard(view), settleCard(view)].filter((card) => card !== null);
}

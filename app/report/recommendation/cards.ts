import { capitalise, formatDay, listOf, plural, sentences } from '../../core/base';
import type { Decision, PriceSource, TrialOutlook } from '../../core/findings/decision';
import type { WordedBoard } from '../../core/words/worded-board';
import { heldOut } from '../../trial/plan/plan';
import { progressWords } from '../../trial/words/detail';
import { likelyRange, raceRecordWords } from '../../trial/words/forecast';
import { racedOf } from './race';
import { raceCards } from './race-cards';
import type { DecisionCard } from './recommendation';
import { trustCard } from './trust-card';
import { type DecisionView, isSettled, namesOf, shortName, underWay } from './view';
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

/** The small print under a trial that is offered. */
function trialAdvice({ trial }: DecisionView, outlook: TrialOutlook): string {
  if (trial?.verdict === 'invalid') return 'Fix what kept attempts from being graded first.';
  if (trial?.grade === 'exploratory') return 'Lock the plan first, then run it as planned.';
  return sentences(
    outlook.alone && 'Today’s option need not repeat the runs that are kept.',
    raceRecordWords(),
  );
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
  const who =
    action === 'trial'
      ? ''
      : ` of ${namesOf(decision, decision.entrants)} against ${shortName(decision, pair.baseline)}`;
  const race = `race${who} on ${outlook.alone ? 'the tasks of our last trial' : 'tasks from our own history'}`;
  const cost = outlook.likely && likelyRange(outlook.likely);
  return {
    id: 'settle',
    title,
    figure: cost ? capitalise(cost) : '',
    text: `${cost ? `is the likely cost of a ${race}` : `A ${race}`}. The cheapest option wins, with failed tasks counted.`,
    note: trialAdvice(view, outlook),
  };
}

export function decisionCards(view: DecisionView): DecisionCard[] {
  const raced = racedOf(view);
  if (raced && isSettled(view.decision)) return raceCards(view, raced);
  return [trustCard(view), worthCard(view), settleCard(view)].filter((card) => card !== null);
}

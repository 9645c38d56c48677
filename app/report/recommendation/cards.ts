import { formatDay, listOf, plural, roughDollars, sentences } from '../../core/base';
import { hasTrialColumn } from '../../core/decision/own-trial';
import type { Decision, OptionResult, PriceSource, TrialOutlook } from '../../core/findings/decision';
import { countsSuccesses } from '../../core/method/cost/cost';
import type { WordedBoard } from '../../core/words/worded-board';
import { heldOut } from '../../trial/plan/plan';
import { MOST_PRACTICAL_TASKS } from '../../trial/results/sizing';
import { progressWords } from '../../trial/words/detail';
import type { DecisionCard } from './recommendation';
import { trustCard } from './trust-card';
import {
  type DecisionView,
  namesOf,
  optionNamed,
  optionsNamed,
  pointsWords,
  shortName,
  underWay,
} from './view';

export const priceSourcesOf = ({ options }: Decision): PriceSource[] => [
  ...new Map(options.flatMap(({ bill }) => bill.sources).map((source) => [source.name, source])).values(),
];

/** Where a bill's prices come from. */
export function pricesWords({ board, name, date }: PriceSource, boards: readonly WordedBoard[]): string {
  if (board === null)
    return date === null ? 'what our trial’s attempts cost' : `list prices of ${formatDay(date)}`;
  if (boards.find(({ id }) => id === board)?.pricing) return `${name}, repriced by us`;
  return `${name}’s costs${date ? ` of ${formatDay(date)}` : ''}`;
}

const WORTH = { id: 'worth', title: 'Is the dearer one worth it?' } as const;

const placeOf = ({ columns }: Decision, at: number) =>
  columns[at]?.board === null ? 'in our trial' : `on ${columns[at]?.name ?? ''}`;

/** A board's rates must not speak for two options that the team's own trial has measured. */
const isOutranked = (decision: Decision, pair: readonly OptionResult[], column: number) =>
  column > 0 && hasTrialColumn(decision) && pair.every(({ cells }) => !!cells[0]);

function breakEvenCard(decision: Decision, pair: [OptionResult, OptionResult]): DecisionCard | null {
  const names = pair.map(({ name }) => name);
  const found = decision.breakEven.find(
    ({ dearer, cheaper }) => names.includes(dearer) && names.includes(cheaper),
  );
  if (!found || isOutranked(decision, pair, found.column)) return null;
  const { dollars = 0, assumed = true } = decision.failureCost ?? {};
  return {
    ...WORTH,
    figure: `Over ${roughDollars(found.failureCost)}`,
    text: `a failed task, for ${shortName(decision, found.dearer)}’s lead over ${shortName(decision, found.cheaper)} to pay ${placeOf(decision, found.column)}.`,
    note: sentences(
      `At ${assumed ? 'the assumed' : 'our'} ${roughDollars(dollars)} it ${dollars > found.failureCost ? 'would' : 'would not'}.`,
      found.tie && 'The two tie there, so the lead may not be real.',
    ),
  };
}

function noTradeOffCard(
  { decision, boards }: DecisionView,
  pair: [OptionResult, OptionResult],
): DecisionCard | null {
  const at = decision.columns.findIndex(
    ({ board }, column) =>
      boards.filter(({ id }) => id === board).every(countsSuccesses) &&
      pair.every(({ cells }) => typeof cells[column]?.costPerTask === 'number'),
  );
  if (at < 0 || isOutranked(decision, pair, at)) return null;
  const [better, other] = pair.toSorted(
    (a, b) =>
      (b.cells[at]?.score ?? 0) - (a.cells[at]?.score ?? 0) ||
      (a.cells[at]?.costPerTask ?? 0) - (b.cells[at]?.costPerTask ?? 0),
  );
  return {
    ...WORTH,
    figure: 'No:',
    text: `${shortName(decision, better?.name ?? null)} costs no more a task than ${shortName(decision, other?.name ?? null)}, and scores no lower, ${placeOf(decision, at)}.`,
    note: '',
  };
}

/** The first option under discussion whose lead has a price; failing that, one with no trade-off to make. */
function worthCard(view: DecisionView): DecisionCard | null {
  const { decision } = view;
  const baseline = optionNamed(decision, decision.today ?? decision.pair?.baseline ?? null);
  if (!baseline) return null;
  const others = decision.action === 'keep' ? decision.options.filter((option) => option !== baseline) : [];
  const pairs = [...optionsNamed(decision, decision.entrants), ...others].map(
    (option): [OptionResult, OptionResult] => [option, baseline],
  );
  const cards = [
    ...pairs.map((pair) => breakEvenCard(decision, pair)),
    ...pairs.map((pair) => noTradeOffCard(view, pair)),
  ];
  return cards.find(Boolean) ?? null;
}

function outlookWords({ confirms, shown }: TrialOutlook): string {
  const can = `It can confirm a lead of ${pointsWords(confirms)} points`;
  if (!shown) return `${can}.`;
  const { board, points } = shown;
  return points < 0
    ? `${can}; ${board} shows a loss of ${pointsWords(-points)}.`
    : `${can}; ${board} shows ${points < confirms ? 'only ' : ''}${pointsWords(points)}.`;
}

/** Said before anyone spends money on a trial that is too small for the gap. */
function shortfallNote({ tasks, shown, tasksForGap }: TrialOutlook): string {
  if (!shown || shown.points < 0 || (tasksForGap !== null && tasksForGap <= tasks)) return '';
  return tasksForGap !== null && tasksForGap <= MOST_PRACTICAL_TASKS
    ? `A true gap of that size would take about ${10 * Math.ceil(tasksForGap / 10)} tasks.`
    : 'No practical trial confirms so small a gap.';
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
  if (action === 'switch' || (action === 'keep' && decision.refuted.length > 0))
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

export const decisionCards = (view: DecisionView): DecisionCard[] =>
  [trustCard(view), worthCard(view), settleCard(view)].filter((card) => card !== null);

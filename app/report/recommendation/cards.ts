import { formatDay, formatDollars, listOf, plural, roughDollars, sentences } from '../../core/base';
import { hasTrialColumn } from '../../core/decision/own-trial';
import type { BreakEven, EvidenceColumn, OptionResult, TrialOutlook } from '../../core/findings/decision';
import { countsSuccesses } from '../../core/method/cost/cost';
import { trackRecordWords } from '../../core/words/track-record';
import type { WordedBoard } from '../../core/words/worded-board';
import type { TrialCaution } from '../../trial/findings/analysis';
import { heldOut } from '../../trial/plan/plan';
import { MOST_PRACTICAL_TASKS } from '../../trial/results/sizing';
import { progressWords } from '../../trial/words/detail';
import { cautionWords } from '../../trial/words/results';
import type { DecisionCard } from './recommendation';
import { type DecisionView, optionNamed, pointsWords, shortName, underWay } from './view';

/** The trial's own page has each in full. Had the verdict rested on such passes, it would be exploratory. */
function briefCaution(caution: TrialCaution): string {
  switch (caution.reason) {
    case 'namesRepository':
      return 'Some attempts may have read the answer in your repository; the verdict holds without them.';
    case 'versionChanged':
      return 'An agent’s version changed during the run.';
    case 'keptRuns':
      return cautionWords(caution);
  }
}

/** Trying again until one wins would flatter it. */
function earlierTrials({ trial, rounds }: DecisionView['report']): string | false {
  const { length } = trial.earlierLocks.filter(({ hash }) => rounds.some((round) => round.trial === hash));
  return length > 0 && `It follows ${plural(length, 'earlier trial')}, kept in the rounds.`;
}

function trustCard({ decision, trial, report }: DecisionView): DecisionCard | null {
  const title = 'How far to trust it';
  if (trial && (decision.action === 'switch' || decision.refuted.length > 0))
    return {
      id: 'trust',
      title,
      text: 'The trial is decision-grade: its plan was locked first, and the results follow it.',
      note: sentences(
        trial.findings.cautions.length === 0 &&
          'It speaks for tasks like those drawn, graded as the plan says.',
        earlierTrials(report),
        ...new Set(trial.findings.cautions.map(briefCaution)),
      ),
    };
  return decision.trackRecord && { id: 'trust', title, ...trackRecordWords(decision.trackRecord) };
}

/** Where a column's prices come from. */
export function pricesWords(column: EvidenceColumn | undefined, boards: readonly WordedBoard[]): string {
  if (!column) return '';
  if (column.board === null) return 'what your trial’s attempts cost';
  if (boards.find(({ id }) => id === column.board)?.pricing) return `${column.name}, repriced by you`;
  return `${column.name}’s prices${column.date ? ` of ${formatDay(column.date)}` : ''}`;
}

type CostView = Pick<DecisionView, 'decision' | 'boards' | 'report'>;

function breakEvenWords({ decision, report }: CostView, pair: BreakEven): string {
  const { dearer, cheaper, failureCost, extraCost, extraPoints, tie } = pair;
  const own = report.costing.failureCost;
  const lead = `${pointsWords(extraPoints)}-point lead`;
  return sentences(
    `${shortName(decision, dearer)} costs ${formatDollars(extraCost)} a task more than ${shortName(decision, cheaper)}.`,
    `It pays if a failed task costs you over about ${roughDollars(failureCost)}${tie ? `, and if its ${lead} is real: the two tie` : `, for its ${lead}`}.`,
    own !== null && `At your ${roughDollars(own)} it ${own > failureCost ? 'would' : 'would not'}.`,
  );
}

/** The hardest case that the leading option has to make against a cheaper one, or the easiest that a dearer one has. */
export function worthAnswer(view: CostView): { text: string; column: number | null } | null {
  const { decision, boards } = view;
  const lead = optionNamed(decision, decision.challenger ?? decision.today ?? decision.shortlist[0] ?? null);
  if (!lead || decision.columns.length === 0) return null;
  const isRate = ({ board }: EvidenceColumn) =>
    boards.filter(({ id }) => id === board).every(countsSuccesses);
  const priced = (at: number) =>
    decision.options.filter(({ cells }) => typeof cells[at]?.costPerTask === 'number');
  const at = decision.columns.findIndex(
    (column, each) => isRate(column) && priced(each).length > 1 && priced(each).includes(lead),
  );
  const scoreOf = ({ cells }: OptionResult) => cells[at]?.score ?? 0;
  const costOf = ({ cells }: OptionResult) => cells[at]?.costPerTask ?? 0;
  // A board's rates must not speak for two options that the team's own trial has measured.
  const isOutranked = (option: OptionResult | undefined, column: number) =>
    column > 0 && hasTrialColumn(decision) && !!lead.cells[0] && !!option?.cells[0];
  const rivals = priced(at).filter((option) => option !== lead && !isOutranked(option, at));
  const noWorse = (a: OptionResult, b: OptionResult) =>
    `${shortName(decision, a.name)} costs no more a task than ${shortName(decision, b.name)}, and scores no lower.`;
  const [better] = rivals
    .filter((option) => scoreOf(option) >= scoreOf(lead) && costOf(option) < costOf(lead))
    .sort((a, b) => costOf(a) - costOf(b));
  if (better) return { text: noWorse(better, lead), column: at };

  const byCost = decision.breakEven
    .filter(
      ({ dearer, cheaper, column }) =>
        !isOutranked(optionNamed(decision, dearer === lead.name ? cheaper : dearer), column),
    )
    .sort((a, b) => a.failureCost - b.failureCost);
  const pair =
    byCost.findLast(({ dearer }) => dearer === lead.name) ??
    byCost.find(({ cheaper }) => cheaper === lead.name);
  if (pair) return { text: breakEvenWords(view, pair), column: pair.column };
  const [best] = rivals.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  if (!best && at > 0 && priced(at).length > 1) return null;
  if (!best)
    return {
      text: 'No board here gives both a pass rate and a cost for it and another option.',
      column: null,
    };
  const text =
    scoreOf(best) > scoreOf(lead)
      ? noWorse(best, lead)
      : `No. ${shortName(decision, lead.name)} costs no more a task than ${rivals.length > 1 ? 'the other priced options' : shortName(decision, best.name)}, and scores no lower.`;
  return { text, column: at };
}

function worthCard(view: DecisionView): DecisionCard | null {
  const answer = worthAnswer(view);
  if (!answer) return null;
  const { text, column } = answer;
  const note = column === null ? '' : `From ${pricesWords(view.decision.columns[column], view.boards)}.`;
  return { id: 'worth', title: 'Is the dearer one worth it?', text, note };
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
  if (decision.action === 'trial' && optionNamed(decision, decision.challenger)?.aheadOn.length === 0)
    return 'Its case is its price, so plan with a margin below zero: the loss that you would accept.';
  return shortfallNote(outlook) || 'Carryover can run it on this machine, with your own agents.';
}

function settleCard(view: DecisionView): DecisionCard | null {
  const { decision, trial } = view;
  const { action, outlook, pair } = decision;
  if (action === 'switch' || (action === 'keep' && decision.refuted.length > 0))
    return {
      id: 'next',
      title: 'What comes next',
      text: 'This settles it for these options, at these prices. Ask again when a new model or price arrives.',
      note: '',
    };
  const title = action === 'keep' ? 'What would change it' : 'What settles it';
  const { plan, lock } = view.report.trial;
  if (plan && lock && !trial)
    return {
      id: 'settle',
      title,
      text: `Your locked trial of ${listOf(plan.challengers, 3)} against ${plan.baseline}, on ${plural(heldOut(plan).length, 'task')}.`,
      note: 'This report holds none of its results yet.',
    };
  const progress = view.detail?.unfinished;
  if (progress)
    return {
      id: 'settle',
      title,
      text: `The rest of your trial: ${progressWords(progress)}.`,
      note: underWay(view)
        ? 'Stopping early, while one side leads, would flatter that side.'
        : 'Fix what kept attempts from being graded, then resume.',
    };
  if (!outlook || !pair) return null;
  const who =
    action === 'trial'
      ? ''
      : `${shortName(decision, pair.challenger)} against ${shortName(decision, pair.baseline)} on `;
  const run = outlook.alone
    ? `${shortName(decision, pair.challenger)} alone on your ${outlook.tasks} standing tasks`
    : `A trial of ${who}${outlook.tasks} of your own merged changes`;
  const cost = outlook.cost === null ? '' : `: about ${roughDollars(outlook.cost)}`;
  return {
    id: 'settle',
    title,
    text: `${run}, ${plural(outlook.attempts, 'attempt')} each${cost}. ${outlookWords(outlook)}`,
    note: trialAdvice(view, outlook),
  };
}

export const decisionCards = (view: DecisionView): DecisionCard[] =>
  [trustCard(view), worthCard(view), settleCard(view)].filter((card) => card !== null);

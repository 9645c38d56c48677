// What the memo asks for, and the money at stake.
import { formatCount, plural, roughDollars, sentences } from '../../core/base';
import type { Bill, OptionResult } from '../../core/findings/decision';
import { likelyRange } from '../../trial/words/forecast';
import { racedOf } from './race';
import { MONTHS, moveAsk, partsSentence, tasksSentence, yearlySaving } from './race-money';
import { type DecisionView, optionNamed, optionsNamed, shortName, underWay } from './view';

export function askOf(view: DecisionView): string {
  const { decision, report, trial } = view;
  const { action, outlook } = decision;
  const raced = racedOf(view);
  if (action === 'switch' && raced?.saving) return moveAsk(raced, raced.saving);
  if (raced?.bearing === 'too-few-tasks' && !outlook)
    return raced.answer.mayGoOn
      ? 'Approve a larger budget for our trial, or leave things as they are.'
      : 'Nothing to approve.';
  if (action === 'switch') return `Approve the switch to ${shortName(decision, decision.challenger)}.`;
  if (underWay(view) ?? (report.trial.lock && !trial)) return 'Nothing to approve until our trial ends.';
  if (action === 'keep') return `Nothing to approve: we stay with ${shortName(decision, decision.today)}.`;
  if (!outlook) return '';
  const ask = `Approve a trial on our own tasks${outlook.likely ? `, which will probably cost ${likelyRange(outlook.likely)}` : ' (not yet costed)'}`;
  return action === 'need-evidence' ? `${ask}, or wait until a board compares these options.` : `${ask}.`;
}

/** "save $3,000 to $9,000", "add $400", "save up to $20,000 or add up to $11,000". */
function changeWords(low: number, high: number): string {
  if (low < 0 && high > 0) return `save up to ${roughDollars(-low)} or add up to ${roughDollars(high)}`;
  if (low === 0) return `add up to ${roughDollars(high)}`;
  if (high === 0) return `save up to ${roughDollars(-low)}`;
  const sizes = [Math.abs(low), Math.abs(high)].sort((a, b) => a - b).map(roughDollars);
  return `${high <= 0 ? 'save' : 'add'} ${[...new Set(sizes)].join(' to ')}`;
}

/** The month's figures are in the chart beside it. */
function changeSentence({ decision }: DecisionView, { name, bill }: OptionResult, todays: number): string[] {
  if (bill.monthly === null) return [`We do not know yet what ${shortName(decision, name)} would cost.`];
  const aYear = (monthly: number) => Math.round(MONTHS * (monthly - todays));
  const [low, high] = [aYear(bill.band?.low ?? bill.monthly), aYear(bill.band?.high ?? bill.monthly)];
  if (low === 0 && high === 0) return [`${shortName(decision, name)} would cost the same.`];
  return [
    `${shortName(decision, name)} ${low <= 0 && high >= 0 ? 'could' : 'should'} ${changeWords(low, high)} a year.`,
  ];
}

function todaysBill(
  { decision, report: { costing } }: DecisionView,
  { basis, band }: Bill,
  monthly: number,
): string {
  const isTyped = band === null && !costing.spendIsEstimate;
  const exactly = (amount: number) => `$${formatCount(Math.round(amount))}`;
  const dollars = (amount: number) => (isTyped ? exactly(amount) : `about ${roughDollars(amount)}`);
  const start =
    basis === 'tasks' ? `At ${plural(costing.monthlyTasks, 'task')} a month we would pay` : 'Today we pay';
  const seats = decision.race?.saving?.tasksFrom && costing.fixedSpend > 0;
  return sentences(
    `${start} ${dollars(monthly)} a month, or ${dollars(MONTHS * monthly)} a year.`,
    seats && `Seats are ${exactly(costing.fixedSpend)} a month of that, and would not change.`,
  );
}

/** Today's bill, and then what each option under discussion would change. */
export function stakesOf(view: DecisionView): string[] {
  const { decision } = view;
  const today = optionNamed(decision, decision.today)?.bill;
  const monthly = today?.monthly ?? null;
  const paid = today && monthly !== null ? [todaysBill(view, today, monthly)] : [];
  const raced = racedOf(view);
  if (raced?.bearing === 'answers' && raced.saving) {
    const { figure, text } = yearlySaving(raced, raced.saving);
    // Where a move is asked for, the request has the year's figure.
    const year = decision.action !== 'switch' && `${figure} ${text}`;
    return [
      sentences(year, partsSentence(raced, raced.saving)),
      sentences(...(today?.basis === 'tasks' ? [] : paid), tasksSentence(raced.saving)),
    ];
  }
  if (monthly === null) return [];
  const movers = decision.action === 'keep' ? [] : optionsNamed(decision, decision.entrants);
  return [...paid, ...movers.flatMap((option) => changeSentence(view, option, monthly))];
}

// What the memo asks for, and the money at stake.
import { formatCount, plural, roughDollars } from '../../core/base';
import type { OptionResult } from '../../core/findings/decision';
import { type DecisionView, optionNamed, optionsNamed, shortName, underWay } from './view';

export function askOf(view: DecisionView): string {
  const { decision, report, trial } = view;
  const { action, outlook } = decision;
  if (action === 'switch') return `Approve the switch to ${shortName(decision, decision.challenger)}.`;
  if (underWay(view) ?? (report.trial.lock && !trial)) return 'Nothing to approve until our trial ends.';
  if (action === 'keep') return `Nothing to approve: we stay with ${shortName(decision, decision.today)}.`;
  if (!outlook) return '';
  const ask = `Approve a trial on our own tasks${outlook.cost === null ? ' (not yet costed)' : `, for about ${roughDollars(outlook.cost)}`}`;
  return action === 'need-evidence' ? `${ask}, or wait until a board compares these options.` : `${ask}.`;
}

const MONTHS = 12;

/** "save $3,000 to $9,000", "add $400", "save up to $20,000 or add up to $11,000". */
function changeWords(low: number, high: number): string {
  if (low < 0 && high > 0) return `save up to ${roughDollars(-low)} or add up to ${roughDollars(high)}`;
  const sizes = [Math.abs(low), Math.abs(high)].sort((a, b) => a - b).map(roughDollars);
  return `${high <= 0 ? 'save' : 'add'} ${[...new Set(sizes)].join(' to ')}`;
}

function changeSentence({ decision }: DecisionView, { name, bill }: OptionResult, todays: number): string[] {
  if (bill.monthly === null) return [`We do not know yet what ${shortName(decision, name)} would cost.`];
  const [low, high] = [(bill.band?.low ?? bill.monthly) - todays, (bill.band?.high ?? bill.monthly) - todays];
  if (low === 0 && high === 0) return [`${shortName(decision, name)} would cost the same.`];
  return [
    `${shortName(decision, name)} ${low < 0 && high > 0 ? 'could' : 'should'} ${changeWords(low, high)} a month. In a year it could ${changeWords(MONTHS * low, MONTHS * high)}.`,
  ];
}

/** Today's bill, and then what each option under discussion would change. */
export function stakesOf(view: DecisionView): string[] {
  const { decision, report } = view;
  const today = optionNamed(decision, decision.today)?.bill;
  if (typeof today?.monthly !== 'number') return [];
  const { monthly } = today;
  const isTyped = today.band === null && !report.costing.spendIsEstimate;
  const dollars = (amount: number) =>
    isTyped ? `$${formatCount(Math.round(amount))}` : `about ${roughDollars(amount)}`;
  const basis =
    today.basis === 'tasks'
      ? `At ${plural(report.costing.monthlyTasks, 'task')} a month we would pay`
      : 'Today we pay';
  const movers = decision.action === 'keep' ? [] : optionsNamed(decision, decision.entrants);
  return [
    `${basis} ${dollars(monthly)} a month, or ${dollars(MONTHS * monthly)} a year.`,
    ...movers.flatMap((option) => changeSentence(view, option, monthly)),
  ];
}

// A race's saving over a year, in its two parts, for a reader who signs for it.
import { formatCount, plural, sentences } from '../../core/base';
import type { MonthlySaving } from '../../core/findings/decision';
import { aboutDollars, isTie, savingBand, setDollars } from '../../core/words/race-figures';
import type { Raced } from './race';

export const MONTHS = 12;
/** A smaller gap between the total and its parts is lost in their rounding. */
const NOTICED = 0.03;

const aYear = (monthly: number) => aboutDollars(MONTHS * monthly);
const yearsBand = ({ total, band }: MonthlySaving) => savingBand({ mean: total, ...band }, MONTHS);

/** Whoever pays the bill will not believe a saving that is larger, unless told why. */
function beyondTheBill({ paid }: Raced, largest: number): string {
  return paid !== null && largest > paid ? ' That includes staff time, so it can exceed our whole bill.' : '';
}

/**
 * The month's change in the bill, where the page leads with it. A total larger than the whole bill is mostly staff
 * time, and should not be the figure that gets repeated.
 */
function leadingCash({ ending, paid }: Raced, { bill, total }: MonthlySaving): number | null {
  const isMove = ending === 'clear' || ending === 'leans';
  return isMove && paid !== null && total > paid && bill !== null && aYear(bill) !== '$0' ? bill : null;
}

function billSentence(bill: number | null): string {
  if (bill === null) return 'What it would do to the bill is not known.';
  if (aYear(bill) === '$0') return 'The bill would not change.';
  return `The bill would ${bill > 0 ? 'fall' : 'rise'} by about ${aYear(bill)} a year.`;
}

/** What the memo asks for, with the year's figure that it asks it for. */
export function moveAsk(raced: Raced, saving: MonthlySaving): string {
  const { ending, race } = raced;
  const { total, band } = saving;
  const cash = leadingCash(raced, saving) === null ? '' : ` ${billSentence(saving.bill)}`;
  if (ending === 'clear')
    return `Approve the switch to ${race.leader}.${cash} With failed tasks counted, it should save about ${aYear(total)} a year (${yearsBand(saving)}).${beyondTheBill(raced, band.high)}`;
  return `Approve a move to ${race.leader}, as the better bet.${cash} With failed tasks counted, it may save about ${aYear(total)} a year${band.low < 0 ? `, and at worst lose ${aYear(band.low)}` : ` (${yearsBand(saving)})`}.${beyondTheBill(raced, band.low < 0 ? total : band.high)}`;
}

/** The year's figure, and the words that continue it. */
export function yearlySaving(raced: Raced, saving: MonthlySaving): { figure: string; text: string } {
  const { race, ending } = raced;
  const { total, band } = saving;
  const move = `a move to ${race.rival ?? ''}`;
  const why = beyondTheBill(raced, band.high);
  // The middle of so even a band would be read as a finding.
  if (ending === 'level' && band.low < 0 && band.high > 0)
    return {
      figure: 'No clear saving.',
      text: `Over a year, with failed tasks counted, ${move} could be anything ${yearsBand(saving)}.${why}`,
    };
  const verb = ending === 'clear' ? 'should' : isTie({ mean: total, ...band }) ? 'may' : 'would';
  const cash = leadingCash(raced, saving);
  if (cash !== null)
    return {
      figure: `About ${aYear(cash)} a year`,
      text: `is what ${move} would ${cash > 0 ? 'take off' : 'add to'} the bill. With failed tasks counted, it ${verb} save about ${aYear(total)} a year (${yearsBand(saving)}).${why}`,
    };
  return {
    figure: `About ${aYear(total)} a year`,
    text: `is what ${move} ${verb} ${total < 0 ? 'cost us' : 'save'}, with failed tasks counted (${yearsBand(saving)}).${why}`,
  };
}

/** Only the first part is money that would leave, or stay in, the bank. */
export function partsSentence(raced: Raced, saving: MonthlySaving): string {
  const [{ race, ending }, { bill, failures, total }] = [raced, saving];
  const sum = (bill ?? 0) + failures;
  return sentences(
    leadingCash(raced, saving) === null && billSentence(bill),
    aYear(failures) === '$0'
      ? 'In the trial, the two failed equally often.'
      : `Failed tasks, at ${setDollars(race.failureCost)} each, ${ending === 'clear' ? 'should' : 'may'} cost about ${aYear(failures)} ${failures > 0 ? 'less' : 'more'} a year: that is staff time, not cash.`,
    ending !== 'level' &&
      Math.abs(sum - total) > NOTICED * Math.abs(sum) &&
      aYear(sum) !== aYear(total) &&
      'To allow for chance, the total is more cautious than that.',
  );
}

export function tasksSentence({ tasks, tasksFrom }: MonthlySaving): string {
  if (!tasksFrom) return `The estimates assume ${plural(tasks, 'task')} a month, like those in the trial.`;
  return `The estimates assume about ${formatCount(Math.max(1, Math.round(Number(tasks.toPrecision(2)))))} tasks a month, all like the trial’s: the ${setDollars(Math.round(tasksFrom.metered))} that we pay by use, divided by the ${aboutDollars(tasksFrom.costPerTask)} that a task cost there.`;
}

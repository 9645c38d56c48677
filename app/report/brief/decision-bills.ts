// The bills of the Decision's chart, and where they come from.
import {
  formatCompact,
  formatCount,
  listNames,
  listOf,
  plural,
  roughDollars,
  sentences,
} from '../../core/base';
import type { Bill, Decision } from '../../core/findings/decision';
import type { Costing } from '../../core/model/costing';
import type { Interval } from '../../core/stats';
import { priceSourcesOf, pricesWords } from '../recommendation/cards';
import type { Results } from '../results/results';
import { axisOver, type PageAxis } from './decision-columns';

export interface PageBill {
  hasBill: boolean;
  monthly: number | null;
  billBand: Interval | null;
  /** "$20,000 to $51,000"; a typed bill as it was typed; or "–". */
  bill: string;
  /** Where it comes from, or why there is none. */
  billNote: string;
  /** That note, where the column's heading does not cover it. */
  billCaveat: string;
}

export interface BillAxis extends PageAxis {
  today: number | null;
}

const exactDollars = (dollars: number) => `$${formatCount(Math.round(dollars))}`;

/** "$40k". */
const dollarTick = (dollars: number) => `$${formatCompact(dollars).replace('K', 'k')}`;

const isTyped = ({ basis }: Bill) => basis === 'entered' || basis === 'seats';

function billFigure(bill: Bill): string {
  const { monthly, band } = bill;
  if (monthly === null) return '–';
  if (isTyped(bill)) return exactDollars(monthly);
  const [low, high] = [band?.low ?? monthly, band?.high ?? monthly].map(roughDollars);
  return low === high ? `about ${roughDollars(monthly)}` : `${low} to ${high}`;
}

export function billOf(saved: Bill, { spendIsEstimate, forecast }: Costing): PageBill {
  // Reports from before forecasts were kept saved an estimate as an entered bill.
  const bill: Bill =
    saved.basis === 'entered' && spendIsEstimate && !forecast ? { ...saved, basis: 'forecast' } : saved;
  const { basis, monthly, band, sources } = bill;
  const from = sources.length > 0 ? `from ${listNames(sources, 2)}` : '';
  const notes: Record<Bill['basis'], string> = {
    entered: 'as we entered',
    forecast: 'estimated at the switch',
    seats: 'seats, as we entered',
    trial: 'from our trial',
    ratio: from,
    'list-prices': 'from list prices',
    tasks: from,
    'no-price': 'no price is known',
    'no-spend': 'needs today’s bill',
    'no-shared-price': 'never priced beside the others',
  };
  const isUsual = basis === 'ratio' || basis === 'tasks' || basis === 'entered';
  return {
    hasBill: monthly !== null,
    monthly,
    billBand: band,
    bill: billFigure(bill),
    billNote: notes[basis],
    billCaveat: isUsual ? '' : notes[basis],
  };
}

export function billAxis({ options, today }: Decision): BillAxis {
  const highs = options.flatMap(({ bill }) => bill.band?.high ?? bill.monthly ?? []);
  return {
    ...axisOver([0, ...highs], dollarTick),
    today: options.find(({ name }) => name === today)?.bill.monthly ?? null,
  };
}

/** Where the estimates come from, and how far such estimates have held. */
export function billKey({ decision, boards }: Results): string {
  const bills = decision.options.map(({ bill }) => bill);
  const sources = priceSourcesOf(decision).map((source) => pricesWords(source, boards));
  return sentences(
    sources.length > 0 && `Bills rest on ${listOf(sources)}.`,
    bills.some(({ basis, band }) => band && (basis === 'ratio' || basis === 'list-prices')) &&
      'About half of such estimates have missed by more than their band.',
  );
}

export function billHead({ today }: Decision, costing: Costing): [string, string] {
  const { monthlySpend, fixedSpend, monthlyTasks } = costing;
  if (today === null || monthlySpend === null)
    return ['A month, estimated', `for ${plural(monthlyTasks, 'task')}`];
  return [
    'A month, estimated',
    fixedSpend
      ? `${exactDollars(fixedSpend)} of seats, and the rest scaled by cost`
      : 'today’s bill, scaled by cost',
  ];
}

// The decision's money, as the Cost screen's tables.
import { formatDay, formatDollars, listOf, plural, roughDollars, sentences } from '../../core/base';
import type { Bill, BreakEven } from '../../core/findings/decision';
import { type Costing, USUAL_FAILURE_COST } from '../../core/model/costing';
import { displayName } from '../../core/names';
import { failureCostWords, ownDollars } from '../../core/words/cost';
import { estimateWords } from '../../core/words/forecast';
import type { Results } from '../results/results';
import type { TextTable } from './text-table';

/** With no option in use, a bill has no ratio, and is scaled from that of `anchor`. */
function basisWords(
  { basis, ratio, sources }: Bill,
  { monthlyTasks }: Costing,
  anchor = 'another option',
): string {
  const times = ratio === null ? `Scaled from ${anchor}` : `×${String(Number(ratio.toPrecision(2)))} a task`;
  const boards = listOf(sources.map(({ name }) => name));
  const words: Record<Bill['basis'], string> = {
    entered: 'As typed',
    forecast: 'Estimated at the switch',
    seats: 'Seats, as typed',
    trial: `${times}, in the trial`,
    ratio: `${times}, on ${boards}`,
    'list-prices': `${times}, by list prices`,
    tasks: `${plural(monthlyTasks, 'task')}, at the cost on ${boards}`,
    'no-price': 'No price is known',
    'no-shared-price': 'Never priced beside today’s',
    'no-spend': `${times}; needs today’s bill`,
  };
  return words[basis];
}

/** Each option's bill. A typed one stands as typed, and an estimate as its band. */
export function billTable({ decision }: Results, costing: Costing): TextTable {
  const anchor = decision.options.find(({ bill }) => bill.basis === 'tasks');
  return {
    head: ['Option', 'Basis', 'Middle', 'A month'],
    rows: decision.options.map(({ name, bill }) => {
      const { basis, monthly, band } = bill;
      const isTyped = monthly !== null && (basis === 'entered' || basis === 'seats');
      return [
        name === decision.today ? `${name}, in use today` : name,
        basisWords(bill, costing, anchor?.name),
        band && monthly !== null ? roughDollars(monthly) : '',
        isTyped ? ownDollars(monthly) : (estimateWords(bill) ?? '–'),
      ];
    }),
    numeric: [2, 3],
  };
}

/** What the bills rest on, with any change that the user made to their prices. */
export function billNotes({ decision, boards }: Results, { monthlySpend, fixedSpend }: Costing): string {
  const sources = decision.options.flatMap(({ bill }) => bill.sources);
  const dated = new Set(sources.flatMap(({ name, date }) => (date ? `${name} (${formatDay(date)})` : [])));
  const isScaled = monthlySpend !== null && decision.today !== null;
  return sentences(
    isScaled && fixedSpend > 0 && `The ${ownDollars(fixedSpend)} of seats stays; only the rest is scaled.`,
    isScaled && 'Tasks per month count only without today’s bill.',
    monthlySpend !== null && !isScaled && 'Today’s bill counts once you say which model is in use.',
    dated.size > 0 && `Prices: ${listOf([...dated])}. Such estimates often miss by a factor of two.`,
    ...new Set(sources.map(({ board }) => boards.find(({ id }) => id === board)?.pricing)),
  );
}

/** Each pair where the dearer option scores higher, those with the decision's pick first. */
export function breakEvenTable({ decision }: Results, failureCost: number | null): TextTable {
  const lead = decision.challenger ?? decision.today ?? decision.shortlist[0];
  const hasLead = ({ dearer, cheaper }: BreakEven) => Number(dearer === lead || cheaper === lead);
  const nameIn = (name: string, column: number) => {
    const option = decision.options.find((each) => each.name === name);
    const cell = option?.cells[column];
    const parts = [cell?.otherEffort ?? option?.effort, cell?.otherAgent ?? option?.agent];
    return [displayName(option?.model ?? name), ...parts].filter(Boolean).join(', ');
  };
  return {
    head: [
      'Costlier',
      'Cheaper',
      'What the extra buys',
      'Pays if a failure costs',
      `At ${failureCostWords(failureCost)}`,
    ],
    rows: decision.breakEven
      .toSorted((a, b) => hasLead(b) - hasLead(a) || b.failureCost - a.failureCost)
      .map((pair) => [
        nameIn(pair.dearer, pair.column),
        nameIn(pair.cheaper, pair.column),
        `${pair.extraPoints.toFixed(1)} points for ${formatDollars(pair.extraCost)} a task on ${decision.columns[pair.column]?.name ?? ''}${pair.tie ? ', within a tie' : ''}`,
        `over ${roughDollars(pair.failureCost)}`,
        (failureCost ?? USUAL_FAILURE_COST) > pair.failureCost ? 'Pays' : 'Does not',
      ]),
    numeric: [3, 4],
  };
}

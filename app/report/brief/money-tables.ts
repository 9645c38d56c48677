import { formatDollars, listOf, roughDollars, sentences } from '../../core/base';
import type { BreakEven } from '../../core/findings/decision';
import { displayName } from '../../core/names';
import { ownDollars } from '../../core/words/cost';
import { pricesWords } from '../recommendation/cards';
import type { Results } from '../results/results';
import type { DecisionPage } from './decision-page';
import type { TextTable } from './text-table';

/** The decision's own bills, by themselves. */
export const billTable = ({ lines, billHead }: DecisionPage): TextTable => ({
  head: ['Option', 'Basis', billHead.join(' ')],
  rows: lines.map(({ name, detail, bill, billNote }) => [
    detail ? `${name}, ${detail}` : name,
    billNote,
    bill,
  ]),
  numeric: [2],
});

/** Where the bills' prices come from, with any change that the user made to them. */
export function billSources({ decision, boards }: Results): string {
  const columns = decision.columns.filter((_, at) => decision.options.some(({ bill }) => bill.column === at));
  return sentences(
    columns.length > 0 && `From ${listOf(columns.map((column) => pricesWords(column, boards)))}.`,
    ...new Set(columns.map(({ board }) => boards.find(({ id }) => id === board)?.pricing)),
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
      ...(failureCost === null ? [] : [`At your ${ownDollars(failureCost)}`]),
    ],
    rows: decision.breakEven
      .toSorted((a, b) => hasLead(b) - hasLead(a) || b.failureCost - a.failureCost)
      .map((pair) => [
        nameIn(pair.dearer, pair.column),
        nameIn(pair.cheaper, pair.column),
        `${pair.extraPoints.toFixed(1)} points for ${formatDollars(pair.extraCost)} a task on ${decision.columns[pair.column]?.name ?? ''}${pair.tie ? ', within a tie' : ''}`,
        `over ${roughDollars(pair.failureCost)}`,
        ...(failureCost === null ? [] : [failureCost > pair.failureCost ? 'Pays' : 'Does not']),
      ]),
    numeric: [3, 4],
  };
}

import { formatCount } from '../../core/base';
import { type Agreement, degreeOf } from '../../core/method/compare/agreement';
import { agreementWords, formatTau } from '../../core/words/compare';
import type { TextTable } from './text-table';

export interface HeatCell {
  /** The two boards' ids, the column's first. */
  boards: [string, string];
  tau: string;
  shared: string;
  /** Null where too few models are shared to tell. */
  degree: ReturnType<typeof degreeOf>;
  /** All of it as a sentence. */
  label: string;
}

/** A triangle: each board's row has a cell for every board before it. */
export interface HeatMap {
  rows: { name: string; cells: HeatCell[] }[];
}

/** What each colour means. */
export const HEAT_KEY = [
  ['same', 'Much the same'],
  ['similar', 'Similar'],
  ['unrelated', 'Little in common'],
  ['opposite', 'Opposite'],
  ['unrated', 'Too few to tell'],
] as const;

export const cellOf = (agreement: Agreement): HeatCell => {
  const { a, b, tau, shared, finding } = agreement;
  return {
    boards: [a.id, b.id],
    tau: tau === null ? '–' : formatTau(tau),
    shared: formatCount(shared.length),
    degree: degreeOf(agreement),
    label: `${a.name} and ${b.name}. ${agreementWords(finding)}`,
  };
};

export const heatTable = ({ rows }: HeatMap): TextTable => {
  const columns = rows.slice(1).map((_, at) => at + 1);
  return {
    head: ['Board', ...columns.map(String)],
    rows: rows.map(({ name, cells }, at) => [
      `${at + 1} ${name}`,
      ...columns.map((column) => {
        const cell = cells[column - 1];
        return cell ? `${cell.degree ? cell.tau : '?'} (${cell.shared})` : '';
      }),
    ]),
    numeric: columns,
  };
};

import { listOf } from '../../base';
import { cellText, type Column, columnNamed, isBlank, quote, readDollars } from '../../tables';
import { noteIf } from './notes';

const FOREIGN =
  /(?!\$)\p{Sc}|[元円]|\b(?:A|AU|C|CA|HK|NT|NZ|R|S)\$|(?<![a-z])(?:euros?|yuan|yen|eur|gbp|cny|rmb|jpy|inr|krw|cad|aud|chf|sgd|hkd|brl|sek)(?![a-z])/iu;

export const isDollars = (currency: string): boolean => /^(usd|(us ?)?(\$|dollars?))$/i.test(currency);

/**
 * A column of costs. One that a cell's sign, the title or a "currency" column puts in another currency is
 * unknown, since Carryover has no exchange rates.
 */
export function readDollarCosts(column: Column | undefined): { dollars: (number | null)[]; notes: string[] } {
  if (!column) return { dollars: [], notes: [] };
  const [stated] = ['currency', 'cost currency', 'currency code', 'ccy'].flatMap(
    (title) => columnNamed(column.table, title) ?? [],
  );
  const units = (columnNamed(column.table, 'cost unit') ?? columnNamed(column.table, 'unit'))?.cells;
  const foreign = column.cells.map((cell, row) => {
    if (isBlank(cell)) return undefined;
    const named = stated?.cells[row] ?? null;
    const marked = FOREIGN.exec(`${cellText(cell)} ${column.title} ${cellText(units?.[row] ?? null)}`)?.[0];
    if (marked !== undefined || /usd/i.test(column.title)) return marked;
    return isBlank(named) || isDollars(cellText(named)) ? undefined : cellText(named);
  });
  const currencies = [...new Set(foreign.filter((each) => each !== undefined))].sort();
  return {
    dollars: readDollars({ ...column, cells: column.cells.map((cell, row) => (foreign[row] ? null : cell)) }),
    notes: noteIf(
      currencies.length > 0,
      `Costs in ${listOf(currencies, 4)} are left unknown: only US dollars are read from ${quote(column.title)}.`,
    ),
  };
}

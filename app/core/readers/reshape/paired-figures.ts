// Papers save space with two figures in a cell: "45 / 58" under "Pass@1 / Pass@5", or "76.8 (70.7)" under "HumanEval (+)".
import { type Cell, isNoFigure, type Table } from '../../tables';
import { roleOfTitle } from '../columns/roles';
import { seemsBenchmark } from '../draft/benchmark-names';
import { plainText, sampledColumns } from './cells';

const SHAPES = [/^([^/]+?) ?\/ ?([^/]+)$/, /^([^()]+?) ?\(([^()]+)\)$/];
const FIGURE = /^\d+([.,]\d+)? ?%?$/;

const namesMeasure = (title: string) =>
  /\p{L}/u.test(title) && (roleOfTitle(title) !== null || seemsBenchmark(title));

/** Null unless the title names two measures, and the cells give two figures in the same shape. */
function pairingOf(title: string, cells: Cell[]): { titles: string[]; shape: RegExp } | null {
  for (const shape of SHAPES) {
    const [, first = '', second = ''] = shape.exec(plainText(title)) ?? [];
    const titles = [first, second === '+' ? `${first}+` : second];
    // "Solved / Total" is a fraction, which the reader takes as it is.
    if (!titles.every(namesMeasure) || roleOfTitle(second) === 'tasks') continue;
    const texts = cells.map(plainText).filter((text) => !isNoFigure(text));
    const isPair = (text: string) =>
      shape
        .exec(text)
        ?.slice(1)
        .every((part) => FIGURE.test(part) || isNoFigure(part));
    if (texts.length > 0 && texts.every(isPair)) return { titles, shape };
  }
  return null;
}

/** Gives each of the two figures a column of its own. */
export function withPairsApart(table: Table): Table {
  if (!table.header.some((title) => /[/(]/.test(title))) return table;
  const pairings = sampledColumns(table).map(({ title, cells }) => pairingOf(title, cells));
  if (!pairings.some(Boolean)) return table;
  const apart = (cell: Cell, at: number): Cell[] => {
    const shape = pairings[at]?.shape;
    return shape ? (shape.exec(plainText(cell))?.slice(1) ?? [cell, cell]) : [cell];
  };
  return {
    ...table,
    header: table.header.flatMap((title, at) => pairings[at]?.titles ?? title),
    rows: table.rows.map((row) => table.header.flatMap((_, at) => apart(row[at] ?? null, at))),
  };
}

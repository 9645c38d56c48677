import { sentences } from '../../core/base';
import { cardSentence } from '../recommendation/recommendation';
import { type Block, blocks, heading, list, text } from './blocks';
import type { DecisionPage, PageCell, PageColumn, PageLine } from './decision-page';
import type { TextTable } from './text-table';

const joined = (parts: readonly (string | false)[], by = ', ') => parts.filter(Boolean).join(by);

const nameOf = ({ name, detail }: PageLine) => joined([name, detail]);

const cellText = (cell: PageCell | null | undefined, { absent }: PageColumn) =>
  cell
    ? joined([sentences(cell.standing, cell.score, `(${cell.range})`), cell.caveat, cell.secondLook], ' · ')
    : absent;

/** The answer for each option: its lead and its bill. */
const leadTable = ({ lines, leadHead, billHead }: DecisionPage): TextTable => ({
  head: ['Option', leadHead[0], `${billHead[0]} (${billHead[1]})`],
  rows: lines.map((line) => [
    nameOf(line),
    joined([line.standing, line.note]),
    joined([line.hasBill && line.bill, line.billCaveat]),
  ]),
  numeric: [],
});

/** The page's scores as plain text, with each band in figures. */
export const decisionTable = ({ columns, lines }: DecisionPage): TextTable => ({
  head: ['Option', ...columns.map(({ name, decides }) => (decides ? name : `${name} (context only)`))],
  rows: lines.map((line) => [nameOf(line), ...columns.map((column, at) => cellText(line.cells[at], column))]),
  numeric: [],
});

const aboutBoard = ({ name, about, caution }: PageColumn) => `${joined([name, about], ': ')}. ${caution}.`;

/** The page's chart as tables. */
export const chartBlocks = (page: DecisionPage): Block[] =>
  blocks(
    page.hasChart && { type: 'table', ...leadTable(page) },
    ...(page.columns.length > 0
      ? blocks({ type: 'table', ...decisionTable(page) }, list(page.columns.map(aboutBoard)))
      : []),
    page.hasChart && text(page.key),
  );

/** The page below its paragraph, for the terminal. */
export const decisionBlocks = (page: DecisionPage): Block[] =>
  blocks(
    ...chartBlocks(page),
    ...page.cards.flatMap((card) => [heading(card.title), text(sentences(cardSentence(card), card.note))]),
    page.newer && text(page.newer),
  );

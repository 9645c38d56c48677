import { sentences } from '../../core/base';
import { type Block, blocks, heading, text } from './blocks';
import type { DecisionPage, PageCell } from './decision-page';
import type { TextTable } from './text-table';

/** The page's table as plain text, with each band in figures. */
export function decisionTable({ columns, lines, tallyHead, billHead }: DecisionPage): TextTable {
  const signs = { pass: '✓', fail: '✗', unknown: '?' };
  const cellText = (cell: PageCell | null) =>
    cell
      ? [`${cell.standing} ${cell.score} (${cell.range})`.trim(), cell.caveat, cell.secondLook]
          .filter(Boolean)
          .join(' · ')
      : 'Not listed';
  return {
    head: [
      'Option',
      ...columns.map(
        ({ name, marks, tag }) => `${name} (${sentences(marks.map((mark) => signs[mark]).join(''), tag)})`,
      ),
      tallyHead.join(' '),
      billHead.join(' '),
    ],
    rows: lines.map(({ name, detail, cells, tally, hasBill, bill, billNote }) => [
      detail ? `${name}, ${detail}` : name,
      ...cells.map(cellText),
      tally,
      [hasBill && bill, billNote].filter(Boolean).join(', '),
    ]),
    numeric: [columns.length + 1],
  };
}

/** The page below its paragraph, for Markdown and the terminal. */
export const decisionBlocks = (page: DecisionPage): Block[] =>
  blocks(
    ...(page.columns.length > 0 ? blocks({ type: 'table', ...decisionTable(page) }, text(page.key)) : []),
    ...page.cards.flatMap((card) => [heading(card.title), text(sentences(card.text, card.note))]),
    page.newer && text(page.newer),
  );

import wrapAnsi from 'wrap-ansi';
import { formatCount, printable, sentences } from '../../app/core/base';
import type { Standing } from '../../app/core/findings/standing';
import { greatest, least } from '../../app/core/stats';
import { type Block, type PlainBlock, withoutCharts } from '../../app/report/brief/blocks';
import { leadingRows, rowTable } from '../../app/report/brief/row-table';
import { tableParts, tableText } from './text-table';

const SIGNS = { pass: '✓', caution: '▲', fail: '✗', unknown: '?' };
const BAR_WIDTH = 15;
const STANDING_COLUMN = 2;

interface Page {
  width: number;
  /** How many of a board's candidates are drawn. */
  mostRows: number;
}

/** Control characters go first, since wrap-ansi would keep them as styling. Later lines hang under the first. */
const wrap = (words: string, { width }: Page, prefix = '') =>
  prefix +
  wrapAnsi(printable(words), width - prefix.length).replaceAll('\n', `\n${' '.repeat(prefix.length)}`);

function bandBars(rows: readonly Standing[]): string[] {
  const values = rows.flatMap(({ score, band }) => (band ? [band.low, band.high] : (score ?? [])));
  const [low, high] = [least(values), greatest(values)];
  const at = (value: number) => Math.round(((value - low) / (high - low || 1)) * (BAR_WIDTH - 1));
  return rows.map(({ score, band, shortlisted }) =>
    Array.from({ length: BAR_WIDTH }, (_, cell) => {
      if (score !== null && cell === at(score)) return shortlisted ? '●' : '○';
      return band && cell >= at(band.low) && cell <= at(band.high) ? (shortlisted ? '━' : '─') : ' ';
    }).join(''),
  );
}

/** Where there is room, each band is drawn in place of the words for its standing. */
function bandsText({ board, source }: Extract<Block, { type: 'bands' }>, page: Page): string {
  const shown = leadingRows(board.rows, page.mostRows);
  const [table, bars] = [rowTable(shown, board.scale), bandBars(shown)];
  const drawn = {
    ...table,
    head: table.head.with(STANDING_COLUMN, ''),
    rows: table.rows.map((row, at) => row.with(STANDING_COLUMN, bars[at] ?? '')),
  };
  const fits = tableParts(drawn, page.width).length === 1;
  const hidden = board.rows.length - shown.length;
  const key = sentences(
    fits && '● no candidate is ahead of it.',
    'Bands that overlap are ties.',
    hidden > 0 && `--all draws the other ${formatCount(hidden)}.`,
    source,
  );
  return `${tableText(fits ? drawn : table, page.width)}\n\n${wrap(key, page)}`;
}

function blockText(block: PlainBlock, page: Page): string {
  switch (block.type) {
    case 'text':
      return wrap(block.text, page, block.tone === 'caution' ? `${SIGNS.caution} ` : '');
    case 'heading':
      return `${wrap(block.text, page)}\n${'─'.repeat(Math.min(block.text.length, page.width))}`;
    case 'list':
      return block.items.map((item) => wrap(item, page, '· ')).join('\n');
    case 'table':
      return tableText(block, page.width);
    case 'bands':
      return bandsText(block, page);
    case 'questions':
      return block.questions
        .flatMap(({ title, result, summary, remarks }, at) => [
          `${at + 1} ${title}  ${SIGNS[result]} ${result}`,
          ...(summary ? [wrap(summary, page, '  ')] : []),
          ...remarks.map((remark) => wrap(remark.text, page, `  ${SIGNS[remark.result]} `)),
        ])
        .join('\n');
  }
}

/** The memo's blocks as lines for a terminal. */
export const blocksText = (blocks: readonly Block[], page: Page): string[] =>
  blocks
    .flatMap(withoutCharts)
    .map((block) => blockText(block, page) + (block.type === 'heading' ? '' : '\n'))
    .join('\n')
    .trimEnd()
    .split('\n')
    .map((line) => line.trimEnd());

import type { Block } from '../../app/report/brief/blocks';
import { heatTable } from '../../app/report/brief/heat-map';
import { table, wrap } from './terminal';

/** A report's blocks as lines for a terminal. A chart is shown as the table of its figures. */
export const blocksText = (blocks: readonly Block[]): string[] =>
  blocks.flatMap((block) => {
    if (block.type === 'heading') return [block.text];
    if (block.type === 'text') return wrap(block.text);
    if (block.type === 'list') return block.items.flatMap((item) => wrap(item, '· '));
    if (block.type === 'table') return [...table([block.head, ...block.rows], block.numeric), ''];
    if (block.type === 'heat') return blocksText([{ type: 'table', ...heatTable(block.map) }]);
    if (block.type !== 'intervals') return [];
    const { columns, rows, key } = block.chart;
    const cells = rows.map((row) => (typeof row === 'string' ? [row] : [`  ${row.label}`, ...row.figures]));
    return [...table([['', ...columns], ...cells], [1, 2]), ...wrap(key), ''];
  });

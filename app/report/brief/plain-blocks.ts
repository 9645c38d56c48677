import { formatShare } from '../../core/base';
import { type Block, text } from './blocks';
import { gridTable } from './grid';
import { heatTable } from './heat-map';
import { intervalTable } from './interval-chart';

export type PlainBlock = Exclude<Block, { type: 'points' | 'intervals' | 'grid' | 'heat' | 'mix' }>;

/** For Markdown and the terminal, where a chart is shown as the table of its figures. */
export function withoutCharts(block: Block): PlainBlock[] {
  switch (block.type) {
    case 'points':
      return [{ type: 'table', ...block.table }, text(block.chart.source)];
    case 'intervals': {
      const { chart } = block;
      return [text(`${chart.title}:`), { type: 'table', ...intervalTable(chart) }, text(chart.source)];
    }
    case 'grid':
      return [{ type: 'table', ...gridTable(block.grid) }];
    case 'heat':
      return [{ type: 'table', ...heatTable(block.map) }];
    case 'mix': {
      const rows = block.lines.map(({ label, yours }) => [
        label,
        yours === null ? 'unknown' : formatShare(yours),
      ]);
      return [{ type: 'table', head: [block.heading, 'Share'], rows, numeric: [1] }];
    }
    default:
      return [block];
  }
}

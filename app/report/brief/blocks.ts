import { formatShare } from '../../core/base';
import type { WordedBoard, WordedMixLine, WordedQuestion } from '../../core/words/worded-board';
import { type Grid, gridTable } from './grid';
import { type HeatMap, heatTable } from './heat-map';
import { type IntervalChart, intervalTable } from './interval-chart';
import type { Link } from './links';
import type { PointChart } from './point-chart';
import type { TextTable } from './text-table';
import type { CourseChart, SavingsChart } from './trial-race-charts';

/** What a brief is made of. The screen and each export draw the same blocks in their own way. */
export type Block =
  | { type: 'text'; text: string; tone?: 'lead' | 'muted' | 'caution'; links?: Link[] }
  | { type: 'heading'; text: string }
  | { type: 'list'; items: string[] }
  | ({ type: 'table' } & TextTable)
  | { type: 'questions'; questions: WordedQuestion[] }
  | { type: 'bands'; board: WordedBoard; source: string }
  | { type: 'points'; chart: PointChart; table: TextTable }
  | { type: 'intervals'; chart: IntervalChart }
  | { type: 'course'; chart: CourseChart }
  | { type: 'savings'; chart: SavingsChart }
  | { type: 'grid'; grid: Grid }
  | { type: 'heat'; map: HeatMap }
  | { type: 'mix'; heading: string; lines: WordedMixLine[] };

export interface Section {
  /** What it is about: "SWE-bench bash-only". */
  topic: string;
  /** What it concludes; empty where its topic says all. */
  title: string;
  blocks: Block[];
  /** Reference matter, such as the method, which is set in smaller type. */
  appendix?: boolean;
}

export const text = (words: string, tone?: 'lead' | 'muted' | 'caution') => ({
  type: 'text' as const,
  text: words,
  tone,
});

export const heading = (words: string): Block => ({ type: 'heading', text: words });

export const list = (items: string[]): Block | false => items.length > 0 && { type: 'list', items };

/** The blocks that there is something to show for. */
export const blocks = (...given: (Block | false | null | '')[]): Block[] => given.filter((block) => !!block);

/** A section under its own heading, for a page that has only one level of them. */
export const sectionBlocks = ({ topic, title, blocks: own }: Section): Block[] =>
  blocks(heading(topic), title && text(`${title}.`, 'lead'), ...own);

export type PlainBlock = Exclude<
  Block,
  { type: 'points' | 'intervals' | 'course' | 'savings' | 'grid' | 'heat' | 'mix' }
>;

/** For Markdown and the terminal, where a chart is shown as the table of its figures. */
export function withoutCharts(block: Block): PlainBlock[] {
  switch (block.type) {
    case 'points':
      return [{ type: 'table', ...block.table }, text(block.chart.source)];
    case 'intervals': {
      const { chart } = block;
      return [text(`${chart.title}:`), { type: 'table', ...intervalTable(chart) }, text(chart.source)];
    }
    case 'course':
    case 'savings': {
      const { title, key, table } = block.chart;
      return [text(`${title}. ${key}`), { type: 'table', ...table }];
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

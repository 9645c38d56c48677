import type { WordedBoard, WordedMixLine, WordedQuestion } from '../../core/words/worded-board';
import type { Grid } from './grid';
import type { HeatMap } from './heat-map';
import type { IntervalChart } from './interval-chart';
import type { Link } from './links';
import type { PointChart } from './point-chart';
import type { TextTable } from './text-table';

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

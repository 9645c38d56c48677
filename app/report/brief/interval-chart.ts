import type { Interval } from '../../core/stats';
import type { PointAxis } from './point-chart';
import type { TextTable } from './text-table';

export interface IntervalRow {
  label: string;
  /** Null draws no dot. */
  value: number | null;
  band: Interval | null;
  /** Drawn filled, in the accent colour. */
  lit?: boolean;
  /** Drawn as a diamond: a total, or a row of another kind. */
  special?: boolean;
  /** One for each of the chart's columns. They hold every figure that the marks show. */
  figures: string[];
}

/** Labelled intervals on one axis, as data: a forest plot. A string among the rows is a heading. */
export interface IntervalChart {
  title: string;
  key: string;
  source: string;
  axis: PointAxis;
  /** A line to judge the intervals against, such as zero. */
  reference?: { value: number; label: string };
  /** The heading of the labels. */
  subject: string;
  columns: string[];
  rows: (IntervalRow | string)[];
}

export function intervalTable({ subject, columns, rows }: IntervalChart): TextTable {
  return {
    head: [subject, ...columns],
    rows: rows.map((row) =>
      typeof row === 'string' ? [row, ...columns.map(() => '')] : [row.label, ...row.figures],
    ),
    numeric: columns.map((_, index) => index + 1),
  };
}

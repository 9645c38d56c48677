import type { Scale, Standing } from '../../core/findings/standing';
import { representativeRows } from '../../core/method/rule/roster';
import { displayName } from '../../core/names';
import { greatest, least } from '../../core/stats';
import { ticksOver } from '../../core/words/scores';
import { columnsFor, type StandingColumn, standingWords } from '../../report/brief/row-table';
import { textWidth, twoLineRoom } from './labels';

export const LINE_HEIGHT = 27;
export const HEADER_HEIGHT = 24;
export const AXIS_HEIGHT = 26;
export const NAME_LEFT = 72;
export const MIN_CHART_WIDTH = 660;
/** Long names may take room from the plot until it is this narrow. */
export const MIN_PLOT_WIDTH = 160;
export const CURRENT_TAG = 'in use';
export const CURRENT_TAG_WIDTH = 48;

export type Line = { key: string; heading: string; leading: boolean } | { key: string; row: Standing };

export interface BandLayout {
  width: number;
  scale: Scale;
  ticks: number[];
  domain: [number, number];
  /** The plot's edges. */
  left: number;
  right: number;
  columns: (StandingColumn & { right: number })[];
}

/**
 * Groups the rows: the shortlist, those behind, and those that cannot be judged.
 * Only shortlisted rows all tie with each other.
 */
function byStanding(rows: readonly Standing[]): [string, Standing[]][] {
  const tied = rows.filter((row) => row.shortlisted);
  return [
    [tied.length > 1 ? 'Tied for first' : 'First', tied],
    ['Behind', rows.filter((row) => row.shortlisted === false)],
    [
      `Not judged: no ${rows[0]?.view?.matched ? 'breakdown' : 'band'}`,
      rows.filter((row) => row.shortlisted === null),
    ],
  ];
}

const byModel = (rows: readonly Standing[]) =>
  [...representativeRows(rows)].map(([model, best]): [string, Standing[]] => [
    `${displayName(model)} · ${standingWords(best).toLowerCase()}`,
    rows.filter((row) => row.model === model),
  ]);

/** The rows under their headings: by model where named models have variants, else by standing. */
export function linesOf(rows: readonly Standing[]): Line[] {
  const groups =
    rows[0]?.named && representativeRows(rows).size < rows.length ? byModel(rows) : byStanding(rows);
  return groups.flatMap(([heading, members]): Line[] =>
    members.length === 0
      ? []
      : [
          { key: heading, heading, leading: members.some((row) => row.shortlisted) },
          ...members.map((row) => ({ key: `row ${row.key}`, row })),
        ],
  );
}

export const rowsIn = (lines: readonly Line[]): Standing[] =>
  lines.flatMap((line) => ('row' in line ? [line.row] : []));

export function layOut(rows: readonly Standing[], scale: Scale, width: number): BandLayout {
  // Widths are judged from a sample, so that a huge board lays out at once.
  const sample = rows.slice(0, 500);
  const columns: BandLayout['columns'] = [];
  let right = width - 4;
  for (const column of columnsFor(rows, scale).toReversed()) {
    if (column.optional && width < 900) continue;
    columns.unshift({ ...column, right });
    right -=
      18 + greatest([textWidth(column.title, 12), ...sample.map((row) => textWidth(column.text(row), 13))]);
  }
  const names = greatest([
    120,
    ...sample.map((row) => textWidth(row.name, 13) + (row.current ? CURRENT_TAG_WIDTH : 0)),
  ]);
  const room = Math.max(
    210,
    width * 0.3,
    Math.min(width * 0.36, right - NAME_LEFT - 20 - 1.6 * MIN_PLOT_WIDTH),
    Math.min(twoLineRoom(names) + CURRENT_TAG_WIDTH / 2, right - NAME_LEFT - 20 - MIN_PLOT_WIDTH),
  );
  const left = Math.ceil(NAME_LEFT + Math.min(names, room) + 20);
  const values = rows
    .flatMap(({ score, band, view }) => [
      score,
      band?.low,
      band?.high,
      score === null ? null : view?.otherScore,
    ])
    .filter((value) => typeof value === 'number');
  const extent = values.length > 0 ? { low: least(values), high: greatest(values) } : { low: 0, high: 100 };
  const ticks = ticksOver(extent, Math.max(3, Math.min(9, Math.floor((right - left) / 62))));
  return {
    width,
    scale,
    ticks,
    domain: [least(ticks), greatest(ticks)],
    left,
    right: Math.floor(right - 14),
    columns,
  };
}

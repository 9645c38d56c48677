import { formatDollars } from '../../core/base';
import type { Scale, Standing } from '../../core/findings/standing';
import { matchedScoreChange } from '../../core/method/rule/matched';
import { representativeRows } from '../../core/method/rule/roster';
import { formatBand, formatRanks, formatScore, signed } from '../../core/words/scores';
import type { TextTable } from './text-table';

export interface StandingColumn {
  title: string;
  text: (row: Standing) => string;
  muted?: boolean;
  /** Dropped from a narrow chart, where the marks say the same. */
  optional?: boolean;
}

const formatMove = (move: number | null): string => (move === null ? 'unknown' : signed(move));

/** The figures that stand beside each band, and in the chart's table. */
export function columnsFor(rows: readonly Standing[], scale: Scale): StandingColumn[] {
  const retried = rows.some((row) => row.firstTry);
  const view = rows[0]?.view;
  // Rows that were rescored before they were weighted have three scores.
  const rescored = !!view?.matched && rows.some((row) => row.view?.otherScore !== row.publishedScore);
  const score = (value: number | null | undefined) => formatScore(value ?? null, scale);
  const columns: (StandingColumn | false)[] = [
    retried && { title: 'First try', text: (row) => score(row.firstTry?.score) },
    rows.some((row) => row.publishedScore !== null) && {
      title: 'Published',
      optional: rescored,
      muted: true,
      text: (row) => score(row.publishedScore ?? row.score),
    },
    rescored && {
      title: 'Unweighted',
      muted: true,
      text: (row) => score(row.view?.otherScore),
    },
    {
      title: view?.matched ? 'Like yours' : retried ? 'With retry' : scale.label,
      text: (row) => score(row.score),
    },
    !!view && {
      title: view.matched ? 'Change' : 'Change on yours',
      text: (row) => formatMove(matchedScoreChange(row)),
    },
    { title: '95% band', muted: true, optional: true, text: (row) => formatBand(row.band, scale) },
    rows.some((row) => row.costPerSuccess !== null) && {
      title: 'Per success',
      text: (row) => (row.costPerSuccess === null ? 'unknown' : formatDollars(row.costPerSuccess)),
    },
  ];
  return columns.filter((column) => column !== false);
}

export const standingWords = ({ shortlisted }: Standing): string =>
  shortlisted === null ? 'Not judged' : shortlisted ? 'None ahead' : 'Behind';

/** The band chart's figures. */
export function rowTable(rows: readonly Standing[], scale: Scale): TextTable {
  const columns = columnsFor(rows, scale);
  return {
    head: ['Candidate', 'Rank range', 'Standing', ...columns.map(({ title }) => title)],
    rows: rows.map((row) => [
      row.current ? `${row.name} · in use today` : row.name,
      formatRanks(row),
      standingWords(row),
      ...columns.map(({ text }) => text(row)),
    ]),
    names: rows.map(({ name }) => name),
    numeric: [1, ...columns.map((_, index) => index + 3)],
  };
}

/** The rows that a page has room for: the first `most`, the one in use today, and each named model's best. */
export function leadingRows(rows: readonly Standing[], most: number): Standing[] {
  const ordered = [true, false, null].flatMap((standing) =>
    rows.filter((row) => row.shortlisted === standing),
  );
  const kept = new Set(rows[0]?.named ? [...representativeRows(rows).values()].slice(0, 2 * most) : []);
  for (const row of ordered) if (kept.size < most || row.current) kept.add(row);
  return ordered.filter((row) => kept.has(row));
}

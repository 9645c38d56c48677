import type { BoardComparison, ModelCell, ModelLine } from '../../core/findings/comparison';
import { displayName } from '../../core/names';
import { formatBand, formatRanks, formatScore } from '../../core/words/scores';
import type { WordedBoard } from '../../core/words/worded-board';
import type { TextTable } from './text-table';

interface GridCell {
  state: 'shortlisted' | 'first' | 'behind' | 'unjudged' | 'absent';
  /** "Shortlisted", "Behind". */
  standing: string;
  /** "rank 1–3"; null for a row with no band. */
  rank: string | null;
  /** The score and its band. */
  figures: string[];
  /** The row that stands for the model. */
  row: string | null;
}

/** Models against boards, in words. */
export interface Grid {
  columns: { name: string; tag: string; prior: boolean }[];
  lines: { model: string; current: boolean; overall: string | null; cells: GridCell[] }[];
}

function cellWords(
  cell: ModelCell | undefined,
  { rows, scale, verdict }: WordedBoard,
  model: string,
): GridCell {
  const row = typeof cell === 'object' ? rows.find(({ key }) => key === cell.row) : undefined;
  if (!row || typeof cell !== 'object')
    return {
      state: 'absent',
      standing: cell === 'left-out' ? 'Filtered out' : 'Absent',
      rank: null,
      figures: [],
      row: null,
    };
  const first =
    verdict === 'shortlist' ? (['shortlisted', 'Shortlisted'] as const) : (['first', 'None ahead'] as const);
  const [state, standing] =
    row.shortlisted === null
      ? (['unjudged', 'Not judged'] as const)
      : row.shortlisted
        ? first
        : (['behind', 'Behind'] as const);
  const which = row.atStatedEffort ? 'one' : 'the best';
  const name = cell.variants > 1 ? `${row.name}, ${which} of its ${cell.variants}\u00a0rows` : row.name;
  return {
    state,
    standing,
    rank: row.band && `rank ${formatRanks(row)}`,
    figures: [formatScore(row.score, scale), formatBand(row.band, scale)],
    row: name === model ? null : name,
  };
}

function overallWords({ shortlistedOn, behindOn, splitOn, absentFrom }: ModelLine): string {
  const counts = [
    shortlistedOn && `shortlisted on ${shortlistedOn}`,
    behindOn && `behind on ${behindOn}`,
    splitOn && `split on ${splitOn}`,
    absentFrom && `not judged on ${absentFrom}`,
  ];
  return counts.filter(Boolean).join(', ');
}

export function gridOf(comparison: BoardComparison, all: readonly WordedBoard[]): Grid {
  const boards = comparison.columns.flatMap((id) => all.filter((board) => board.id === id));
  return {
    columns: boards.map(({ name, tag, verdict }) => ({ name, tag, prior: verdict === 'prior' })),
    lines: comparison.models.map((line) => ({
      model: displayName(line.model),
      current: line.current,
      overall: overallWords(line) || null,
      cells: boards.map((board, index) => cellWords(line.cells[index], board, line.model)),
    })),
  };
}

/** The grid in parts that fit a page. */
export function gridParts({ columns, lines }: Grid, mostColumns: number, mostLines: number): Grid[] {
  const starts = (count: number, most: number) =>
    Array.from({ length: Math.ceil(count / most) }, (_, part) => part * most);
  const width = Math.ceil(columns.length / Math.ceil(columns.length / mostColumns));
  return starts(columns.length, width).flatMap((left) =>
    starts(lines.length, mostLines).map((top) => ({
      columns: columns.slice(left, left + width),
      lines: lines
        .slice(top, top + mostLines)
        .map((line) => ({ ...line, cells: line.cells.slice(left, left + width) })),
    })),
  );
}

export const gridTable = ({ columns, lines }: Grid): TextTable => ({
  head: ['Model', ...columns.map(({ name, tag }) => `${name} (${tag})`)],
  rows: lines.map(({ model, current, overall, cells }) => [
    [model, current && '· in use today', overall && `· ${overall}`].filter(Boolean).join(' '),
    ...cells.map(({ standing, rank, figures: [score, band], row }) =>
      [standing, rank, score && `${score} (${band ?? ''})`, row].filter(Boolean).join(' · '),
    ),
  ]),
  numeric: [],
});

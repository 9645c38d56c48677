import { compareText, groupBy } from '../../base';
import type { SpreadMeaning } from '../../catalog';
import type { Row } from '../../model/board';
import type { ReadOptions } from '../../model/read-options';
import {
  type Column,
  columnNamed,
  type ParsedFile,
  readCounts,
  readFlags,
  readTexts,
  type Table,
  withRows,
} from '../../tables';
import { withoutDoubtful } from '../columns/doubtful-cells';
import { readDollarCosts } from '../draft/currency';
import type { DraftBoard, DraftRow, Format } from '../draft/draft';
import { tidyName } from '../draft/finish';
import { withNotes } from '../draft/notes';
import { RANK_TITLES, readRanks } from '../draft/ranks';
import { asidesNote, withoutTotals } from '../draft/summaries';
import { type MappedRole, type MappedUnit, readMappedRows } from './mapped-rows';

/** A column's title, or several of which the first that the table has is taken. Letter case is ignored. */
export type Titles = string | readonly string[];

export interface MappingContext {
  file: ParsedFile;
  options: ReadOptions;
  /** Only the rows of this board. */
  table: Table;
  /** This board's value in the `splitBy` column. */
  part: string | null;
  column: (titles: Titles) => Column | undefined;
}

/** Gives everything about a board except its rows. What it gives overrides the mapping. */
export type Identity = Omit<DraftBoard, 'rows'>;

/** A publisher's table, described by its columns. */
export interface Mapping {
  /** The table has all of these. */
  identifiedBy: readonly Titles[];
  /** A further test, where the titles are not enough. */
  when?: (context: MappingContext) => boolean;
  /** Where the tables are, if not at the top of the file. */
  tables?: (file: ParsedFile) => Table[];
  /** A row is named after `model` if there is no `name`. `boardDate` dates the whole board. `amend` reads `totalCost`. */
  columns: Partial<Record<MappedRole | 'totalCost', Titles>>;
  unit: MappedUnit;
  spreadMeaning?: SpreadMeaning;
  /** Values for every row that does not state its own. */
  constants?: Partial<Row>;
  /** Each value in this column is a board. */
  splitBy?: Titles;
  board: Identity | ((context: MappingContext) => Identity);
  /** Called once for each board, to read further columns. The function that it returns amends each row. */
  amend?: (context: MappingContext) => (draft: DraftRow, at: number) => void;
  notes?: (context: MappingContext, rows: DraftRow[]) => string[];
}

export function findColumn(table: Table, titles: Titles | undefined): Column | undefined {
  for (const title of typeof titles === 'string' ? [titles] : (titles ?? [])) {
    const column = columnNamed(table, title);
    if (column) return column;
  }
  return undefined;
}

const contextOf = (
  file: ParsedFile,
  options: ReadOptions,
  table: Table,
  part: string | null,
): MappingContext => ({
  file,
  options,
  table,
  part,
  column: (titles) => findColumn(table, titles),
});

const SHOWN = { fraction: 'percent', 'signed-fraction': 'points' } as const;

/** The boards of one table, main one first. Columns are read whole, so that each has one unit and one decimal mark. */
export function boardsOfTable(
  mapping: Mapping,
  written: Table,
  file: ParsedFile,
  options: ReadOptions,
): DraftBoard[] {
  const { unit, spreadMeaning, board, amend, notes } = mapping;
  const { table: entries, notes: leftOut } = withoutTotals(
    written,
    findColumn(written, mapping.columns.name ?? mapping.columns.model),
  );
  const { costPerTask, totalCost, verified, runs } = mapping.columns;
  const beside = [
    [costPerTask, readDollarCosts],
    [totalCost, readDollarCosts],
    [verified, readFlags],
    [runs, readCounts],
  ] as const;
  const { table, notes: unknown } = withoutDoubtful(
    entries,
    Object.fromEntries(
      beside.flatMap(([titles, reader]) => [titles ?? []].flat().map((title) => [title, reader])),
    ),
  );
  const read = readMappedRows(table, (role) => findColumn(table, mapping.columns[role]), mapping);
  const parts = readTexts(findColumn(table, mapping.splitBy)).map((part) => tidyName(part ?? ''));
  const groups = groupBy(read, ({ at }) => parts[at]?.toLowerCase() ?? '');
  const boards = (read.length > 0 ? [...groups.values()] : [read]).map((group): DraftBoard => {
    const places = group.map(({ at }) => at);
    const part = places.map((at) => parts[at]).find(Boolean) ?? null;
    const context = contextOf(file, options, withRows(table, places), part);
    const rows = group.map(({ draft }) => draft);
    const ranks = readRanks(
      context.table,
      context.column(RANK_TITLES),
      findColumn(context.table, mapping.columns.score),
    );
    for (const [at, row] of rows.entries()) row.rank = ranks[at];
    const costNotes = readDollarCosts(findColumn(context.table, mapping.columns.costPerTask)).notes;
    if (amend) rows.forEach(amend(context));
    const identity = typeof board === 'function' ? board(context) : board;
    const days = group.flatMap(({ boardDate }) => boardDate ?? []);
    return {
      unit: unit === 'fraction' || unit === 'signed-fraction' ? SHOWN[unit] : unit,
      spreadMeaning,
      date: days.sort().at(-1),
      ...identity,
      rows,
      notes: [
        ...(identity.notes ?? []),
        ...leftOut,
        ...unknown,
        ...asidesNote(table.asides),
        ...costNotes,
        ...(notes?.(context, rows) ?? []),
      ],
    };
  });
  return boards.sort((a, b) => Number(b.main ?? 0) - Number(a.main ?? 0) || compareText(a.name, b.name));
}

/** Reads a file with the first mapping that fits one of its tables. */
export function formatOf(mappings: readonly Mapping[]): Format {
  return (file, options) => {
    for (const mapping of mappings) {
      const matches = (mapping.tables?.(file) ?? file.tables()).filter(
        (table) =>
          mapping.identifiedBy.every((titles) => findColumn(table, titles)) &&
          (mapping.when?.(contextOf(file, options, table, null)) ?? true),
      );
      const [table] = matches;
      if (!table) continue;
      const others = `The file holds ${String(matches.length)} tables of this kind, and only the first is read.`;
      const boards = boardsOfTable(mapping, table, file, options);
      return matches.length > 1 ? withNotes(boards, [others]) : boards;
    }
    return null;
  };
}

import { BLANK_ROW, type Board, type BoardSet, type Row } from '../../model/board';
import type { Doubt } from '../../model/doubt';
import type { ReadOptions } from '../../model/read-options';
import type { ParsedFile, SourceFile } from '../../tables';

/** A published rank. The two differ where it is given as a spread. */
export interface Rank {
  best: number;
  worst: number;
}

/** A row as a format reads it. Its name and key need not be unique yet; an empty key means the name. */
export interface DraftRow {
  row: Row;
  doubts: Doubt[];
  /** Only to check the scores against. */
  rank?: Rank;
}

export type DraftBoard = Pick<Board, 'name'> &
  Partial<Omit<Board, 'rows'>> &
  Pick<BoardSet, 'ask' | 'window' | 'table'> & { rows: DraftRow[]; main?: boolean };

/** With 'main', a format whose files have a main board may leave their other boards unread. */
export type Wanted = 'main' | 'all';

/** Reads the boards in a file, or returns null if the file is of another format. */
export type Format = (file: ParsedFile, options: ReadOptions, wanted?: Wanted) => DraftBoard[] | null;

/** Reads all the files of a folder or an archive together, or returns null if they are of another format. */
export type FolderFormat = (files: SourceFile[], options: ReadOptions) => Promise<DraftBoard[] | null>;

/** Makes a row. A field that is left out or undefined counts as not stated. */
export function draftRow(stated: Partial<Row>, doubts: Doubt[] = []): DraftRow {
  const row = { ...BLANK_ROW, ...stated };
  for (const field of Object.keys(stated) as (keyof Row)[])
    if (stated[field] === undefined) Object.assign(row, { [field]: BLANK_ROW[field] });
  return { row, doubts };
}

/** Publishers write a cost of zero where they do not know it. */
export const costPerTask = (dollars: number | null | undefined, tasks: number | null): number | null =>
  dollars && dollars > 0 && tasks ? dollars / tasks : null;

export const nameOfFile = (fileName: string): string => fileName.replace(/(?<=.)\.[a-z]\w{0,4}$/i, '');

/** The doubt about a score that covers only some of the tasks. */
export const missingLeftOut = (ran: number, tasks: number): Doubt[] =>
  ran < tasks ? [{ reason: 'missingLeftOut', figures: { ran, tasks } }] : [];

export const latestDay = (days: (string | null)[]) => days.filter(Boolean).sort().at(-1) ?? undefined;

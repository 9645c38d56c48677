import { z } from 'zod';
import { Day, fraction, nonNegative, utcMoment } from '../base';
import { SpreadMeaning, Unit } from '../catalog';
import { WrittenCells } from '../tables';
import { Doubt } from './doubt';
import { ReadOptions } from './read-options';

/** Results task by task, in the order of the board's `taskIds`. Null: the row did not run that task. */
const PerTask = z.object({
  /** The share of attempts that passed, 0–1. */
  rates: z.array(fraction.nullable()),
  /** Attempts at each task; null where every task had one. */
  attempts: z.array(z.int().nonnegative()).nullable(),
  /** Dollars. */
  costs: z.array(nonNegative.nullable()).nullable(),
});
export type PerTask = z.infer<typeof PerTask>;

/** One entry, as published. Null always means "not stated"; the catalog may still know. */
const Row = z.object({
  /** Unique, and the same in a later snapshot of the board. */
  key: z.string(),
  /** Unique within the board. */
  name: z.string(),
  /** The model alone, without the harness, spelled as the publisher spells it. */
  model: z.string().nullable(),
  /** In the unit shown: percent is 0–100. */
  score: z.number().nullable(),
  tasks: z.int().positive().nullable(),
  passes: z.int().nonnegative().nullable(),
  /** The published ±, as distances from the score. The board says what it means. */
  spread: z.object({ minus: nonNegative, plus: nonNegative }).nullable(),
  harness: z.string().nullable(),
  /** The harness's version or setting: "1.17.2", "diff". */
  harnessSetting: z.string().nullable(),
  /** Reasoning effort or thinking budget. */
  effort: z.string().nullable(),
  /** The attempt budget behind the score: "1", "2", or "2+" for two or more. */
  attempts: z
    .string()
    .regex(/^[1-9]\d*\+?$/)
    .nullable(),
  /** Where the score includes retries. */
  firstTry: z.object({ score: z.number(), passes: z.int().nonnegative().nullable() }).nullable(),
  /** The runs averaged into the score. */
  runs: z.int().positive().nullable(),
  /** Run or checked by the board's maintainers. */
  verified: z.boolean().nullable(),
  /** The board says that this run made use of leaked answers. */
  leaked: z.literal(true).optional(),
  openWeights: z.boolean().nullable(),
  /** When it was run or listed. Like every day in a report, it is YYYY-MM-DD. */
  date: Day.nullable(),
  /** When the model was released. */
  released: Day.nullable(),
  /** Dollars. A published zero is unknown, so null. */
  costPerTask: z.number().positive().nullable(),
  /** `cached` is the part of `input` that was read from a cache, where the board says. */
  tokensPerTask: z
    .object({ input: nonNegative, output: nonNegative, cached: nonNegative.optional() })
    .nullable(),
  /** Left out where it disagrees with the score. */
  perTask: PerTask.nullable(),
  /** Where the board publishes a score for each language, by Linguist's name for it. */
  byLanguage: z.record(z.string(), z.object({ score: z.number(), tasks: z.int().positive() })).optional(),
  /** What the reader found doubtful about this row. Left out where there is nothing. */
  doubts: z.array(Doubt).optional(),
});
export type Row = z.infer<typeof Row>;

/** Holm's correction over all the pairs of rows that share tasks. */
const Correction = z.object({
  pairs: nonNegative,
  /** The largest unadjusted p-value that it separates; null if it separates none. */
  cutoff: fraction.nullable(),
});
export type Correction = z.infer<typeof Correction>;

/** The rows that a copy for others lacks: how many the author left out by hand, and how many more were no candidates. */
const Withheld = z.object({
  /** Cells that were edited by hand, and may lie in such a row. */
  edits: z.int().positive().optional(),
  byHand: z.int().nonnegative(),
  others: z.int().nonnegative(),
  /** The whole board's, so that leaving rows out tells no more pairs apart. */
  correction: Correction.optional(),
});

export const Board = z.object({
  name: z.string(),
  /** What the file itself calls the board, where it holds several: "Test". */
  publishedName: z.string().optional(),
  /** The catalog's id; null for a table that does not identify itself. */
  benchmark: z.string().nullable(),
  /** Null where the file does not show it; the catalog entry then decides. */
  unit: Unit.nullable(),
  higherIsBetter: z.boolean(),
  /** Null for a bare ±, which is read as the catalog says, or else as 95%. */
  spreadMeaning: SpreadMeaning.nullable(),
  /** The date of the whole table, for rows without their own. */
  date: Day.nullable(),
  taskIds: z.array(z.string()),
  /** Each task's language and changed lines, in the order of `taskIds`, where the catalog knows them. */
  taskShapes: z
    .object({ languages: z.array(z.string().nullable()), lines: z.array(z.int().nullable()) })
    .optional(),
  /** Best first; rows with no score last. */
  rows: z.array(Row),
  /** Remarks about the file as a whole. In a version 1 report they also hold the rows' doubts, as sentences. */
  notes: z.array(z.string()),
  withheld: Withheld.optional(),
});
export type Board = z.infer<typeof Board>;

export const newestDay = ({ date, rows }: Board): string | undefined =>
  [date, ...rows.map((row) => row.date)]
    .flatMap((day) => day ?? [])
    .sort()
    .at(-1);

/** Marks a snapshot as one of the library's. */
export const LibraryMark = z.object({
  id: z.string(),
  /** The day of its newest figures. */
  date: Day,
  /** Whose figures they are. */
  credit: z.string(),
  licence: z.string(),
  /** Some or all of them are a third party's account of the publisher's. */
  secondHand: z.boolean(),
});
export type LibraryMark = z.infer<typeof LibraryMark>;

/** Where a board came from. The name is a file's own name or an address, never a path. */
export const Source = z.object({
  name: z.string(),
  sha256: z.string(),
  importedAt: utcMoment,
  /** `text` was pasted or piped. A version 1 report lacks the kind, and `layout`. */
  kind: z.enum(['file', 'folder', 'download', 'text', 'typed']).optional(),
  /** The signature of a plain table's header; null for a publisher's own format. */
  layout: z.string().nullable().optional(),
  /** Where to get it again, if it was downloaded. */
  address: z.string().optional(),
  /** What the user said about how to read it. */
  choices: ReadOptions.optional(),
  /** A small plain table as it was written, so that its preview can be opened again. */
  cells: WrittenCells.optional(),
  library: LibraryMark.optional(),
});
export type Source = z.infer<typeof Source>;

/** How a table that no publisher's format claims was read, for the user to check. */
export interface TablePreview {
  /** The same for every table with this header. */
  signature: string;
  /** A label for each table or sheet in the file, and which of them this is, from 1. */
  tables: string[];
  table: number;
  /** Other tables of the file were read too. */
  withOthers?: true;
  /** The columns' titles, each unique and not empty. */
  header: string[];
  /** The first few rows. */
  sample: string[][];
  /** The title of the column in each role. */
  columns: Partial<Record<string, string>>;
  unit: NonNullable<ReadOptions['unit']> | null;
  spread: SpreadMeaning | null;
  lowerIsBetter: boolean;
  /** A board's table before it was edited and reshaped. `whole` is false where only its start is given. */
  written?: {
    cells: WrittenCells;
    whole: boolean;
    swap: boolean;
    across: NonNullable<ReadOptions['across']>;
  };
}

/** The days of the tasks that were counted, and of all that the file holds. */
export interface DateWindow {
  from: string;
  to: string;
  earliest: string;
  latest: string;
}

/** Everything that one source holds. */
export interface BoardSet {
  boards: Board[];
  /** The name of the board that the bare file stands for; null where there is no natural one. */
  main: string | null;
  table?: TablePreview;
  window?: DateWindow;
  /** Catalog ids that neither the content nor the name tells apart. Until one is chosen, `benchmark` is null. */
  ask?: string[];
  /** Why the previewed table could not be read, in which case there are no boards. */
  fault?: string;
  /** The source holds prices and no boards. */
  isPriceList?: true;
}

export type ImportedBoards = BoardSet & { source: Source };

/** A row of which nothing is stated. */
export const BLANK_ROW: Row = {
  key: '',
  name: '',
  model: null,
  score: null,
  tasks: null,
  passes: null,
  spread: null,
  harness: null,
  harnessSetting: null,
  effort: null,
  attempts: null,
  firstTry: null,
  runs: null,
  verified: null,
  openWeights: null,
  date: null,
  released: null,
  costPerTask: null,
  tokensPerTask: null,
  perTask: null,
};

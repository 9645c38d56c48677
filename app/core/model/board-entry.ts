import { z } from 'zod';
import { Day } from '../base';
import { Benchmark, findBenchmark, SpreadMeaning, UNKNOWN_BENCHMARK } from '../catalog';
import { Board, Source } from './board';
import { EscalationPair, TypedCosts } from './costing';
import { HandRow } from './hand-rows';
import { NO_PRICES, Prices } from './prices';

export const CheckId = z.enum([
  ...(['instrument', 'harness', 'attempts', 'who', 'exposure'] as const),
  ...(['kind', 'languages', 'change', 'tests', 'conventions'] as const),
  ...(['margin', 'bands', 'repeats', 'date'] as const),
]);
export type CheckId = z.infer<typeof CheckId>;

export const CheckResult = z.enum(['pass', 'caution', 'fail', 'unknown']);
export type CheckResult = z.infer<typeof CheckResult>;

export const HandAnswer = z.object({ result: CheckResult, note: z.string() });
export type HandAnswer = z.infer<typeof HandAnswer>;

/** Null or false lets every row through. */
export const Filters = z.object({
  harness: z.string().nullable(),
  attempts: z.string().nullable(),
  /** Rows scored on about this many tasks. */
  tasks: z.int().positive().nullable(),
  verified: z.boolean(),
  openWeights: z.boolean(),
});
export type Filters = z.infer<typeof Filters>;

export const NO_FILTERS: Filters = {
  harness: null,
  attempts: null,
  tasks: null,
  verified: false,
  openWeights: false,
};

/** What the user knows about a table that its file does not say. */
const Reading = z.object({
  tasks: z.int().positive().nullable(),
  spreadMeaning: SpreadMeaning.nullable(),
  spreadCoversTasks: z.boolean(),
  date: Day.nullable(),
});
export type Reading = z.infer<typeof Reading>;

export const NO_READING: Reading = { tasks: null, spreadMeaning: null, spreadCoversTasks: false, date: null };

/** A board's rows as they were read once, and where they came from. */
export const Snapshot = z.object({ board: Board, source: Source });
export type Snapshot = z.infer<typeof Snapshot>;

/** Everything that the user chose about a board. Choices name rows by key, so they outlive a snapshot. */
export const Choices = z.object({
  /** A copy, so that a later catalog cannot change an earlier verdict. */
  facts: Benchmark,
  reading: Reading,
  handRows: z.array(HandRow).default([]),
  prices: Prices.default(NO_PRICES),
  typedCosts: TypedCosts.default([]),
  /** Null for the default pair. */
  escalation: EscalationPair.nullable().default(null),
  filters: Filters,
  /** The keys of hand-picked rows; null for every row that passes the filters. */
  picked: z.array(z.string()).nullable(),
  /** The keys of rows that stay out while all others, and new ones, are in. */
  unticked: z.array(z.string()).default([]),
  /** The key of the row in use today. */
  current: z.string().nullable(),
  answers: z.partialRecord(CheckId, HandAnswer),
});
export type Choices = z.infer<typeof Choices>;

/** A board as a report holds it. */
export const ReportBoard = z
  .object({
    id: z.string(),
    snapshots: z.array(Snapshot),
    /** The position of the snapshot that is judged. */
    active: z.int().nonnegative(),
    choices: Choices,
  })
  .refine(({ snapshots, active }) => active < snapshots.length, {
    path: ['active'],
    error: 'the board has no such snapshot',
  });
export type ReportBoard = z.infer<typeof ReportBoard>;

/** A board's active snapshot and its choices, side by side. This is what the method judges. */
export interface BoardEntry extends Snapshot, Choices {
  id: string;
}

const entries = new WeakMap<ReportBoard, BoardEntry>();

/** An unchanged board gives the same object each time, so results can be cached by it. */
export function entryOf(reportBoard: ReportBoard): BoardEntry {
  const known = entries.get(reportBoard);
  if (known) return known;
  const { id, snapshots, active, choices } = reportBoard;
  const snapshot = snapshots[active];
  if (!snapshot) throw new Error(`${id} has no snapshot at position ${active}.`);
  const entry = { id, ...snapshot, ...choices };
  entries.set(reportBoard, entry);
  return entry;
}

/** A board whose only snapshot is this entry's. */
export const reportBoardOf = ({ id, board, source, ...choices }: BoardEntry): ReportBoard => ({
  id,
  snapshots: [{ board, source }],
  active: 0,
  choices,
});

export function newEntry(id: string, board: Board, source: Source): BoardEntry {
  return {
    id,
    board,
    source,
    facts: (board.benchmark === null ? null : findBenchmark(board.benchmark)) ?? UNKNOWN_BENCHMARK,
    reading: NO_READING,
    handRows: [],
    prices: NO_PRICES,
    typedCosts: [],
    escalation: null,
    filters: NO_FILTERS,
    picked: null,
    unticked: [],
    current: null,
    answers: {},
  };
}

/** Whether the row with a key is ticked as a candidate. */
export function tickedIn({ picked, unticked }: Choices): (key: string) => boolean {
  const [taken, left] = [picked && new Set(picked), new Set(unticked)];
  return (key) => taken?.has(key) ?? !left.has(key);
}

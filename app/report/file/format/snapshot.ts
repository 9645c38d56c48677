import { z } from 'zod';
import { StoredSpreadMeaning, StoredUnit } from './facts';
import { calendarDay, fraction, nonNegative, StoredFinding, utcMoment } from './values';

const Row = z.object({
  key: z.string(),
  name: z.string(),
  model: z.string().nullable(),
  score: z.number().nullable(),
  tasks: z.int().positive().nullable(),
  passes: z.int().nonnegative().nullable(),
  spread: z.object({ minus: nonNegative, plus: nonNegative }).nullable(),
  harness: z.string().nullable(),
  harnessSetting: z.string().nullable(),
  effort: z.string().nullable(),
  attempts: z
    .string()
    .regex(/^[1-9]\d*\+?$/)
    .nullable(),
  firstTry: z.object({ score: z.number(), passes: z.int().nonnegative().nullable() }).nullable(),
  runs: z.int().positive().nullable(),
  verified: z.boolean().nullable(),
  leaked: z.literal(true).optional(),
  openWeights: z.boolean().nullable(),
  date: calendarDay.nullable(),
  released: calendarDay.nullable(),
  costPerTask: z.number().positive().nullable(),
  tokensPerTask: z
    .object({ input: nonNegative, output: nonNegative, cached: nonNegative.optional() })
    .nullable(),
  perTask: z
    .object({
      rates: z.array(fraction.nullable()),
      attempts: z.array(z.int().nonnegative()).nullable(),
      costs: z.array(nonNegative.nullable()).nullable(),
    })
    .nullable(),
  byLanguage: z.record(z.string(), z.object({ score: z.number(), tasks: z.int().positive() })).optional(),
  doubts: z.array(StoredFinding).optional(),
});

export const StoredBoard = z.object({
  name: z.string(),
  publishedName: z.string().optional(),
  benchmark: z.string().nullable(),
  unit: StoredUnit.nullable(),
  higherIsBetter: z.boolean(),
  spreadMeaning: StoredSpreadMeaning.nullable(),
  date: calendarDay.nullable(),
  taskIds: z.array(z.string()),
  taskShapes: z
    .object({ languages: z.array(z.string().nullable()), lines: z.array(z.int().nullable()) })
    .optional(),
  rows: z.array(Row),
  notes: z.array(z.string()),
});

const Line = z.object({ row: z.int().positive().optional(), label: z.string() });

const ReadOptions = z.object({
  benchmark: z.string(),
  tasks: z.number(),
  table: z.int().positive(),
  header: z.int().nonnegative(),
  swap: z.boolean(),
  across: z.enum(['benchmarks', 'tasks', 'roles']),
  skip: z.array(Line),
  edits: z.array(Line.extend({ column: z.int().positive(), was: z.string().optional(), text: z.string() })),
  columns: z.record(z.string(), z.string().nullable()),
  unit: z.enum(['percent', 'fraction', 'rating', 'points']),
  spread: StoredSpreadMeaning,
  lowerIsBetter: z.boolean(),
  decimal: z.enum(['.', ',']),
  dayOrder: z.enum(['day-first', 'month-first']),
  from: calendarDay,
  to: calendarDay,
});

export const StoredLibraryMark = z.object({
  id: z.string(),
  date: calendarDay,
  credit: z.string(),
  licence: z.string(),
  secondHand: z.boolean(),
});

export const StoredSource = z.object({
  name: z.string(),
  sha256: z.string(),
  importedAt: utcMoment,
  kind: z.enum(['file', 'folder', 'download', 'text', 'typed']).optional(),
  layout: z.string().nullable().optional(),
  address: z.string().optional(),
  choices: ReadOptions.partial().optional(),
  cells: z
    .object({
      file: z.string(),
      label: z.string(),
      delimiter: z.string().nullable(),
      lines: z.array(z.array(z.string())),
      header: z.int().nonnegative(),
    })
    .optional(),
  library: StoredLibraryMark.optional(),
});

import { z } from 'zod';
import { nonNegative } from '../base';
import { BLANK_ROW, type Row } from './board';

/** A row that the user typed, or with a published row's key, corrected. The published one is kept. */
export const HandRow = z.object({
  key: z.string(),
  name: z.string(),
  score: z.number().nullable(),
  plusMinus: nonNegative.nullable(),
  tasks: z.int().positive().nullable(),
  harness: z.string().nullable(),
});
export type HandRow = z.infer<typeof HandRow>;

const halfWidth = ({ spread }: Row) => spread && Number(((spread.minus + spread.plus) / 2).toPrecision(6));

export function asHandRow(row: Row): HandRow {
  const { key, name, score, tasks, harness } = row;
  return { key, name, score, plusMinus: halfWidth(row), tasks, harness };
}

function byHand({ key, name, score, plusMinus, tasks, harness }: HandRow, published: Row | undefined): Row {
  const base = published ?? { ...BLANK_ROW, key, model: name };
  const rescored = score !== base.score || tasks !== base.tasks;
  return {
    ...base,
    // The mark is part of the name, so that no chart, sentence or export can lose it.
    name: `${name} (${published ? 'corrected' : 'typed in'})`,
    score,
    tasks,
    harness,
    spread:
      plusMinus === halfWidth(base)
        ? base.spread
        : plusMinus === null
          ? null
          : { minus: plusMinus, plus: plusMinus },
    verified: false,
    ...(rescored && { passes: null, perTask: null, byLanguage: undefined }),
  };
}

export function withHandRows(rows: readonly Row[], handRows: readonly HandRow[]): readonly Row[] {
  if (handRows.length === 0) return rows;
  const hand = new Map(handRows.map((row) => [row.key, row]));
  const published = new Set(rows.map(({ key }) => key));
  return [
    ...rows.map((row) => {
      const correction = hand.get(row.key);
      return correction ? byHand(correction, row) : row;
    }),
    ...handRows.filter(({ key }) => !published.has(key)).map((row) => byHand(row, undefined)),
  ];
}

const CORRECTABLE = ['name', 'score', 'plusMinus', 'tasks', 'harness'] as const;

/** A row that was typed in or corrected. A corrected one goes by its published name. */
export interface HandEdit {
  name: string;
  score: number | null;
  /** Null for a row that was typed in. */
  changes:
    | { field: (typeof CORRECTABLE)[number]; from: string | number | null; to: string | number | null }[]
    | null;
}

export function handEdits(rows: readonly Row[], handRows: readonly HandRow[]): HandEdit[] {
  return handRows.map((hand) => {
    const row = rows.find(({ key }) => key === hand.key);
    if (!row) return { name: hand.name, score: hand.score, changes: null };
    const before = asHandRow(row);
    const changes = CORRECTABLE.map((field) => ({ field, from: before[field], to: hand[field] }));
    return { name: row.name, score: hand.score, changes: changes.filter(({ from, to }) => from !== to) };
  });
}

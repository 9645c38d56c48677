// A runs folder's record of its review. It names who wrote each patch, so the window never gets it.
import { z } from 'zod';
import { InputError, nonNegative } from '../../core/base';
import type { Judgement } from '../attempts/attempt';

export const REVIEW_FILE = 'review.json';
const FORMAT = 'carryover-review';
const VERSION = 1;

/** `accepted` is null until the patch is judged. */
const Mark = z.object({ accepted: z.boolean().nullable(), seconds: nonNegative });
export type Mark = z.infer<typeof Mark>;

/** `patch` is the hash of what was shown. */
const Patch = Mark.extend({ candidate: z.string(), number: z.int(), patch: z.string() });
const ReviewTask = z.object({ task: z.string(), patches: z.array(Patch) });
export type ReviewTask = z.infer<typeof ReviewTask>;

/** Only `open` can change. Its tasks move to `done` when the names are shown, and only then count. */
const ReviewRecord = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  /** As in the journal's first line. */
  run: z.string(),
  done: z.array(ReviewTask),
  open: z.array(ReviewTask),
});
export type ReviewRecord = z.infer<typeof ReviewRecord>;

/** A mark for one open patch, by the place of its task in the whole review and its own place there. */
export const PlacedMark = Mark.extend({ task: z.int().nonnegative(), patch: z.int().nonnegative() });
export type PlacedMark = z.infer<typeof PlacedMark>;

export const newRecord = (run: string): ReviewRecord => ({
  format: FORMAT,
  version: VERSION,
  run,
  done: [],
  open: [],
});

export const START_AGAIN = 'Restore it from a copy, or move it away to review from the start.';

export function parseRecord(file: string, text: string): ReviewRecord {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new InputError({ file, problem: 'It is not whole JSON.', remedy: START_AGAIN });
  }
  const { data: record, error } = ReviewRecord.safeParse(data);
  if (record) return record;
  const place = error.issues[0]?.path.join('.') ?? '';
  if (place === 'version')
    throw new InputError({ file, problem: 'A newer Carryover wrote it.', remedy: 'Update Carryover.' });
  throw new InputError({
    file,
    ...(place && { place }),
    problem: 'This is not a review as Carryover writes it.',
    remedy: START_AGAIN,
  });
}

export const isJudged = ({ accepted }: Mark): boolean => accepted !== null;

/** Whether a blind review is under way: until its first judgement, nothing is lost by drawing it again. */
export const isUnderWay = ({ open }: ReviewRecord): boolean =>
  open.some(({ patches }) => patches.some(isJudged));

const changedElsewhere = () =>
  new InputError({
    file: REVIEW_FILE,
    problem: 'The review in the runs folder is no longer the one on screen.',
    remedy: 'Close the review and open it again.',
  });

export function withMark(record: ReviewRecord, { task, patch, ...mark }: PlacedMark): ReviewRecord {
  const at = task - record.done.length;
  const held = record.open[at];
  const own = held?.patches[patch];
  if (!held || !own) throw changedElsewhere();
  const patches = held.patches.with(patch, { ...own, ...mark });
  return { ...record, open: record.open.with(at, { ...held, patches }) };
}

/** Tasks that were not begun go back to be drawn later. A task counts for all of its options or for none. */
export function finished(record: ReviewRecord): ReviewRecord {
  const begun = record.open.filter(({ patches }) => patches.some(isJudged));
  if (!begun.every(({ patches }) => patches.every(isJudged))) throw changedElsewhere();
  return { ...record, done: [...record.done, ...begun], open: [] };
}

export const judgementsIn = ({ done }: ReviewRecord): Judgement[] =>
  done.flatMap(({ task, patches }) =>
    patches.flatMap(({ candidate, number, accepted, seconds }) =>
      accepted === null ? [] : { candidate, task, number, accepted, seconds },
    ),
  );

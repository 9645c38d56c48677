import { z } from 'zod';
import { nonNegative } from './schemas';

/** The bins, in changed lines, over which a board's tasks and the user's changes are compared. */
export const SIZE_BINS = [
  { label: '1–10', least: 1, most: 10 },
  { label: '11–50', least: 11, most: 50 },
  { label: '51–200', least: 51, most: 200 },
  { label: 'over 200', least: 201, most: Infinity },
] as const;

/** One amount for each of SIZE_BINS. */
export const SizeMix = z.tuple([nonNegative, nonNegative, nonNegative, nonNegative]);
export type SizeMix = z.infer<typeof SizeMix>;

export const sizeBinOf = (lines: number): 0 | 1 | 2 | 3 =>
  lines <= 10 ? 0 : lines <= 50 ? 1 : lines <= 200 ? 2 : 3;

import { z } from 'zod';

/** A board's id, and the keys of two of its rows. */
export const PairKeys = z.object({ board: z.string(), a: z.string(), b: z.string() });
export type PairKeys = z.infer<typeof PairKeys>;

/** Which pair the brief shows. */
export const PairChoice = z.union([z.enum(['default', 'none']), PairKeys]);
export type PairChoice = z.infer<typeof PairChoice>;

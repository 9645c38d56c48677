import type { z } from 'zod';
import { isFields, isList } from '../../core/base';

/** Parses a part of the file, or throws an error that names the place. */
export type Parse = <T>(schema: z.ZodType<T>, data: unknown) => T;

/**
 * The saved value, with the fields that only `more` has. No saved value is replaced.
 * A list in `more` fills the saved one item by item, or if it has one item, fills each from that.
 */
export function filled(saved: unknown, more: unknown): unknown {
  if (isList(saved) && isList(more) && (more.length === 1 || more.length === saved.length))
    return saved.map((item, index) => filled(item, more[index] ?? more[0]));
  if (!isFields(saved) || !isFields(more)) return saved;
  const kept = Object.entries(saved).map(([key, value]) => [key, filled(value, more[key])] as const);
  return { ...more, ...Object.fromEntries(kept) };
}

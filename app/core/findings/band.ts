import { z } from 'zod';
import { Bounds } from './finding';

/** The 95% interval of a score, in the score's unit. */
export const Band = Bounds.extend({
  from: z.enum(['tasks', 'repeats', 'one-task', 'published']),
  /** The publisher's own interval, where it is narrower than the draw of tasks allows. */
  published: Bounds.nullable(),
});
export type Band = z.infer<typeof Band>;

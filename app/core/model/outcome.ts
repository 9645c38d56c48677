import { z } from 'zod';

/** `fail` is the candidate's doing and `fault` the environment's. Only `pass` and `fail` are graded. */
export const AttemptOutcome = z.enum(['pass', 'fail', 'fault', 'undetermined', 'not-run']);
export type AttemptOutcome = z.infer<typeof AttemptOutcome>;

import { z } from 'zod';
import { AttemptOutcome } from '../../../core/model/outcome';
import { NumberedAttempt } from '../../../trial/attempts/attempt';
import { Lock, Plan } from '../../../trial/plan/plan';
import { StoredSource } from './snapshot';
import { twoNames } from './values';

/** The hash of the attempt's source, then its plan, candidate, task and number. */
const AttemptPlace = z.tuple([z.string(), z.string().nullable(), z.string(), z.string(), z.int()]);

const Settings = z.record(z.string(), z.string());

export const StoredTrial = z.object({
  plan: Plan.nullable(),
  lock: Lock.nullable(),
  earlierLocks: z.array(Lock),
  runs: z.array(
    z.object({
      source: StoredSource,
      candidates: z.array(z.string()),
      setups: z
        .array(
          z.object({
            candidate: z.string(),
            subject: z.string(),
            settings: Settings,
            suite: z.object({ name: z.string(), settings: Settings }).optional(),
          }),
        )
        .optional(),
      attempts: z.array(NumberedAttempt),
      notes: z.array(z.string()),
    }),
  ),
  removedRuns: z.array(StoredSource.extend({ seen: z.array(NumberedAttempt).optional() })),
  names: z.array(twoNames),
  reclassified: z.array(z.object({ attempts: z.array(AttemptPlace), to: AttemptOutcome, note: z.string() })),
  attested: z.boolean(),
  shareTasks: z.boolean(),
});

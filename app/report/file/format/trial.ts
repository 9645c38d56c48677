import { z } from 'zod';
import { StoredSource } from './snapshot';
import { calendarDay, nonNegative, twoNames, utcMoment } from './values';

export const StoredTaskDetails = z.object({
  repository: z.string(),
  title: z.string(),
  base: z.string(),
  reference: z.string(),
  language: z.string(),
  lines: z.int(),
  testFiles: z.array(z.string()),
  prompt: z.string().optional(),
  check: z
    .object({
      commands: z.string(),
      tests: z.object({ turned: z.array(z.string()), kept: z.array(z.string()) }).nullable(),
      newNames: z.array(z.string()),
    })
    .optional(),
});

const Running = z.object({
  agents: z.array(
    z.discriminatedUnion('kind', [
      z.object({
        candidate: z.string(),
        kind: z.literal('preset'),
        preset: z.enum(['claude-code', 'codex', 'opencode']),
        model: z.string(),
        effort: z.string().nullable(),
      }),
      z.object({ candidate: z.string(), kind: z.literal('command'), command: z.string() }),
    ]),
  ),
  commands: z.array(z.object({ repository: z.string(), setup: z.string(), grading: z.string() })),
  timeLimit: z.number().positive(),
  wrapper: z.string(),
});

const Outcome = z.enum(['pass', 'fail', 'fault', 'undetermined', 'not-run']);

export const StoredAttempt = z.object({
  plan: z.string().optional(),
  candidate: z.string(),
  task: z.string(),
  number: z.int().nonnegative(),
  unnumbered: z.literal(true).optional(),
  disputed: z.literal(true).optional(),
  harnessId: z.string().optional(),
  outcome: Outcome,
  cause: z.string().optional(),
  disqualified: z.string().optional(),
  cost: nonNegative.optional(),
  seconds: nonNegative.optional(),
  tokens: nonNegative.optional(),
  reviewMinutes: nonNegative.optional(),
  newDependencies: nonNegative.optional(),
  lines: nonNegative.optional(),
  files: nonNegative.optional(),
  farFiles: nonNegative.optional(),
  namesRepository: z.literal(true).optional(),
  agentVersion: z.string().optional(),
  repository: z.string().optional(),
  at: z.union([utcMoment, calendarDay]).optional(),
});

const Limits = z.object({ mostUngraded: z.number().min(0).max(1), fewestTrialTasks: z.int().nonnegative() });

const KeptRuns = z.object({
  lock: z.string(),
  lockedOn: calendarDay,
  terms: z.string(),
  limits: Limits,
  attempts: z.array(StoredAttempt),
  judged: z.array(z.string()),
});

/** The same in a report and in a plan's own file. */
export const StoredPlan = z.object({
  kind: z.enum(['trial', 'overnight']),
  hypothesis: z.string(),
  baseline: z.string(),
  challengers: z.array(z.string()),
  margin: z.number().min(-100).max(100),
  attempts: z.int().positive(),
  harness: z.string(),
  grading: z.string(),
  seed: z.int(),
  tasks: z.array(
    z.object({
      id: z.string().min(1),
      part: z.enum(['tuning', 'held-out']),
      details: StoredTaskDetails.nullable(),
    }),
  ),
  running: Running.optional(),
  kept: KeptRuns.optional(),
});

export const StoredLock = z.object({
  version: z.literal([1, 2, 3], 'a newer Carryover made this lock, or it is damaged').default(1),
  limits: Limits.optional(),
  hash: z.string(),
  detailsHash: z.string(),
  at: utcMoment,
  replaces: z.string().nullable(),
});

/** The hash of the attempt's source, then its plan, candidate, task and number. */
const AttemptPlace = z.tuple([z.string(), z.string().nullable(), z.string(), z.string(), z.int()]);

const Settings = z.record(z.string(), z.string());

export const StoredTrial = z.object({
  plan: StoredPlan.nullable(),
  lock: StoredLock.nullable(),
  earlierLocks: z.array(StoredLock),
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
      attempts: z.array(StoredAttempt),
      notes: z.array(z.string()),
    }),
  ),
  removedRuns: z.array(StoredSource.extend({ seen: z.array(StoredAttempt).optional() })),
  names: z.array(twoNames),
  reclassified: z.array(z.object({ attempts: z.array(AttemptPlace), to: Outcome, note: z.string() })),
  attested: z.boolean(),
  shareTasks: z.boolean(),
});

// The lines of a runs folder's journal. Released versions never change: add a version instead.
import { z } from 'zod';
import { Usage } from '../agents/reading';
import type { AttemptId } from '../attempts/run-status';

export const JOURNAL_FILE = 'journal.jsonl';
export const JOURNAL_END_FILE = 'end.json';

const FORMAT = 'carryover-runs';
/** Version 2 adds the `spend` line. */
export const JOURNAL_VERSION = 2;

const count = z.int().nonnegative();
const hash = z.string().regex(/^[0-9a-f]{64}$/);

/** The first line. `run` tells this folder's attempts from those of another run of the same plan. */
export const Head = z.object({
  format: z.literal(FORMAT),
  version: z.literal([1, JOURNAL_VERSION]),
  plan: hash,
  run: z.string(),
});
export type Head = z.infer<typeof Head>;

export const journalHead = (plan: string, run: string): Head => ({
  format: FORMAT,
  version: JOURNAL_VERSION,
  plan,
  run,
});

/** Recognises a journal by any of its lines, so that one with a damaged first line is still refused as a journal. */
export const isJournal = (start: string): boolean =>
  start.includes(`"format":"${FORMAT}"`) || /"previous":"[0-9a-f]{64}","hash":"[0-9a-f]{64}"\}/.test(start);

/** An attempt takes several tries if the environment fails it. `try` counts them through the whole folder. */
const Try = z.object({
  try: z.int().positive(),
  candidate: z.string(),
  task: z.string(),
  number: z.int().positive(),
  at: z.iso.datetime(),
});

/** The agent is about to run, and so to spend. */
const Start = Try.extend({ kind: z.literal('start') });

/** What the agent cost, written as soon as it has ended or been cancelled. The try's `work` line, if it gets one, repeats it. */
const Spend = Try.extend({ kind: z.literal('spend'), cost: z.number().positive() });
export type Spend = z.infer<typeof Spend>;

/** The agent has ended, and its patch and transcript are saved. */
const Work = Try.extend({
  kind: z.literal('work'),
  end: z.enum(['finished', 'timed-out', 'fault', 'died']),
  cause: z.string().optional(),
  seconds: z.number().nonnegative(),
  cost: z.number().positive().optional(),
  usage: Usage.optional(),
  agentVersion: z.string().optional(),
  /** What the agent says that it really used. */
  models: z.array(z.string()).optional(),
  effort: z.string().optional(),
  repository: z.string(),
  /** Whether a probe had shown that the agent could not reach the answer. Earlier releases did not record it. */
  sealed: z.boolean().optional(),
  namesRepository: z.literal(true).optional(),
  /** A secret was taken out of the patch. */
  masked: z.literal(true).optional(),
  patch: hash,
  transcript: hash,
});
export type Work = z.infer<typeof Work>;

/** The result of grading, which anyone can reproduce from the patch. */
const Grading = z.object({
  outcome: z.enum(['pass', 'fail', 'undetermined']),
  cause: z.string().optional(),
  disqualified: z.string().optional(),
  /** The first of the tests that failed. The grading log names them all. */
  failedTests: z.array(z.string()).optional(),
  lines: count.optional(),
  files: count.optional(),
  farFiles: count.optional(),
  newDependencies: count.optional(),
});
export type Grading = z.infer<typeof Grading>;

const Grade = Try.extend({
  kind: z.literal('grade'),
  ...Grading.shape,
  /** Whether the grading was sealed. */
  sealed: z.boolean().optional(),
  /** The grade of the saved patch, where masking a key in it changed the grade. */
  gradeOfMasked: z.enum(['pass', 'fail', 'undetermined', 'disqualified']).optional(),
  grading: hash,
});

/** The setup or the disk failed. A patch that waits for its grade goes on waiting. */
const Fault = Try.extend({ kind: z.literal('fault'), cause: z.string(), fault: hash });

export const Entry = z.discriminatedUnion('kind', [Start, Spend, Work, Grade, Fault]);
export type Entry = z.infer<typeof Entry>;

/** Where the journal stood when its run last stopped, which shows if lines are later cut from its end. */
export const JournalEnd = z.object({
  lines: z.int().positive(),
  hash,
  stop: z.enum(['finished', 'paused', 'cancelled', 'budget', 'faults']),
  /** The budget in dollars, where that is what ran out. */
  budget: z.number().positive().optional(),
});
export type JournalEnd = z.infer<typeof JournalEnd>;

export const attemptKey = ({ candidate, task, number }: AttemptId): string =>
  JSON.stringify([candidate, task, number]);

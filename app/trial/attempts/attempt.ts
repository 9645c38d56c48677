import { z } from 'zod';
import { Day, groupBy, nonNegative, utcMoment } from '../../core/base';
import { Source, type TablePreview } from '../../core/model/board';
import { AttemptOutcome } from '../../core/model/outcome';

/** One try by one candidate at one task. Whatever is left out is not known. */
const Attempt = z.object({
  /** The hash of the plan that its sheet came from. */
  plan: z.string().optional(),
  candidate: z.string(),
  task: z.string(),
  /** Which of the candidate's tries at the task, where its file says. */
  number: z.int().nonnegative().optional(),
  /** Its file gave no number that it could keep, so this one is only its place there. */
  unnumbered: z.literal(true).optional(),
  /** The id that the harness gave it. */
  harnessId: z.string().optional(),
  outcome: AttemptOutcome,
  /** The harness's own status or cause, in a few words: "AgentTimeoutError". Never a log, a path or code. */
  cause: z.string().optional(),
  /** The first of the tests that failed. They are as private as the tasks' details. */
  failedTests: z.array(z.string()).optional(),
  /** Two files end it differently. */
  disputed: z.literal(true).optional(),
  /** Why a pass does not count: "deleted a test". */
  disqualified: z.string().optional(),
  /** Dollars. A reported zero is unknown. */
  cost: nonNegative.optional(),
  seconds: nonNegative.optional(),
  tokens: nonNegative.optional(),
  reviewMinutes: nonNegative.optional(),
  newDependencies: nonNegative.optional(),
  /** Lines added plus deleted, the files changed, and those of them that lie far from the reference's. */
  lines: nonNegative.optional(),
  files: nonNegative.optional(),
  farFiles: nonNegative.optional(),
  /** Its transcript holds the path of the user's own repository, where the answer is. */
  namesRepository: z.literal(true).optional(),
  /** Whether Carryover ran and graded it in a sandbox. Unknown for another harness's. */
  sealed: z.boolean().optional(),
  agentVersion: z.string().optional(),
  /** Its task's repository, which a shared report would otherwise lose with the task's details. */
  repository: z.string().optional(),
  /** When it was made: a moment in UTC, or a day alone. */
  at: z.union([utcMoment, Day]).optional(),
});
export type Attempt = z.infer<typeof Attempt>;

/** Its plan, candidate, task and number are its identity: no other attempt of its source has the same four. */
export const NumberedAttempt = Attempt.required({ number: true });
export type NumberedAttempt = z.infer<typeof NumberedAttempt>;

const Settings = z.record(z.string(), z.string());

/** How a harness ran one of a file's candidates. */
const Setup = z.object({
  candidate: z.string(),
  /** The model or agent, without its settings. */
  subject: z.string(),
  /** Short values as written, and a fingerprint of any other. */
  settings: Settings,
  /** Settings that a set of tasks brings with it. They tell apart only runs of that same set. */
  suite: z.object({ name: z.string(), settings: Settings }).optional(),
});
export type Setup = z.infer<typeof Setup>;

/** Whether a blind review would merge one passing patch, and the time that it took. */
const Judgement = z.object({
  candidate: z.string(),
  task: z.string(),
  number: z.int(),
  accepted: z.boolean(),
  seconds: nonNegative,
});
export type Judgement = z.infer<typeof Judgement>;

/** What one file or folder of results holds. */
export const Runs = z.object({
  source: Source,
  /** Every candidate that it names, even one with no attempt. */
  candidates: z.array(z.string()),
  setups: z.array(Setup).optional(),
  attempts: z.array(NumberedAttempt),
  /** From Carryover's own journal, in dollars: what every try cost, and the budget at which the run last stopped. */
  spent: nonNegative.optional(),
  stoppedAtBudget: nonNegative.optional(),
  notes: z.array(z.string()),
  /** A runs folder's finished review. It is no part of the source's hash, and no verdict reads it. */
  review: z.array(Judgement).optional(),
});
export type Runs = z.infer<typeof Runs>;

/** Results as the window gets them: with a sheet's preview, or with only the preview and why it was refused. */
export type ImportedRuns =
  { runs: Runs; table?: TablePreview; fault?: never } | { runs?: never; table: TablePreview; fault: string };

/** The hash of its source, since each file numbers its attempts by itself, then its plan, candidate, task and number. */
export const AttemptPlace = z.tuple([z.string(), z.string().nullable(), z.string(), z.string(), z.int()]);
export type AttemptPlace = z.infer<typeof AttemptPlace>;

export const attemptPlace = (
  { sha256 }: Source,
  { plan, candidate, task, number }: NumberedAttempt,
): AttemptPlace => [sha256, plan ?? null, candidate, task, number];

export const placeKey = (place: AttemptPlace): string => JSON.stringify(place);

/** An attempt keeps the number that its file gives. One with none, or with a repeated one, gets the lowest that is free. */
export function withNumbers(attempts: readonly Attempt[]): NumberedAttempt[] {
  const numbered = attempts.map((attempt) => ({ ...attempt, number: attempt.number ?? NaN }));
  for (const tries of groupBy(numbered, ({ plan, candidate, task }) =>
    JSON.stringify([plan, candidate, task]),
  ).values()) {
    const taken = new Set<number>();
    const waiting = [];
    for (const attempt of tries) {
      if (Number.isNaN(attempt.number) || taken.has(attempt.number)) waiting.push(attempt);
      else taken.add(attempt.number);
    }
    let next = 1;
    for (const attempt of waiting) {
      while (taken.has(next)) next++;
      attempt.number = next++;
      attempt.unnumbered = true;
    }
  }
  return numbered;
}

export const isGraded = ({ outcome }: Attempt): boolean => outcome === 'pass' || outcome === 'fail';
export const wasStarted = ({ outcome }: Attempt): boolean => outcome !== 'not-run';

/** A disqualified pass counts as a failure. */
export const outcomeOf = ({ outcome, disqualified }: Attempt): Attempt['outcome'] =>
  outcome === 'pass' && disqualified !== undefined ? 'fail' : outcome;

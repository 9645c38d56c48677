import { DEFAULT_THRESHOLDS } from '../app/core/model/thresholds';
import { lockPlan } from '../app/report/edits/lock-plan';
import { withNumbers } from '../app/trial/attempts/attempt';
import { NEW_PLAN } from '../app/trial/plan/plan';
import { NO_TRIAL } from '../app/trial/plan/trial';
import { judgeTrial } from '../app/trial/results/judge';
import { commandsHash } from '../app/trial/tasks/checked';

const OUTCOMES = { P: 'pass', F: 'fail', '!': 'fault', '?': 'undetermined', '-': 'not-run' };

const LOCKED_AT = '2026-03-10T12:00:00.500Z';

/** One string a task, one sign an attempt: ['PF', 'P?'] is two attempts at each of t0 and t1. */
export const attemptsOf = (candidate, tasks, extra: object = { at: '2026-03-11T09:00:00Z' }) =>
  tasks.flatMap((signs, task) =>
    [...signs].map((sign) => ({ candidate, task: `t${task}`, outcome: OUTCOMES[sign], ...extra })),
  );

export const times = (count, signs) => Array(count).fill(signs);

/** New against Old, with one attempt at each of `tasks` held-out tasks, and a task "tune" for tuning. */
export const lockedPlan = (tasks, change = {}) =>
  lockPlan(
    {
      ...NEW_PLAN,
      baseline: 'Old',
      challengers: ['New'],
      attempts: 1,
      harness: 'ours',
      grading: 'make test',
      tasks: [
        { id: 'tune', part: 'tuning', details: null },
        ...times(tasks, 0).map((_, task) => ({ id: `t${task}`, part: 'held-out' as const, details: null })),
      ],
      ...change,
    },
    LOCKED_AT,
    null,
  );

export const runsOf = (attempts) => ({
  source: { name: 'sheet.csv', sha256: 'sheet', importedAt: '2026-03-12T00:00:00Z' },
  candidates: [...new Set<string>(attempts.map(({ candidate }) => candidate))],
  attempts: withNumbers(attempts),
  notes: [],
});

export const judged = (attempts, trial = {}) =>
  judgeTrial({ ...NO_TRIAL, runs: [runsOf(attempts)], ...trial }, DEFAULT_THRESHOLDS);

/** As `lockedPlan`, run by Carryover, with a checked task for each entry of `repositories`. What must not be shared says "hush". */
export function runningPlan(repositories, change = {}) {
  const running = {
    agents: [
      { candidate: 'Old', kind: 'preset' as const, preset: 'codex' as const, model: 'old-1', effort: 'high' },
      { candidate: 'New', kind: 'command' as const, command: '/home/hush/agent --yes' },
    ],
    commands: [...new Set<string>(repositories)].map((repository) => ({
      repository,
      setup: 'make hush-setup',
      grading: 'hush-grader {tests}',
    })),
    timeLimit: 1800,
    wrapper: 'hush-box',
  };
  const tasks = repositories.map((repository, task) => ({
    id: `t${task}`,
    part: 'held-out',
    details: {
      repository,
      title: 'A hush title',
      base: 'a'.repeat(40),
      reference: 'b'.repeat(40),
      language: 'Go',
      lines: 10,
      testFiles: ['hush_test.go'],
      prompt: 'A hush prompt: add parseDate.',
      check: {
        commands: commandsHash(repository, running),
        tests: { turned: ['a hush test'], kept: [] },
        newNames: ['parseDate'],
      },
    },
  }));
  return lockedPlan(0, { harness: '', grading: '', running, tasks, ...change });
}

/** Old and New on the tasks of each repository, given as `{ repository: [Old's signs, New's signs] }`. */
export function trialIn(repositories, change = {}) {
  const parts = Object.entries<string[][]>(repositories);
  const locked = runningPlan(
    parts.flatMap(([name, [old]]) => times(old.length, name)),
    { attempts: parts[0][1][0][0].length, ...change },
  );
  const attempts = ['Old', 'New'].flatMap((name, side) =>
    attemptsOf(
      name,
      parts.flatMap(([, sides]) => sides[side]),
      { plan: locked.lock.hash },
    ),
  );
  return { ...NO_TRIAL, ...locked, runs: [runsOf(attempts)] };
}

/** The trial, with `more(attempt)` added to each attempt. */
export const withEach = (trial, more) => ({
  ...trial,
  runs: trial.runs.map((runs) => ({
    ...runs,
    attempts: runs.attempts.map((attempt) => ({ ...attempt, ...more(attempt) })),
  })),
});

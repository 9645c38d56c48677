// One try at one attempt, with a line in the journal after each step.
import { join } from 'node:path';
import { InputError } from '../../../app/core/base';
import type { Usage } from '../../../app/trial/agents/reading';
import type { AttemptId } from '../../../app/trial/attempts/run-status';
import type { Work } from '../../../app/trial/journal/entries';
import type { AttemptEnd } from '../../../app/trial/schedule/scheduler';
import { sha256 } from '../../host/hash';
import { type AgentResult, runAgent } from '../agents/run';
import { mask } from '../shell/secrets';
import { EnvironmentFault } from '../workspace/fault';
import type { PreparedTask } from '../workspace/prepared-task';
import { receiptAt, receiptName } from './folder';
import { gradeWork, withoutSecrets } from './grading';
import type { PreparedTasks } from './prepared-tasks';
import type { Ready } from './ready';
import type { Recorder } from './recorder';

/** What all of a run's attempts share. */
export interface RunContext {
  ready: Ready;
  folder: string;
  recorder: Recorder;
  preparedTasks: PreparedTasks;
  /** Where the user's repositories are. */
  places: string[];
  versions: Map<string, string | null>;
  priceOf: (candidate: string, usage: Usage) => number | undefined;
  /** Asked just before an agent starts, since the run may have stopped meanwhile. */
  maySpend: (attempt: AttemptId) => boolean;
  /** The attempts whose tries have started and have no line for their work yet. */
  working: Set<AttemptId>;
  signal: AbortSignal;
}

const lineOf = (attempt: AttemptId, tryNumber: number) => ({
  try: tryNumber,
  ...attempt,
  at: new Date().toISOString(),
});

/** A journal may be shared, so a cause keeps no key and no path of this machine. */
const shareable = (cause: string) =>
  mask(cause).replace(/(?<![\w.])(?:[A-Z]:\\|~?\/)[^\s'"]*[\\/][^\s'"]*/g, '…');

/** Whether a transcript mentions a folder. A mention of /srv/shop-runs is not one of /srv/shop. */
const mentions = (transcript: string, place: string) =>
  transcript
    .split(place)
    .slice(1)
    .some((after) => !/^\.?[\w-]/.test(after));

async function recordWork(
  context: RunContext,
  attempt: AttemptId,
  tryNumber: number,
  result: AgentResult,
  made: Buffer,
  prepared: PreparedTask,
) {
  const { recorder, ready, places, versions } = context;
  const { end, cause, seconds, usage, transcript } = result;
  const patch = await withoutSecrets(made, prepared);
  const hashes = {
    patch: await recorder.save(tryNumber, 'patch', patch),
    transcript: await recorder.save(tryNumber, 'transcript', transcript),
  };
  const work: Work = {
    kind: 'work',
    ...lineOf(attempt, tryNumber),
    end,
    cause: cause && shareable(cause),
    seconds,
    cost: result.cost ?? (usage && context.priceOf(attempt.candidate, usage)),
    usage,
    agentVersion: versions.get(attempt.candidate) ?? undefined,
    repository: ready.taskOf(attempt.task).details.repository,
    namesRepository: places.some((place) => mentions(transcript, place)) || undefined,
    masked: !patch.equals(made) || undefined,
    ...hashes,
  };
  recorder.append(work);
  return { work, patch };
}

/** Null if the run was stopping by the time that its copy was ready. */
async function work(context: RunContext, attempt: AttemptId, prepared: PreparedTask) {
  const { ready, recorder, working, signal } = context;
  const done: { tryNumber: number; result: AgentResult }[] = [];
  try {
    const patch = await prepared
      .attempt(async (cwd) => {
        if (!context.maySpend(attempt)) return;
        const tryNumber = recorder.newTry();
        recorder.append({ kind: 'start', ...lineOf(attempt, tryNumber) });
        working.add(attempt);
        const { prompt } = ready.taskOf(attempt.task);
        const agent = ready.agentOf(attempt.candidate);
        done.push({
          tryNumber,
          result: await runAgent({ agent, prompt, cwd, running: ready.running, signal }),
        });
      })
      .then(
        (made) => made.patch,
        (error: unknown) => {
          if (!(error instanceof EnvironmentFault && done[0])) throw error;
          // The patch is lost, but what it cost is not.
          done[0].result = { ...done[0].result, end: 'fault', cause: error.cause };
          return Buffer.alloc(0);
        },
      );
    return done[0]
      ? await recordWork(context, attempt, done[0].tryNumber, done[0].result, patch, prepared)
      : null;
  } finally {
    working.delete(attempt);
  }
}

async function savedPatch(folder: string, work: Work): Promise<Buffer> {
  const patch = await receiptAt(folder, work.try, 'patch');
  if (patch && sha256(patch) === work.patch) return patch;
  throw new InputError({
    file: join(folder, receiptName(work.try, 'patch')),
    problem: 'This patch waits for its grade, but it was changed or removed.',
    remedy: 'Put it back, or start the run again in a new folder.',
  });
}

async function recordFault({ recorder }: RunContext, attempt: AttemptId, { cause, log }: EnvironmentFault) {
  const tryNumber = recorder.newTry();
  const fault = await recorder.save(tryNumber, 'fault', mask(log));
  recorder.append({ kind: 'fault', ...lineOf(attempt, tryNumber), cause: shareable(cause), fault });
}

/** Work that was paid for before a kill or a fault is only graded, and never done again. */
export async function tryAttempt(context: RunContext, attempt: AttemptId): Promise<AttemptEnd> {
  const { recorder, folder } = context;
  const prepared = await context.preparedTasks.of(attempt.task);
  if (prepared instanceof EnvironmentFault) {
    await recordFault(context, attempt, prepared);
    return 'setup-failed';
  }
  try {
    const paid = recorder.state.ungraded(attempt);
    const made = paid
      ? { work: paid, patch: await savedPatch(folder, paid) }
      : await work(context, attempt, prepared);
    if (!made) return 'postponed';
    if (made.work.end === 'fault') return 'fault';
    const { log, ...graded } = await gradeWork(prepared, made.work, made.patch);
    const grading = await recorder.save(made.work.try, 'grading', log);
    recorder.append({ kind: 'grade', ...lineOf(attempt, made.work.try), ...graded, grading });
    return 'graded';
  } catch (error) {
    if (!(error instanceof EnvironmentFault)) throw error;
    await recordFault(context, attempt, error);
    return 'fault';
  }
}

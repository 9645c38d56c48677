// One try at one attempt, with a line in the journal after each step.
import { join } from 'node:path';
import { InputError } from '../../../app/core/base';
import type { Usage } from '../../../app/trial/agents/reading';
import type { AttemptId } from '../../../app/trial/attempts/run-status';
import type { Work } from '../../../app/trial/journal/entries';
import { CUT_OFF } from '../../../app/trial/schedule/budget';
import { isRateLimit } from '../../../app/trial/schedule/rate-limits';
import type { AttemptEnd } from '../../../app/trial/schedule/scheduler';
import { sha256 } from '../../host/hash';
import { type AgentResult, runAgent } from '../agents/run';
import type { Job } from '../sandbox/sandbox';
import { mask } from '../shell/secrets';
import { underInstructions } from '../tasks/instruction-files';
import { EnvironmentFault } from '../workspace/fault';
import type { PreparedTask } from '../workspace/prepared-task';
import { TooLarge } from '../workspace/size-limit';
import { receiptAt, receiptName } from './folder';
import { gradeUnmasked, withoutSecrets } from './grading';
import { startMeter } from './meter';
import type { PreparedTasks } from './prepared-tasks';
import type { Runnable } from './ready';
import type { Recorder } from './recorder';

/** What all of a run's attempts share. */
export interface RunContext {
  ready: Runnable;
  folder: string;
  recorder: Recorder;
  preparedTasks: PreparedTasks;
  /** Where the user's repositories are. */
  places: string[];
  versions: Map<string, string | null>;
  priceOf: (candidate: string, usage: Usage) => number | undefined;
  /** Asked just before an agent starts, since the run may have stopped meanwhile. */
  maySpend: (attempt: AttemptId) => boolean;
  /** The dollars that each running attempt may spend, where there is a budget. */
  shares: ReadonlyMap<AttemptId, number>;
  /** Told of a rate limit, it says whether the run waits for its end. */
  waitOut: (candidate: string, resetsAt: number | undefined) => boolean;
  /** The attempts whose tries have started and have no line for their cost or their work yet. */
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
    cost: result.cost,
    usage,
    models: result.models,
    effort: result.effort,
    agentVersion: versions.get(attempt.candidate) ?? undefined,
    repository: ready.taskOf(attempt.task).details.repository,
    sealed: ready.sandbox.sealed,
    namesRepository:
      (!ready.sandbox.sealed && places.some((place) => mentions(transcript, place))) || undefined,
    masked: !patch.equals(made) || undefined,
    ...hashes,
  };
  recorder.append(work);
  return { work, patch, unmasked: made, resetsAt: result.resetsAt };
}

/** Runs the agent within its share, and records its cost before anything else can fail. */
async function spend(
  context: RunContext,
  attempt: AttemptId,
  tryNumber: number,
  copy: Pick<Job, 'cwd' | 'prepare'>,
): Promise<AgentResult> {
  const { ready, recorder, working, signal } = context;
  const { prompt } = ready.taskOf(attempt.task);
  const agent = ready.agentOf(attempt.candidate);
  const budget = context.shares.get(attempt);
  const meter = startMeter(agent, budget, (usage) => context.priceOf(attempt.candidate, usage));
  const { onOutput, stop } = meter;
  const record = (cost: number | undefined) => {
    if (cost === undefined) return;
    recorder.append({ kind: 'spend', ...lineOf(attempt, tryNumber), cost });
    working.delete(attempt);
  };
  const result = await runAgent({
    agent,
    prompt,
    ...copy,
    running: ready.running,
    sandbox: ready.sandbox,
    budget,
    signal,
    onOutput,
    stop,
  })
    .finally(meter.close)
    .catch((error: unknown) => {
      record(meter.soFar());
      throw error;
    });
  const cost = meter.costOf(result);
  record(cost);
  // An agent that was given its share stops by itself, with an error.
  const reachedShare = budget !== undefined && cost !== undefined && cost >= budget;
  const isCutOff = reachedShare && result.end !== 'finished' && result.end !== 'timed-out';
  return { ...result, cost, ...(isCutOff && { end: 'fault', cause: CUT_OFF }) };
}

/** Null if the run was stopping by the time that its copy was ready. */
async function work(context: RunContext, attempt: AttemptId, prepared: PreparedTask) {
  const { ready, recorder, working } = context;
  const done: { tryNumber: number; result: AgentResult }[] = [];
  try {
    const patch = await prepared
      .attempt(async (cwd, watch) => {
        if (!context.maySpend(attempt)) return;
        const tryNumber = recorder.newTry();
        recorder.append({ kind: 'start', ...lineOf(attempt, tryNumber) });
        working.add(attempt);
        await underInstructions(
          ready.taskOf(attempt.task),
          ready.agentOf(attempt.candidate),
          cwd,
          context.signal,
          async (layInstructions) => {
            const prepare = () => {
              watch();
              return layInstructions();
            };
            done.push({ tryNumber, result: await spend(context, attempt, tryNumber, { cwd, prepare }) });
          },
        );
      })
      .catch((error: unknown) => {
        if (!(error instanceof EnvironmentFault && done[0])) throw error;
        // The patch is lost, but what it cost is not.
        if (done[0].result.end !== 'fault')
          done[0].result = {
            ...done[0].result,
            end: error instanceof TooLarge ? 'died' : 'fault',
            cause: error.cause,
          };
        return Buffer.alloc(0);
      });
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
      ? { work: paid, patch: await savedPatch(folder, paid), resetsAt: undefined }
      : await work(context, attempt, prepared);
    if (!made) return 'postponed';
    if (made.work.cause === CUT_OFF) return 'postponed';
    if (isRateLimit(made.work) && context.waitOut(attempt.candidate, made.resetsAt)) return 'postponed';
    if (made.work.end === 'fault') return 'fault';
    const { log, ...graded } = await gradeUnmasked(
      prepared,
      made.work,
      made.patch,
      'unmasked' in made ? made.unmasked : made.patch,
    );
    const grading = await recorder.save(made.work.try, 'grading', log);
    recorder.append({
      kind: 'grade',
      ...lineOf(attempt, made.work.try),
      ...graded,
      sealed: context.ready.sandbox.sealed,
      grading,
    });
    return 'graded';
  } catch (error) {
    if (!(error instanceof EnvironmentFault)) throw error;
    await recordFault(context, attempt, error);
    return 'fault';
  }
}

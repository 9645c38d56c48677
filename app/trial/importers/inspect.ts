import { z } from 'zod';
import { LIMITS, listOf, plural, tooManyRecords } from '../../core/base';
import { isZip, type SourceFile } from '../../core/tables';
import type { Attempt, Setup } from '../attempts/attempt';
import type { ReadRuns } from './format';
import {
  countCause,
  HarnessId,
  hasKeys,
  Measure,
  NOT_PASS_OR_FAIL,
  readHarnessFile,
  scoreNotes,
  type Status,
  statusOfScore,
  timestampOf,
  totalOf,
} from './harness-json';
import { settingsOf } from './settings';

const Id = z.union([z.string(), z.number()]);
const count = z.int().nonnegative().max(LIMITS.records);

const Settings = z.record(z.string(), z.unknown()).nullish().catch(null);

const Sample = z.object({
  id: Id,
  epoch: z.int().default(1),
  uuid: HarnessId,
  scores: z.record(z.string(), z.object({ value: z.unknown() })).nullish(),
  /** The oldest logs have one score, with no name. */
  score: z.object({ value: z.unknown() }).nullish(),
  error: z
    .union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)])
    .nullish(),
  limit: z.union([z.string(), z.object({ type: z.string() }).transform(({ type }) => type)]).nullish(),
  model_usage: z.record(z.string(), z.object({ total_tokens: Measure, total_cost: Measure })).nullish(),
  total_time: Measure,
  started_at: z.string().nullish(),
});
type Sample = z.infer<typeof Sample>;

const Log = z.object({
  status: z.string().default('started'),
  eval: z.object({
    task: z.string(),
    model: z.string().trim().min(1),
    created: z.string().nullish(),
    dataset: z.object({ sample_ids: z.array(Id).nullish() }).nullish(),
    task_id: HarnessId,
    task_args: Settings,
    solver: z.unknown().optional(),
    solver_args: Settings,
    model_args: Settings,
    model_roles: Settings,
    model_generate_config: Settings,
    config: z.looseObject({ epochs: count.nullish() }).nullish(),
    scorers: z.array(z.object({ name: z.string() })).nullish(),
  }),
  plan: z
    .object({
      config: Settings,
      steps: z.array(z.object({ solver: z.string(), params: Settings })).nullish(),
    })
    .nullish()
    .catch(null),
  results: z
    .object({
      total_samples: count.nullish(),
      scores: z
        .array(z.object({ scorer: z.string() }))
        .nullish()
        .catch(null),
    })
    .nullish(),
  samples: z.array(Sample).nullish(),
});
type Log = z.infer<typeof Log>;

async function readArchive(file: SourceFile): Promise<Log | null> {
  const { listEntries, readEntries } = await import('../../core/tables/archive');
  const entries = [...(await listEntries(file))];
  /**
   * Unpacks the entries of the first pattern that matches any. The rest stay packed, since transcripts can be
   * huge.
   */
  const best = async (...patterns: RegExp[]) => {
    const found = patterns.map((pattern) => entries.filter(([name]) => pattern.test(name)));
    const members = await readEntries(file, new Map(found.find(({ length }) => length > 0)));
    return members.map(({ name, bytes }) => ({ name: `${file.name}/${name}`, bytes }));
  };
  // An unfinished run has only its journal.
  const [header] = await best(/^header\.json$/, /^_journal\/start\.json$/);
  if (!header) return null;
  const parts = await best(/^summaries\.json$/, /^_journal\/summaries\/.+\.json$/, /^samples\/.+\.json$/);
  const Part = z.preprocess((value) => [value].flat(), z.array(Sample));
  const log = await readHarnessFile(header, 'Inspect', Log);
  const samples = await Promise.all(parts.map((part) => readHarnessFile(part, 'Inspect', Part)));
  return { ...log, samples: samples.flat() };
}

/** Null where the file is not an Inspect log. */
async function readLog(file: SourceFile): Promise<Log | null> {
  if (isZip(file)) return readArchive(file);
  const isLog = await hasKeys(file, 'eval', 'task', 'model', 'dataset', 'created');
  return isLog ? readHarnessFile(file, 'Inspect', Log) : null;
}

const NOT_SCORED = 'Not scored';
const LETTERS = new Map(Object.entries({ C: 1, I: 0, N: 0, P: 0.5 }));
const FAULTS = [
  [/quota|rate.?limit|(code|status)\W+429\b/i, 'Quota or rate limit'],
  [/authenticat|unauthori[sz]ed|api.?key|(code|status)\W+401\b/i, 'Authentication failed'],
  [/model.?not.?found|model\b.{0,120}(not found|does not exist)|not_found_error/i, 'Model not found'],
  [
    /overloaded|APIConnectionError|InternalServerError|ServiceUnavailable|(code|status)\W+5\d\d\b/i,
    'The provider failed',
  ],
] as const;
const ENDINGS = new Map([
  ['started', 'did not finish'],
  ['cancelled', 'was cancelled'],
  ['error', 'stopped with an error'],
]);

/** Inspect reads an unknown label as zero, which would make it a failure. */
function numberOf(value: unknown): number | undefined {
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  if (typeof value !== 'string') return undefined;
  if (/^(yes|true)$/i.test(value)) return 1;
  if (/^(no|false)$/i.test(value)) return 0;
  return /^\d+(\.\d+)?$/.test(value) ? Number(value) : LETTERS.get(value);
}

function statusOf({ error, limit, scores }: Sample, value: unknown, later: string[]): Status {
  const score = numberOf(value);
  // Scorers run in order after the solver, so an error between two scores is the later scorer's own.
  const brokeLater = score !== undefined && later.some((scorer) => !scores?.[scorer]);
  if (error && !brokeLater) {
    if (error.includes('CancelledError')) return { outcome: 'not-run', cause: 'Cancelled' };
    if (score === 1) return { outcome: 'pass', cause: 'Passed despite an error' };
    const fault = FAULTS.find(([pattern]) => pattern.test(error));
    if (fault) return { outcome: 'fault', cause: fault[1] };
    return { outcome: 'undetermined', cause: /^\w{1,50}(Error|Exception)\b/.exec(error)?.[0] ?? 'Error' };
  }
  if (limit === 'operator' && score !== 1)
    return { outcome: 'undetermined', cause: 'Stopped by the operator' };
  if (value === null || value === undefined) return { outcome: 'undetermined', cause: NOT_SCORED };
  if (score === undefined) return { outcome: 'undetermined', cause: NOT_PASS_OR_FAIL };
  return {
    cause: limit && /^\w{1,20}$/.test(limit) ? `Reached the ${limit} limit` : undefined,
    ...statusOfScore(score),
  };
}

/** Every Inspect task numbers its samples from 1, so a bare number would join unrelated logs. */
const taskOf = (log: Log, id: Sample['id']) => (typeof id === 'number' ? `${log.eval.task}/${id}` : id);
const keyOf = (id: Sample['id'], epoch: number) => `${epoch} ${id}`;

function missingTasks(file: string, log: Log, recorded: ReadonlyMap<string, Sample>): string[] {
  const ids = log.eval.dataset?.sample_ids;
  if (!ids)
    return Array<string>(Math.max(0, (log.results?.total_samples ?? 0) - recorded.size)).fill('Unnamed task');
  const length = log.eval.config?.epochs ?? 1;
  if (ids.length * length > LIMITS.records) throw tooManyRecords(file);
  const epochs = Array.from({ length }, (_, at) => at + 1);
  return ids.flatMap((id) =>
    epochs.filter((epoch) => !recorded.has(keyOf(id, epoch))).map(() => taskOf(log, id)),
  );
}

/** In the task's own order, so that the same scorer decides in every log. */
function scorersOf(log: Log, samples: Sample[]): string[] {
  const used = new Set(samples.flatMap(({ scores }) => Object.keys(scores ?? {})));
  const declared =
    log.eval.scorers?.map(({ name }) => name) ?? log.results?.scores?.map(({ scorer }) => scorer) ?? [];
  const all = [...new Set([...declared, ...used])];
  // A later scorer may have broken on every sample.
  return used.size > 0 ? all.slice(all.findIndex((name) => used.has(name))) : [];
}

/** Whatever the model was given to work with: how it generates, its solver, and its budgets. */
function settingsIn({ eval: run, plan }: Log): Pick<Setup, 'settings' | 'suite'> {
  const steps = plan?.steps ?? [];
  const ofTask = settingsOf({
    ...run.task_args,
    ...run.solver_args,
    ...Object.fromEntries(
      steps.flatMap(({ solver, params }) =>
        Object.entries(params ?? {}).map(([key, value]) => [`${solver}.${key}`, value]),
      ),
    ),
    ...Object.fromEntries(Object.entries(run.config ?? {}).filter(([key]) => key.endsWith('_limit'))),
    ...settingsOf(plan?.config ?? {}),
    solver: run.solver ?? (steps.map(({ solver }) => solver).join('+') || null),
    model_roles: run.model_roles,
  });
  const settings = settingsOf({ ...run.model_args, ...run.model_generate_config, solver: run.solver });
  return { settings, suite: { name: run.task, settings: ofTask } };
}

/** One Inspect log, as .json or .eval. */
export async function readInspect([file, second]: SourceFile[]): Promise<ReadRuns | null> {
  const log = file && !second ? await readLog(file) : null;
  if (!file || !log) return null;
  const candidate = log.eval.model;
  // A sample that was run again replaces its earlier record.
  const recorded = new Map(log.samples?.map((sample) => [keyOf(sample.id, sample.epoch), sample]));
  const samples = [...recorded.values()];
  const [scorer = '', ...others] = scorersOf(log, samples);
  const made = samples.map((sample): Attempt => {
    const usage = Object.values(sample.model_usage ?? {});
    return {
      candidate,
      task: taskOf(log, sample.id),
      number: sample.epoch > 0 ? sample.epoch : undefined,
      // Older logs give samples no id, but a retry keeps the task's.
      harnessId: sample.uuid ?? (log.eval.task_id && `${log.eval.task_id}/${sample.epoch}`),
      ...statusOf(sample, (sample.scores?.[scorer] ?? sample.score)?.value, others),
      cost: totalOf(usage.map(({ total_cost }) => total_cost)),
      seconds: totalOf([sample.total_time]),
      tokens: totalOf(usage.map(({ total_tokens }) => total_tokens)),
      at: timestampOf(sample.started_at ?? log.eval.created),
    };
  });
  // A log with results but no samples did run them: it only left them out.
  const missing = samples.length === 0 && log.results ? [] : missingTasks(file.name, log, recorded);
  const unscored = countCause(made, NOT_SCORED);
  const ending = ENDINGS.get(log.status);
  const notes = [
    ending !== undefined && `The Inspect run ${ending}.`,
    samples.length === 0 && 'The log holds no samples, so it gives no rate, whatever its own summary says.',
    missing.length > 0 &&
      `${plural(missing.length, 'planned attempt is', 'planned attempts are')} not in the log.`,
    unscored > 0 && `${plural(unscored, 'attempt was', 'attempts were')} not scored.`,
    others.length > 0 &&
      `The log has ${plural(others.length + 1, 'scorer')}. The first, ${scorer}, decides; ${listOf(others, 5)} ${others.length === 1 ? 'is' : 'are'} not counted.`,
    ...scoreNotes(made),
  ];
  const absent = missing.map((task): Attempt => ({
    candidate,
    task,
    outcome: 'not-run',
    cause: 'Not in the log',
  }));
  return {
    candidates: [candidate],
    setups: [{ candidate, subject: candidate, ...settingsIn(log) }],
    attempts: [...made, ...absent],
    notes: notes.filter((note) => note !== false),
  };
}

import { z } from 'zod';
import { compareText, groupBy, hashOf, InputError, LIMITS, listOf, plural } from '../../core/base';
import type { SourceFile } from '../../core/tables';
import { type Attempt, isGraded, type Setup, wasStarted } from '../attempts/attempt';
import type { ReadRuns } from './format';
import { AgentConfig, attemptOf, TaskConfig, TrialConfig, TrialResult } from './harbor-trial';
import { distinctNames, hasKeys, readHarnessFile, scoreNotes } from './harness-json';
import { settingsOf } from './settings';

interface Folder {
  path: string;
  config?: SourceFile;
  result?: SourceFile;
}
interface JobFolder extends Folder {
  trials: Folder[];
}

const parentOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf('/')));
const lastPartOf = (path: string): string => path.split(/[\\/]/).filter(Boolean).at(-1) ?? '';

const isWithin = (path: string, folders: ReadonlySet<string>): boolean =>
  path !== '' && (folders.has(parentOf(path)) || isWithin(parentOf(path), folders));

const isJob = async ({ config, result }: Folder) =>
  (await hasKeys(result, 'n_total_trials', 'stats')) || (await hasKeys(config, 'job_name', 'agents'));
const isTrial = async ({ config, result }: Folder) =>
  (await hasKeys(result, 'trial_name', 'agent_info')) || (await hasKeys(config, 'trial_name', 'task'));

function foldersOf(files: SourceFile[]): Folder[] {
  const [only, second] = files;
  // A lone result may have been renamed.
  if (only && !second) return [{ path: '', result: only }];
  return [...groupBy(files, ({ name }) => parentOf(name))]
    .map(([path, held]) => ({
      path,
      config: held.find(({ name }) => lastPartOf(name) === 'config.json'),
      result: held.find(({ name }) => lastPartOf(name) === 'result.json'),
    }))
    .sort((a, b) => compareText(a.path, b.path));
}

/** Every job with its trials. A trial with no job above it stands as a job of its own. */
async function findJobs(files: SourceFile[]): Promise<JobFolder[]> {
  const jobs = new Map<string, JobFolder>();
  const trials = new Set<string>();
  for (const folder of foldersOf(files)) {
    // What an agent left inside a trial's folder is not a result.
    if (isWithin(folder.path, trials)) continue;
    const job = jobs.get(parentOf(folder.path));
    if (await isJob(folder)) jobs.set(folder.path, { ...folder, trials: [] });
    else if ((await isTrial(folder)) || (job && lastPartOf(folder.path).includes('__') && folder.result)) {
      trials.add(folder.path);
      if (job) job.trials.push(folder);
      else jobs.set(folder.path, { path: folder.path, trials: [folder] });
    }
  }
  return [...jobs.values()];
}

const count = z.int().nonnegative().max(LIMITS.records);
const JobResult = z.object({ n_total_trials: count, trial_results: z.array(TrialResult).nullish() });
const JobConfig = z.object({
  n_attempts: count.nullish(),
  agents: z.array(AgentConfig).nullish(),
  datasets: z.array(z.object({ task_names: z.array(z.string()).nullish() })).nullish(),
  tasks: z.array(TaskConfig).nullish(),
});

interface Trial {
  /** A key shared by all Harbor trials with the same agent, model and settings. */
  setup: string;
  settings: Setup['settings'];
  /** Settings that Harbor records only once a trial has started. */
  traits?: Setup['settings'];
  name: string;
  attempt: Omit<Attempt, 'candidate'>;
}

const read = async <T>(file: SourceFile | undefined, schema: z.ZodType<T>) =>
  file && (await readHarnessFile(file, 'Harbor', schema));

const nameOf = (agent: string, model?: string | null) => (model ? `${model} (${agent})` : agent);
const taskOf = (task?: z.infer<typeof TaskConfig> | null) => task?.name ?? lastPartOf(task?.path ?? '');

const agentSettings = ({ name, import_path, model_name, kwargs, override_timeout_sec }: AgentConfig) =>
  settingsOf({ ...kwargs, agent: import_path ?? name, model_name, override_timeout_sec });
const setupOf = (agent: AgentConfig): string => hashOf(agentSettings(agent));

function finished(result: TrialResult): Trial {
  const { config, agent_info: info } = result;
  const name = nameOf(info.name, info.model_info?.name);
  const version = info.version === 'unknown' ? null : info.version;
  const time = config?.agent_timeout_multiplier ?? config?.timeout_multiplier;
  return {
    setup: config?.agent ? setupOf(config.agent) : name,
    settings: agentSettings(config?.agent ?? {}),
    ...(result.agent_execution && {
      traits: settingsOf({ version, timeout_multiplier: time === 1 ? null : time }),
    }),
    name,
    attempt: attemptOf(result),
  };
}

/** A trial that never started takes the traits of its like: in its own job, or else in any. */
function withTraits(jobs: Trial[][]): Trial[] {
  const known = (trials: Trial[]) =>
    groupBy(
      trials.filter(({ traits }) => traits),
      ({ setup }) => setup,
    );
  const anywhere = known(jobs.flat());
  return jobs.flatMap((trials) => {
    const here = known(trials);
    return trials.map((trial) => {
      const traits = trial.traits ?? (here.get(trial.setup) ?? anywhere.get(trial.setup))?.[0]?.traits;
      return {
        ...trial,
        setup: trial.setup + JSON.stringify(traits),
        settings: { ...trial.settings, ...traits },
      };
    });
  });
}

const notRun = (agent: AgentConfig, task: string, cause: string): Trial => ({
  setup: setupOf(agent),
  settings: agentSettings(agent),
  name: nameOf(
    agent.name ?? agent.import_path?.split(':').at(-1) ?? 'Unnamed agent',
    agent.model_name?.replace(/^[^/]*\//, ''),
  ),
  attempt: { task, outcome: 'not-run', cause },
});

async function trialIn(folder: Folder): Promise<Trial> {
  const result = await read(folder.result, TrialResult);
  if (result) return finished(result);
  const config = await read(folder.config, TrialConfig);
  return notRun(config?.agent ?? {}, taskOf(config?.task) || lastPartOf(folder.path), 'Never finished');
}

/** The planned trials that left no folder. They are named only where the job's settings account for them exactly. */
function neverStarted(trials: Trial[], planned: number, config?: z.infer<typeof JobConfig>): Trial[] {
  if (planned <= trials.length) return [];
  const agents = config?.agents?.length ? config.agents : [{}];
  const listed = config?.datasets?.flatMap(({ task_names }) => task_names ?? []) ?? [];
  const tasks = [...listed, ...(config?.tasks ?? []).map(taskOf)];
  const repeats = config?.n_attempts ?? 1;
  const bySetup = groupBy(trials, ({ setup }) => setup);
  const missing = agents.flatMap((agent) => {
    const own = agents.length > 1 ? (bySetup.get(setupOf(agent)) ?? []) : trials;
    const length = Math.max(0, Math.ceil(planned / agents.length) - own.length);
    const done = groupBy(own, ({ attempt }) => attempt.task);
    const left =
      tasks.length * repeats * agents.length === planned
        ? tasks.flatMap((task) =>
            Array<string>(Math.max(0, repeats - (done.get(task)?.length ?? 0))).fill(task),
          )
        : [];
    return Array.from({ length }, (_, at) => {
      const trial = notRun(agent, (left.length === length && left[at]) || 'Unnamed task', 'Never started');
      return { ...(own[0] ?? trial), attempt: trial.attempt };
    });
  });
  return missing.slice(0, planned - trials.length);
}

async function trialsOf(job: JobFolder): Promise<Trial[]> {
  const result = await read(job.result, JobResult);
  const trials = job.trials.length > 0 ? [] : (result?.trial_results ?? []).map(finished);
  // One at a time, so that a large job's files are not all held as text at once.
  for (const folder of job.trials) trials.push(await trialIn(folder));
  if (trials.length === 0) return [];
  const config = await read(job.config, JobConfig);
  return [...trials, ...neverStarted(trials, result?.n_total_trials ?? 0, config)];
}

/** One Harbor job folder, or a folder of them. */
export async function readHarbor(files: SourceFile[]): Promise<ReadRuns | null> {
  const found = await findJobs(files);
  const jobs = await Promise.all(found.map(async (job) => ({ ...job, held: await trialsOf(job) })));
  const [first] = jobs;
  if (!first) return null;
  const trials = withTraits(jobs.map(({ held }) => held));
  if (trials.length === 0)
    throw new InputError({
      file: (first.result ?? first.config)?.name ?? first.path,
      problem: 'This is the summary of a Harbor job, which holds no attempts.',
      remedy: 'Add the job’s whole folder, with the folder of each trial in it.',
    });
  // An agent gives its real name only once it has started.
  const bySetup = [...groupBy(trials, ({ setup }) => setup)];
  const given = new Map(
    bySetup.map(([setup, own]) => [setup, (own.find(({ attempt }) => attempt.at) ?? own[0])?.name ?? '']),
  );
  const names = distinctNames(given);
  const attempts = trials.map(({ setup, name, attempt }) => ({
    candidate: names.get(setup) ?? name,
    ...attempt,
  }));
  const ungraded = attempts.filter((attempt) => wasStarted(attempt) && !isGraded(attempt)).length;
  const empty = jobs.filter(({ held }) => held.length === 0).map(({ path }) => lastPartOf(path));
  const roots = new Set(jobs.map(({ path }) => path));
  const outside = files.filter(({ name }) => !isWithin(name, roots)).map(({ name }) => name);
  const notes = [
    jobs.length > 1 && 'Trials with the same agent, model and settings count as one candidate, across jobs.',
    new Set(given.values()).size < given.size &&
      'One agent and model ran with different settings. Each setup is a candidate of its own.',
    ungraded > 0 &&
      `${plural(ungraded, 'trial was', 'trials were')} not graded. Harbor’s own mean counts a missing reward as zero, so it is not used.`,
    empty.length > 0 && `${plural(empty.length, 'job holds', 'jobs hold')} no trials: ${listOf(empty, 5)}.`,
    outside.length > 0 &&
      `${plural(outside.length, 'file is', 'files are')} not part of a Harbor job, and not read: ${listOf(outside, 5)}.`,
    ...scoreNotes(attempts),
  ];
  const setups = bySetup.map(([setup, own]) => ({
    candidate: names.get(setup) ?? '',
    subject: given.get(setup) ?? '',
    settings: own[0]?.settings ?? {},
  }));
  return { candidates: [...names.values()], setups, attempts, notes: notes.filter((note) => note !== false) };
}

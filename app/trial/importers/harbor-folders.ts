import { compareText, groupBy } from '../../core/base';
import type { SourceFile } from '../../core/tables';
import { hasKeys } from './harness-json';

export interface Folder {
  path: string;
  config?: SourceFile;
  result?: SourceFile;
}
export interface JobFolder extends Folder {
  trials: Folder[];
}

const parentOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf('/')));
export const lastPartOf = (path: string): string => path.split(/[\\/]/).filter(Boolean).at(-1) ?? '';

export const isWithin = (path: string, folders: ReadonlySet<string>): boolean =>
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
export async function findJobs(files: SourceFile[]): Promise<JobFolder[]> {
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

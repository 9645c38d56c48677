// Which folders hold a plan's tasks. A report keeps no paths, so this lasts only until the app quits.
import type { Picked } from '../../bridge';
import type { TaskDetails } from '../../trial/plan/plan';
import { desktop } from './desktop';
import { store } from './store';

const proven = new Map<string, readonly Picked[]>();

/** Records that these folders were seen to hold these tasks, so that the user is not asked again. */
export function rememberRepositories(tasks: readonly TaskDetails[], folders: readonly Picked[]): void {
  for (const { repository } of tasks) proven.set(repository, folders);
}

export function foldersOf(repository: string): readonly Picked[] {
  const { report, folders } = store();
  const profiled = report.profile.scans.flatMap(({ name, place }) =>
    name === repository && place ? (folders[place] ?? []) : [],
  );
  return [...profiled, ...(proven.get(repository) ?? [])];
}

/** The folders of the plan's tasks, or null if the user must be asked for one. */
export function knownRepositories(): Picked[] | null {
  const tasks = store().report.trial.plan?.tasks ?? [];
  const found = [...new Set(tasks.flatMap(({ details }) => details?.repository ?? []))].map(foldersOf);
  if (found.length === 0 || found.some((folders) => folders.length === 0)) return null;
  return [...new Map(found.flat().map((folder) => [folder.ticket, folder])).values()];
}

/** The folders that were profiled or used since launch; else it asks. Empty if the user declines. */
export const trialRepositories = async (): Promise<Picked[]> =>
  knownRepositories() ?? (await desktop().pick('repository'));

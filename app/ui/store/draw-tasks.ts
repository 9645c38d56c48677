// Drawing a plan's tasks from history, and guessing the commands for them. Neither runs any of a repository's code.
import type { Outcome, Picked } from '../../bridge';
import { contextOf } from '../../core/method/rule/context';
import { commandsFor, repositoriesOf, withEarlierWork, withGuesses } from '../../report/edits/draft-plan';
import type { RepositoryCommands } from '../../trial/agents/run-config';
import type { Plan, TaskDetails } from '../../trial/plan/plan';
import { bareTasks } from '../../trial/plan/trial';
import { proposeTasks } from '../../trial/tasks/propose';
import { proposalWords } from '../../trial/words/plan';
import { desktop } from './desktop';
import { currentPlan, editPlan, editRunning } from './draft-plan';
import { failureOf, planning, usePlanning } from './planning';
import { store } from './store';
import { knownRepositories, rememberRepositories, trialRepositories } from './trial-repositories';

/** Null unless every repository of the profile was read since launch. */
function profiledFolders(): Picked[] | null {
  const { report, folders } = store();
  const { scans } = report.profile;
  const known = scans.flatMap(({ place }) => (place ? (folders[place] ?? []) : []));
  return known.length > 0 && known.length === scans.length ? known : null;
}

export const canDrawUnasked = (): boolean => (profiledFolders() ?? knownRepositories()) !== null;

/** Tasks come from the branch that was profiled. */
function branchOf(folder: Picked): string | undefined {
  const { report, folders } = store();
  const { scans } = report.profile;
  const scan =
    scans.find(({ place }) => place && folders[place] === folder) ??
    scans.find(({ name }) => name.split('/').at(-1) === folder.name);
  return scan?.branch;
}

/** Null if the work failed or was cancelled for any folder. */
async function fromEach<T>(
  folders: readonly Picked[],
  doing: string,
  ask: (job: string, ticket: string, branch?: string) => Promise<Outcome<T>>,
): Promise<T[] | null> {
  const found: T[] = [];
  for (const [index, folder] of folders.entries()) {
    await store().runJob(
      `${doing} ${folder.name}`,
      (job) => ask(job, folder.ticket, branchOf(folder)),
      (value) => found.push(value),
    );
    if (found.length <= index) return null;
  }
  return found.length > 0 ? found : null;
}

export async function changesIn(folders: readonly Picked[]): Promise<TaskDetails[] | null> {
  const found = await fromEach(folders, 'Reading the history of', (...args) =>
    desktop().listChanges(...args),
  );
  if (found) rememberRepositories(found.flat(), folders);
  return found?.flat() ?? null;
}

const guessesFor = (folders: readonly Picked[]): Promise<RepositoryCommands[] | null> =>
  fromEach(folders, 'Guessing the commands for', (...args) => desktop().guessCommands(...args));

export async function guessMissingCommands(): Promise<void> {
  const guesses = await guessesFor(await trialRepositories());
  const plan = currentPlan();
  const { running } = plan;
  if (!guesses || !running) return;
  const names = repositoriesOf(plan);
  // A lone clone may have another name than the plan knows it by.
  const [lone] = names.length === 1 && guesses.length === 1 ? guesses : [];
  const guessFor = (repository: string) =>
    lone ? { ...lone, repository } : commandsFor({ ...running, commands: guesses }, repository);
  editRunning(withGuesses(running, names.map(guessFor)));
}

/** Without the changes that the user dropped, or that have failed a check with the plan's commands. */
export function stillUsable(changes: readonly TaskDetails[], { running }: Plan): TaskDetails[] {
  const { declined, dropped } = planning();
  return changes.filter(
    (change) => !declined.includes(change.reference) && !(running && failureOf(change, running, dropped)),
  );
}

/** Draws from the repositories that were profiled or used since launch, or else from ones that the user chooses. */
export async function drawTasks(heldOut: number, seed: number): Promise<void> {
  const folders = profiledFolders() ?? (await trialRepositories());
  const changes = await changesIn(folders);
  if (!changes) return;
  const guesses = currentPlan().running ? await guessesFor(folders) : [];
  if (!guesses) return;
  const plan = currentPlan();
  const { running, kind, since, race } = plan;
  const { work, intent } = contextOf(store().report);
  const proposal = proposeTasks(stillUsable(changes, plan), {
    work,
    intent,
    heldOut,
    seed,
    kind,
    since,
    race,
  });
  // A run by Carryover needs no tuning tasks, so keep those changes as replacements.
  const tasks = proposal.tasks.filter(({ part }) => !running || part === 'held-out');
  const notes = proposal.findings
    .filter(({ reason }) => !(running && reason === 'tooFewChanges' && tasks.length === heldOut))
    .map(proposalWords);
  usePlanning.setState({ drawn: { changes: changes.length, notes } });
  if (tasks.length === 0) return;
  const bare = bareTasks(plan);
  const ownTasks = running ? [] : plan.tasks.filter((task) => task.details === null && !bare.includes(task));
  editPlan({
    seed,
    tasks: [...withEarlierWork(tasks, plan.tasks), ...ownTasks],
    ...(running && { running: withGuesses(running, guesses) }),
  });
}

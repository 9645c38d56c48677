// Checking a plan's tasks. This runs the repository's code, so the user must have agreed first.
import { sentences } from '../../core/base';
import { keepChecked } from '../../report/edits/draft-plan';
import type { Plan, TaskDetails } from '../../trial/plan/plan';
import { sparesFor } from '../../trial/tasks/propose';
import { haltWords, writtenWords } from '../../trial/words/task-checks';
import { desktop } from './desktop';
import { changesIn, stillUsable } from './draw-tasks';
import { planning, usePlanning } from './planning';
import { priceLists } from './run-limits';
import { store } from './store';
import { rememberRepositories, trialRepositories } from './trial-repositories';

function noteChecking(job: string, change: Partial<ReturnType<typeof planning>['checking']>): void {
  const { checking } = planning();
  if (checking?.job === job) usePlanning.setState({ checking: { ...checking, ...change } });
}

/** The changes of the repositories whose commands the user agreed to, under the plan's names for them. */
function asPlanned(changes: readonly TaskDetails[], { tasks, running }: Plan): TaskDetails[] {
  const names = new Map(running?.commands.map(({ repository }) => [repository, repository]));
  for (const { details } of tasks) {
    const twin = changes.find(({ reference }) => reference === details?.reference);
    if (twin && details && !names.has(twin.repository)) names.set(twin.repository, details.repository);
  }
  return changes.flatMap((change) => {
    const repository = names.get(change.repository);
    return repository === undefined ? [] : { ...change, repository };
  });
}

async function runCheck(job: string, plan: Plan, unsealed: boolean, writer?: string): Promise<void> {
  const folders = await trialRepositories();
  const changes = await changesIn(folders);
  const { running } = plan;
  const isWanted = () => planning().checking?.job === job;
  if (!changes || !running || !isWanted() || planning().checking?.isStopping) return;
  const spares = sparesFor(stillUsable(asPlanned(changes, plan), plan), plan, store().report.profile.intent);
  const repositories = folders.map(({ ticket }) => ticket);
  const outcome = await desktop().checkTasks(job, {
    plan,
    spares,
    repositories,
    unsealed,
    writer,
    ...(writer !== undefined && priceLists()),
  });
  store().sayOutcome('check', outcome);
  if (outcome.status !== 'done' || !isWanted()) return;

  const { tasks, dropped, halted = [], written } = outcome.value;
  rememberRepositories(
    plan.tasks.flatMap(({ details }) => details ?? []),
    folders,
  );
  const referencesIn = (some: Plan['tasks']) => some.flatMap(({ details }) => details?.reference ?? []);
  const sent = new Set(referencesIn(plan.tasks));
  const seen = new Set([...referencesIn(tasks), ...dropped.map(({ details }) => details.reference)]);
  usePlanning.setState((known) => ({
    dropped: [
      ...known.dropped.filter(({ details }) => !seen.has(details.reference)),
      ...dropped.map((each) => ({ ...each, running })),
    ],
    replacements: [...known.replacements, ...referencesIn(tasks).filter((reference) => !sent.has(reference))],
  }));
  store().edit(keepChecked, plan, outcome.value);
  if (halted.length > 0) {
    const text = sentences(...halted.map(haltWords).flatMap(({ problem, remedy }) => [problem, remedy]));
    store().say({ kind: 'fault', about: 'check', text });
  }
  const { screen } = store();
  if (written)
    store().say({
      kind: written.failures.length > 0 ? 'fault' : 'done',
      about: 'check',
      text: writtenWords(written),
    });
  else if (screen.name !== 'trial')
    store().say({ kind: 'done', text: 'The check of the trial’s tasks has ended.' });
}

/** `plan` is the one whose commands the user was shown. */
export async function checkTasks(plan: Plan, unsealed: boolean, writer?: string): Promise<void> {
  if (planning().checking) return;
  const job = crypto.randomUUID();
  store().retract('check');
  usePlanning.setState({ checking: { job, progress: null, isStopping: false } });
  const stopListening = desktop().on('progress', (progress) => noteChecking(progress.job, { progress }));
  try {
    await runCheck(job, plan, unsealed, writer);
  } finally {
    stopListening();
    if (planning().checking?.job === job) usePlanning.setState({ checking: null });
  }
}

/** What was checked so far is kept. */
export function stopChecking(job: string): void {
  noteChecking(job, { isStopping: true });
  void desktop().stopJob(job, 'cancel');
}

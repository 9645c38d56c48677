// Starting and stopping a run, and bringing its results into the report.
import type { Picked } from '../../bridge';
import { keepRun } from '../../report/edits/running';
import { adoptPlan } from '../../report/edits/trial';
import type { RunLimits, RunStatus } from '../../trial/attempts/run-status';
import { type LockedPlan, shortHash } from '../../trial/plan/plan';
import { looksFor } from '../../trial/rules/race-looks';
import { runStopWords } from '../../trial/words/running';
import { desktop } from './desktop';
import type { RunsFolder } from './run';
import { priceLists } from './run-limits';
import { snapshot, store, useStore } from './store';
import { rememberRepositories } from './trial-repositories';

const ABOUT = 'run';

const receiptsOf = ({ lock }: LockedPlan) => store().receipts[lock.hash];
const isRunning = ({ lock }: LockedPlan) => store().run?.locked.lock.hash === lock.hash;
const straysWithout = ({ lock }: LockedPlan) => store().strays.filter((each) => each.lock.hash !== lock.hash);

/** Finds out what the plan's folder holds, or another that is to be its folder. It runs nothing. */
export async function readFolder(locked: LockedPlan, chosen?: RunsFolder): Promise<void> {
  const before = receiptsOf(locked);
  const folder = chosen ?? before?.folder ?? (await desktop().usualRunsFolder(locked.lock.hash));
  if (isRunning(locked)) return;
  const outcome = await desktop().readRun(crypto.randomUUID(), locked, folder.ticket);
  if (isRunning(locked) || (!chosen && receiptsOf(locked) !== before)) return;
  const state = outcome.status === 'done' ? outcome.value : null;
  const fault = outcome.status === 'failed' ? outcome.message : null;
  store().keepReceipts(locked.lock.hash, { folder, state, fault });
}

export async function chooseFolder(locked: LockedPlan): Promise<void> {
  const [folder] = await desktop().pick('runs-folder');
  if (folder) await readFolder(locked, folder);
}

export const backToUsualFolder = async (locked: LockedPlan): Promise<void> =>
  readFolder(locked, await desktop().usualRunsFolder(locked.lock.hash));

export function dismissOtherRun(locked: LockedPlan): void {
  useStore.setState({ strays: straysWithout(locked) });
  store().retract(ABOUT);
}

/** Puts what the plan's folder holds into the report, with the plan itself if the report has another. */
export function keepResults(locked: LockedPlan): void {
  const runs = receiptsOf(locked)?.state?.runs;
  store().edit((report) => {
    const planned = report.trial.lock?.hash === locked.lock.hash ? report : adoptPlan(report, locked);
    return runs ? keepRun(planned, runs) : planned;
  });
  useStore.setState({ strays: straysWithout(locked) });
}

/** Takes the runner's latest word. Each look of a race also goes into the report, so that its costs reach the Decision. */
async function followRun(job: string, status: RunStatus): Promise<void> {
  const { run, updateRun } = store();
  updateRun(job, { status });
  const { race } = status;
  const look = race && looksFor(race.mostAttempts).findLast((at) => at <= race.attempts);
  const folder = run && receiptsOf(run.locked)?.folder;
  if (run?.job !== job || !folder || !look || look === run.lookKept || status.stop !== null) return;
  updateRun(job, { lookKept: look });
  // If this fails, the next look or the end of the run brings the same attempts, and the end reports any fault.
  const outcome = await desktop().readRun(crypto.randomUUID(), run.locked, folder.ticket);
  const runs = outcome.status === 'done' && outcome.value.runs;
  if (!runs || store().run?.job !== job || store().report.trial.lock?.hash !== run.locked.lock.hash) return;
  // The user did not make this change, so it is not what their next undo should take back.
  const history = useStore.temporal.getState();
  history.pause();
  store().edit(keepRun, runs);
  history.resume();
}

/** Results go only into a report that holds their plan. Otherwise they wait for the user to say. */
function deliver(locked: LockedPlan): void {
  const state = receiptsOf(locked)?.state;
  if (!state) return;
  const { report, screen } = store();
  if (report.trial.lock?.hash === locked.lock.hash) {
    keepResults(locked);
    const judged = snapshot().results.trial;
    if (screen.name !== 'trial' || screen.tab !== 'run')
      store().say({
        kind: 'note',
        about: ABOUT,
        text:
          judged?.race?.endedBy && state.status.stop === 'finished'
            ? `The race has ended. ${judged.headline}.`
            : `The trial’s run: ${runStopWords(state.status, locked.plan, report.priceList)}`,
      });
  } else if (state.runs) {
    useStore.setState({ strays: [...straysWithout(locked), locked] });
    store().say({
      kind: 'note',
      about: ABOUT,
      lasts: true,
      text: `The run of plan ${shortHash(locked.lock.hash)} has stopped. This report no longer has that plan, so its results wait under Trial.`,
    });
  }
}

/**
 * Only for a user who has just agreed to the commands.
 * It is no ordinary job: one of those ends with its report, and its Try again would skip the consent.
 */
export async function startRun(
  locked: LockedPlan,
  repositories: Picked[],
  limits: RunLimits,
  unsealed: boolean,
): Promise<void> {
  const receipts = receiptsOf(locked);
  if (!receipts || store().run) return;
  const job = crypto.randomUUID();
  const { folder } = receipts;
  store().retract(ABOUT);
  useStore.setState({ run: { job, locked, budget: limits.budget, status: null, stopping: null } });
  const unfollow = desktop().on('run', (word) => void followRun(word.job, word.status));
  const outcome = await desktop()
    .runTrial(job, {
      ...limits,
      unsealed,
      locked,
      folder: folder.ticket,
      repositories: repositories.map(({ ticket }) => ticket),
      ...priceLists(),
    })
    .finally(() => {
      unfollow();
      useStore.setState({ run: null });
    });
  if (outcome.status === 'done') {
    rememberRepositories(
      locked.plan.tasks.flatMap(({ details }) => details ?? []),
      repositories,
    );
    store().keepReceipts(locked.lock.hash, { folder, state: outcome.value, fault: null });
  } else {
    // The attempts that had ended are in the folder all the same.
    await readFolder(locked);
  }
  deliver(locked);
  if (outcome.status === 'failed')
    store().say({ kind: 'fault', about: ABOUT, lasts: true, text: outcome.message });
}

export function stopRun(how: 'pause' | 'cancel'): void {
  const { run, updateRun } = store();
  if (!run || run.stopping === 'cancel') return;
  updateRun(run.job, { stopping: how });
  void desktop().stopJob(run.job, how);
}

import type { Picked } from '../../bridge';
import { memoizeLast } from '../../core/base';
import type { TrialPair } from '../../core/findings/decision';
import { runElsewhere, runHere, withAgents } from '../../report/edits/draft-plan';
import { asRace, raceTermsFor, underRule } from '../../report/edits/plan-rule';
import { planAgain, planNewcomer } from '../../report/edits/rounds';
import { suiteOf } from '../../report/results/suite';
import {
  addRuns,
  adoptPlan,
  type Candidates,
  candidatesFor,
  comparesAll,
  lockTrial,
  planCandidates,
  withoutKeptRuns,
} from '../../report/edits/trial';
import { writePlanFile } from '../../report/file/plan';
import type { Runs } from '../../trial/attempts/attempt';
import type { RunLimits } from '../../trial/attempts/run-status';
import { gapsIn } from '../../trial/drafts/gaps';
import { lacksDetails } from '../../trial/plan/lock';
import { type LockedPlan, type Plan, shortHash, usualAttempts, usualTasks } from '../../trial/plan/plan';
import { desktop } from './desktop';
import { currentPlan, replacePlan, usersHarness } from './draft-plan';
import { canDrawUnasked, drawTasks, guessMissingCommands } from './draw-tasks';
import { lookForAgentsOnce, planning, usePlanning } from './planning';
import { rememberRunsFolder } from './review';
import { save } from './run-export';
import { readFolder, startRun } from './running';
import { snapshot, store } from './store';
import { knownRepositories, trialRepositories } from './trial-repositories';
import { commitTyping } from './typing';

export { trialRepositories };

/** A draft for these candidates, on the plan's tasks. */
function startPlan(candidates: Candidates, from = currentPlan()): void {
  const plan = withAgents({ ...from, ...candidates }, usersHarness());
  store().edit(() => planCandidates(planAgain(snapshot()), plan, candidates));
}

/** A draft for these candidates in place of the locked plan. After results, it is the trial that the Decision offers. */
export function startNextPlan(candidates: Candidates): void {
  const { report, results } = snapshot();
  const isOffered = report.trial.runs.length > 0 && results.decision.outlook !== null;
  const plan = isOffered ? asRace(withoutKeptRuns(currentPlan()), report) : currentPlan();
  startPlan(candidates, plan);
  if (isOffered) void drawTasks(usualTasks(plan), plan.seed);
}

/** A draft that sets these candidates against the kept runs of today's option. */
export function tryNewcomer(...names: string[]): void {
  store().edit(() => planNewcomer(snapshot(), ...names));
  store().show({ name: 'trial', tab: 'plan' });
  if (currentPlan().running) lookForAgentsOnce();
}

/** Opens the plan for this pair, and fills in what it lacks. A locked plan stays, and its screen offers a new one. */
export function planTrial(pair?: TrialPair): void {
  const { decision } = snapshot().results;
  const asked = pair && candidatesFor(decision, pair);
  if (asked && decision.outlook?.alone && suiteOf(snapshot())) {
    tryNewcomer(...asked.challengers);
    return;
  }
  const isOther = asked !== undefined && !comparesAll(currentPlan(), asked);
  const { lock, runs } = store().report.trial;
  if (isOther && !lock) startPlan(asked);
  store().show({ name: 'trial', tab: 'plan', ...(lock && (isOther || runs.length > 0) && { asked }) });
  const plan = currentPlan();
  if (lock || !plan.running) return;
  lookForAgentsOnce();
  if (plan.tasks.length === 0 && canDrawUnasked()) void drawTasks(usualTasks(plan), plan.seed);
}

/** Nothing typed for one choice is lost by trying the other. */
export function chooseWhereToRun(where: 'here' | 'elsewhere'): void {
  const plan = currentPlan();
  if ((where === 'here') === (plan.running !== undefined)) return;
  if (where === 'elsewhere') {
    usePlanning.setState({ setAside: { running: plan.running, race: plan.race } });
    replacePlan(runElsewhere({ ...plan, harness: plan.harness || (usersHarness() ?? '') }));
    return;
  }
  const { running, race } = planning().setAside;
  const here = runHere(plan, usersHarness(), running);
  replacePlan(race ? asRace({ ...here, race }, store().report) : here);
  lookForAgentsOnce();
  if (knownRepositories()) void guessMissingCommands();
}

export type TrialKind = 'race' | 'fixed' | 'overnight';
export const kindOf = ({ kind, race }: Plan): TrialKind =>
  race ? 'race' : kind === 'trial' ? 'fixed' : kind;

export function chooseKind(next: TrialKind): void {
  const plan = currentPlan();
  if (next === kindOf(plan)) return;
  const kind = next === 'overnight' ? next : 'trial';
  const drawn: Plan = kind === plan.kind ? plan : { ...plan, kind, tasks: [], attempts: usualAttempts(kind) };
  const { setAside } = planning();
  if (plan.race) usePlanning.setState({ setAside: { ...setAside, race: plan.race } });
  replacePlan(underRule(drawn, next === 'race' ? raceTermsFor(store().report, setAside.race) : undefined));
}

export const saveCsv = (name: string, content: string): void =>
  save(() => Promise.resolve({ format: 'csv', name, content }));

export const savePlanFile = (locked: LockedPlan): void =>
  save(() =>
    Promise.resolve({
      format: 'json',
      name: `trial-plan-${shortHash(locked.lock.hash)}`,
      content: writePlanFile(locked),
    }),
  );

export function lockCurrentPlan(): void {
  commitTyping();
  const plan = currentPlan();
  // The text that was just applied may have changed a command.
  if (gapsIn(plan).length > 0) return;
  store().edit(lockTrial, plan, new Date().toISOString());
  if (plan.running) store().show({ name: 'trial', tab: 'run' });
}

/** Only for a user who has just agreed to this plan's commands. */
export async function lockAndRun(draft: Plan, limits: RunLimits, unsealed: boolean): Promise<void> {
  const repositories = await trialRepositories();
  if (repositories.length === 0 || store().report.trial.lock || gapsIn(draft).length > 0) return;
  store().edit(lockTrial, draft, new Date().toISOString());
  const { plan, lock } = store().report.trial;
  if (!plan || !lock) return;
  store().show({ name: 'trial', tab: 'run' });
  await readFolder({ plan, lock });
  await startRun({ plan, lock }, repositories, limits, unsealed);
}

export async function exportHarbor(locked: LockedPlan): Promise<void> {
  const tickets = (await trialRepositories()).map(({ ticket }) => ticket);
  if (tickets.length === 0) return;
  await store().runJob(
    'Exporting for Harbor',
    (job) => desktop().exportHarbor(job, locked, tickets),
    (name) => store().say({ kind: 'done', about: 'export', text: `Saved ${name}.` }),
  );
}

export const openPlan = ({ name, ticket }: Picked): Promise<void> =>
  store().runJob(
    `Reading ${name}`,
    (job) => desktop().readPlan(job, ticket),
    (locked) => {
      store().edit(adoptPlan, locked);
      store().show({ name: 'trial' });
    },
  );

export function keepRuns(runs: Runs): void {
  if (addRuns(store().report, runs) === store().report) {
    store().sayFault(`${runs.source.name} holds results that are already here, so it was not counted twice.`);
    return;
  }
  store().edit(addRuns, runs);
  store().show({ name: 'trial', tab: 'results' });
}

/** The titles of the blank sheet, which leave nothing to guess. */
const OWN_TITLE =
  /^(candidate|task|part|attempt|outcome|cost_usd|detail|seconds|tokens|review_minutes|new_dependencies|disqualified|finished_at|plan)$/;

/** Adds results at once, unless they are a sheet whose columns were guessed or could not be read. */
export const importRuns = (file: Picked): Promise<void> =>
  store().runJob(
    `Reading ${file.name}`,
    (job) => desktop().readRuns(job, file.ticket, {}),
    (imported) => {
      const { runs, table } = imported;
      rememberRunsFolder(file);
      if (runs && (table?.header ?? []).every((title) => OWN_TITLE.test(title))) keepRuns(runs);
      else if (table) store().offerSheet({ file, imported: { ...imported, table } });
    },
  );

/** Whether a shared copy left out the plan's details. Finding out hashes the whole plan. */
export const isSharedPlan = memoizeLast(({ plan, lock }: LockedPlan) => [plan, lock], lacksDetails);

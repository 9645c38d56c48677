import { groupBy } from '../../core/base';
import { wasStarted } from '../attempts/attempt';
import type { TrialDeparture } from '../findings/analysis';
import { carriesLock, lockHolds } from '../plan/lock';
import { candidatesOf, heldOut, type Lock } from '../plan/plan';
import type { Trial } from '../plan/trial';
import { ruleOf } from '../rules/rules';
import { type Counted, isKept } from './attempts';
import { missingRuns } from './removed-runs';

type Found = TrialDeparture | false;

function timing(attempts: readonly Counted[], lock: Lock, { attested, runs, removedRuns }: Trial): Found[] {
  const day = lock.at.slice(0, 10);
  const isDay = (at: string) => at.length === day.length;
  // Many harnesses write whole seconds.
  const moment = Date.parse(`${lock.at.slice(0, 19)}Z`);
  const isEarly = ({ at }: Counted) => at !== undefined && (isDay(at) ? at < day : Date.parse(at) < moment);
  // A day alone cannot show the order of things on the day of the lock.
  const isUndated = ({ at, plan }: Counted) => plan === undefined && (at === undefined || at === day);
  const early = attempts.filter(isEarly);
  // No date or attestation outweighs the report's own record of when it first held a file.
  const heldBefore = [...runs.map(({ source }) => source), ...removedRuns].filter(
    ({ sha256, importedAt }) =>
      Date.parse(importedAt) < Date.parse(lock.at) &&
      attempts.some(
        (each) =>
          each.place[0] === sha256 &&
          each.plan === undefined &&
          !isEarly(each) &&
          (attested || !isUndated(each)),
      ),
  );
  const foreign = attempts.filter((attempt) => attempt.plan !== undefined && !carriesLock(attempt, lock));
  const undated = attempts.filter(isUndated);
  const earliest = early.map(({ at = '' }) => at.slice(0, 10)).reduce((a, b) => (a < b ? a : b), day);
  return [
    early.length > 0 && {
      reason: 'beforeLock',
      figures: { attempts: early.length, lockedOn: day, earliest },
    },
    foreign.length > 0 && {
      reason: 'otherPlan',
      figures: { attempts: foreign.length, hash: foreign[0]?.plan ?? '' },
    },
    ...heldBefore.map(({ name }): Found => ({ reason: 'seenBeforeLock', figures: { file: name } })),
    undated.length > 0 && !attested && { reason: 'undated', figures: { attempts: undated.length } },
  ];
}

/** Every reason why these results are exploratory. With none, they are decision-grade. */
export function trialDepartures(trial: Trial, all: readonly Counted[]): TrialDeparture[] {
  const { plan, lock } = trial;
  const disputed = all.filter((attempt) => attempt.disputed).map(({ task }) => task);
  const disputes: TrialDeparture[] =
    disputed.length > 0
      ? [{ reason: 'disputed', figures: { attempts: disputed.length, tasks: [...new Set(disputed)] } }]
      : [];
  if (!plan) return [{ reason: 'noPlan', figures: {} }, ...disputes];
  const started = all.filter(wasStarted);
  const parts = new Map(plan.tasks.map(({ id, part }) => [id, part]));
  const byCandidate = groupBy(started, ({ candidate }) => candidate);
  const strangers = [...byCandidate.keys()].filter((name) => !candidatesOf(plan).includes(name));
  const unplanned = [...new Set(started.map(({ task }) => task))].filter((task) => !parts.has(task));
  const unsealed = started.filter(({ sealed }) => sealed === false).length;
  const found: Found[] = [
    unsealed > 0 && { reason: 'unsealed', figures: { attempts: unsealed } },
    plan.kind === 'overnight' && { reason: 'overnight', figures: {} },
    !lock && { reason: 'notLocked', figures: {} },
    lock !== null && !lockHolds({ plan, lock }) && { reason: 'changedAfterLock', figures: {} },
    // The harness may be tuned before the lock, and kept runs are checked against their own lock.
    ...(lock
      ? timing(
          started.filter((each) => parts.get(each.task) !== 'tuning' && !isKept(each, plan)),
          lock,
          trial,
        )
      : []),
    ...candidatesOf(plan).flatMap((name) => ruleOf(lock).coverage(name, byCandidate.get(name) ?? [], plan)),
    // Keeping the better of two runs would otherwise pass for following the plan.
    ...(lock ? missingRuns(trial) : []).map((file): Found => ({
      reason: 'resultsRemoved',
      figures: { file },
    })),
    ...disputes,
    strangers.length > 0 && { reason: 'unplannedCandidates', figures: { candidates: strangers } },
    unplanned.length > 0 && {
      reason: 'unplannedTasks',
      figures: { tasks: unplanned, counted: heldOut(plan).length === 0 },
    },
  ];
  return found.filter((departure) => departure !== false);
}

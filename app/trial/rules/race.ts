// The race: every option takes the same tasks in turn, and those that trail on cost and failures together stop early.
import { groupBy } from '../../core/base';
import type { RaceResult } from '../../core/findings/race';
import type { Attempt } from '../attempts/attempt';
import { asGraded } from '../attempts/tally';
import type { Comparison, TrialDeparture } from '../findings/analysis';
import {
  attemptsEach,
  candidatesOf,
  heldOut,
  type Plan,
  type TrialLimits,
  turnKey,
  turnsOf,
} from '../plan/plan';
import { raceConfidence, type TurnResult } from './all-in-cost';
import { leadOf } from './lead';
import { looksFor, runRace } from './race-looks';
import type { Arm, Rule, Spend } from './rule';
import { invalidComparison } from './validity';

const NO_SPEND: Spend = { spent: null, stoppedAtBudget: null };

/** A candidate's attempts in the order of the turns, as far as none is missing. */
function inTurn(plan: Plan, attempts: readonly Attempt[]): Attempt[] {
  const byTurn = groupBy(
    attempts.filter(({ outcome }) => outcome !== 'not-run'),
    turnKey,
  );
  const found = turnsOf(plan).map((turn) => byTurn.get(turnKey(turn))?.[0]);
  const gap = found.indexOf(undefined);
  return found.slice(0, gap < 0 ? undefined : gap).filter((attempt) => attempt !== undefined);
}

/** How the race stands after these attempts, whatever the order in which they were made. */
export function raceAfter(
  plan: Plan,
  attempts: readonly Attempt[],
  { fewestTrialTasks }: TrialLimits,
  { spent, stoppedAtBudget }: Spend = NO_SPEND,
): RaceResult {
  if (!plan.race) throw new Error('The plan is not a race.');
  const byCandidate = groupBy(attempts, ({ candidate }) => candidate);
  const entrants = candidatesOf(plan).map((name) => ({
    name,
    results: inTurn(plan, byCandidate.get(name) ?? []).map((attempt): TurnResult => ({
      passed: asGraded(attempt),
      cost: attempt.cost,
      seconds: attempt.seconds,
    })),
  }));
  const course = {
    failureCost: plan.race.failureCost,
    tasks: heldOut(plan).length,
    mostAttempts: attemptsEach(plan),
    fewestTasks: fewestTrialTasks,
  };
  return { ...runRace(entrants, course, stoppedAtBudget !== null), spent };
}

function compareArms(baseline: Arm, challenger: Arm, race: RaceResult): Comparison {
  const names = { baseline: baseline.result.name, challenger: challenger.result.name };
  const nothing = { ...names, sharedTasks: 0, margin: null, interval: null };
  const invalid = invalidComparison(baseline, challenger);
  if (invalid) return invalid;
  const confidence = raceConfidence(race.options.length - 1);
  const stoppedAt = race.options.find(({ name }) => name === names.challenger)?.stopped?.at ?? null;
  const hasWon = race.ending === 'clear' && race.leader === names.challenger;
  return {
    ...nothing,
    ...leadOf(baseline.attempts, challenger.attempts, asGraded, confidence),
    verdict: hasWon ? 'supported' : stoppedAt === null ? 'inconclusive' : 'refuted',
    finding: { reason: 'raced', figures: { hasWon, stoppedAt } },
  };
}

function departuresOf(race: RaceResult, { race: terms }: Plan, { stoppedAtBudget }: Spend): TrialDeparture[] {
  const { attempts, mostAttempts } = race;
  if (race.endedBy === null) return [{ reason: 'raceUnfinished', figures: { attempts, mostAttempts } }];
  // A budget that is lowered after the lock can stop the race at a moment of the user's choosing.
  return race.endedBy === 'budget' &&
    terms?.budget &&
    stoppedAtBudget !== null &&
    stoppedAtBudget < terms.budget
    ? [{ reason: 'budgetLowered', figures: { locked: terms.budget, now: stoppedAtBudget } }]
    : [];
}

export const race: Rule = {
  looks: (plan) => looksFor(attemptsEach(plan)),

  whoStillRuns(plan, ended, limits) {
    const { options } = raceAfter(plan, [...ended], limits);
    const running = options.filter(({ stopped }) => !stopped).map(({ name }) => name);
    return running.length > 1 ? running : [];
  },

  counted(plan, attempts, limits, spend) {
    const { options, endedBy } = raceAfter(plan, attempts, limits, spend);
    const places = new Map(turnsOf(plan).map((turn, place) => [turnKey(turn), place]));
    const isOver = endedBy === 'oneLeft';
    const ends = new Map(
      options.map((each) => [each.name, each.stopped || isOver ? each.attempts : Infinity]),
    );
    return attempts.filter(
      (attempt) => (places.get(turnKey(attempt)) ?? 0) < (ends.get(attempt.candidate) ?? Infinity),
    );
  },

  coverage(candidate, attempts, plan) {
    const planned = new Set(turnsOf(plan).map(turnKey));
    const held = new Set(heldOut(plan).map(({ id }) => id));
    const extra = attempts.filter(
      (attempt) =>
        held.has(attempt.task) && !planned.delete(turnKey(attempt)) && attempt.plan !== plan.kept?.lock,
    );
    const tasks = [...new Set(extra.map(({ task }) => task))];
    return tasks.length > 0
      ? [{ reason: 'extraAttempts', figures: { candidate, tasks, planned: plan.attempts } }]
      : [];
  },

  judge(arms, plan, limits, spend) {
    const [baseline, ...challengers] = arms;
    if (!plan || !baseline) throw new Error('A race is judged by its plan.');
    const attempts = arms.flatMap((arm) => arm.attempts);
    const found = raceAfter(plan, attempts, limits, spend);
    const isInDoubt = ({ candidate, outcome }: Attempt) =>
      candidate === found.leader && outcome === 'undetermined';
    const doubted = attempts.filter(isInDoubt).length;
    const atWorst = () =>
      raceAfter(
        plan,
        attempts.map((each) => (isInDoubt(each) ? { ...each, outcome: 'fail' } : each)),
        limits,
        spend,
      );
    const doubts: TrialDeparture[] =
      found.ending === 'clear' && doubted > 0 && atWorst().ending !== 'clear'
        ? [{ reason: 'winRestsOnUndetermined', figures: { candidate: found.leader, attempts: doubted } }]
        : [];
    return {
      comparisons: challengers.map((arm) => compareArms(baseline, arm, found)),
      confidence: raceConfidence(challengers.length),
      race: found,
      departures: [...departuresOf(found, plan, spend), ...doubts],
    };
  },
};

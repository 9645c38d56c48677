// Races whose every attempt is given, for tests.
import { DEFAULT_THRESHOLDS } from '../app/core/model/thresholds';
import { turnsOf } from '../app/trial/plan/plan';
import { NO_TRIAL } from '../app/trial/plan/trial';
import { judgeTrial } from '../app/trial/results/judge';
import { runningPlan, runsOf, times } from './trials';

const NAMES = ['Old', 'New', 'Third', 'Fourth', 'Fifth', 'Sixth'];
const OUTCOMES = { 1: 'pass', 0: 'fail', '!': 'fault', '?': 'undetermined' };

export function racePlan({ names = NAMES.slice(0, 2), tasks = 120, F = 50, budget = null, ...change } = {}) {
  const [baseline, ...challengers] = names;
  const { running } = runningPlan(['shop']).plan;
  const agents = names.map((candidate) => ({ candidate, kind: 'command', command: '/home/hush/agent' }));
  return runningPlan(times(tasks, 'shop'), {
    baseline,
    challengers,
    running: { ...running, agents },
    race: { failureCost: F, budget },
    ...change,
  });
}

/**
 * `passed` has a string for each option, today's first, with a sign for each turn: 1, 0, ! for a fault, ? for undetermined.
 * `costs` has each option's cost of an attempt. A worked case of reference-race.json has this shape.
 */
export function raceTrial(
  { F, costs, passed },
  { names = NAMES.slice(0, passed.length), stoppedAtBudget = undefined, ...plan } = {},
) {
  const locked = racePlan({ names, F, ...plan });
  const attempts = names.flatMap((candidate, at) =>
    turnsOf(locked.plan)
      .slice(0, passed[at].length)
      .map((turn, place) => ({
        ...turn,
        candidate,
        outcome: OUTCOMES[passed[at][place]],
        cost: costs[at] ?? undefined,
        plan: locked.lock.hash,
        sealed: true,
      })),
  );
  return { ...NO_TRIAL, ...locked, runs: [{ ...runsOf(attempts), stoppedAtBudget }] };
}

export const judgedRace = (race, plan = {}) => judgeTrial(raceTrial(race, plan), DEFAULT_THRESHOLDS);

/** As `raceTrial`, with only the attempts that a run would have made. */
export function racedTrial(race, plan = {}) {
  const { options } = judgedRace(race, plan).race;
  const passed = race.passed.map((signs, at) => signs.slice(0, options[at].attempts));
  return raceTrial({ ...race, passed }, plan);
}

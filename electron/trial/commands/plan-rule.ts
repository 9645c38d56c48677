// From flags to a plan's rule and its terms.
import { formatCount, InputError } from '../../../app/core/base';
import { USUAL_FAILURE_COST } from '../../../app/core/model/costing';
import { NEW_PLAN, type Plan, RACE, usualAttempts } from '../../../app/trial/plan/plan';
import { asksToRun, type RunningFlags } from './plan-running';

export interface RuleFlags
  extends RunningFlags, Partial<Omit<Plan, 'kind' | 'challengers' | 'tasks' | 'running' | 'race'>> {
  rule?: 'race' | 'fixed';
  failureCost?: number;
  budget?: number;
  challenger?: string[];
  tasks?: number;
  overnight?: boolean;
}

const MOST_ATTEMPTS = 1000;
const FOR_THE_FIXED_RULE = ['attempts', 'margin', 'harness', 'overnight'] as const;

/** A race needs Carryover to run its attempts, since it decides which are made. */
function isRace(flags: RuleFlags): boolean {
  const option = FOR_THE_FIXED_RULE.find((name) => flags[name] !== undefined);
  const fixed = flags.rule === 'fixed' ? '--rule fixed' : option && `--${option}`;
  const race = flags.rule === 'race' ? '--rule race' : flags.failureCost !== undefined && '--failure-cost';
  if (fixed && race) {
    throw new InputError({
      file: fixed,
      problem: `It asks for the fixed rule, and ${race} asks for a race.`,
      remedy: 'Leave out one of the two.',
    });
  }
  return !fixed && (Boolean(race) || asksToRun(flags));
}

function checkSize({ race, attempts, challengers }: Plan, { tasks = 0 }: RuleFlags): void {
  if (attempts > MOST_ATTEMPTS) {
    throw new InputError({
      file: '--attempts',
      problem: `It is over ${formatCount(MOST_ATTEMPTS)}.`,
      remedy: 'Lower it: more tasks tell you more than more attempts do.',
    });
  }
  if (race && challengers.length > RACE.mostChallengers) {
    throw new InputError({
      file: '--challenger',
      problem: `A race takes up to ${RACE.mostChallengers} challengers, and there are ${challengers.length}.`,
      remedy: 'Leave some out, or add --rule fixed.',
    });
  }
  if (race && tasks > RACE.mostAttempts) {
    throw new InputError({
      file: '--tasks',
      problem: `A race uses up to ${RACE.mostAttempts} tasks.`,
      remedy: 'Lower it, or add --rule fixed.',
    });
  }
}

/** The plan that the flags ask for, with no tasks or agents yet. */
export function ruleOf(flags: RuleFlags): Plan {
  const kind = flags.overnight ? 'overnight' : 'trial';
  const plan: Plan = {
    kind,
    hypothesis: flags.hypothesis ?? '',
    baseline: flags.baseline ?? '',
    challengers: flags.challenger ?? [],
    margin: flags.margin ?? NEW_PLAN.margin,
    attempts: flags.attempts ?? usualAttempts(kind),
    harness: flags.harness ?? '',
    grading: flags.grading ?? '',
    seed: flags.seed ?? NEW_PLAN.seed,
    ...(flags.since && { since: flags.since }),
    tasks: [],
    ...(isRace(flags) && {
      race: { failureCost: flags.failureCost ?? USUAL_FAILURE_COST, budget: flags.budget ?? null },
    }),
  };
  checkSize(plan, flags);
  return plan;
}

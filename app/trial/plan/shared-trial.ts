import { disclosed, type Disclosure } from '../../core/base';
import type { Judgement, Runs } from '../attempts/attempt';
import { sharedLock } from './lock';
import { sharedAttempts, sharedPlan } from './shared-plan';
import { type Trial, withRepositories } from './trial';

const JUDGEMENT: Disclosure<Judgement> = {
  candidate: 'shared',
  task: 'shared',
  number: 'shared',
  accepted: 'shared',
  seconds: 'shared',
};

const RUNS: Disclosure<Runs> = {
  source: 'shared',
  candidates: 'shared',
  setups: 'shared',
  attempts: sharedAttempts,
  notes: 'shared',
  review: (judgements) => judgements.map((each) => disclosed(JUDGEMENT, each)),
  spent: 'shared',
  stoppedAtBudget: 'shared',
};

/** The trial without its tasks' details, commands and test names, unless the author shares them. */
export function forSharing(trial: Trial): Trial {
  const { plan, shareTasks } = trial;
  if (shareTasks) return trial;
  return disclosed<Trial>(
    {
      plan: sharedPlan,
      lock: (lock) => (plan ? sharedLock({ plan, lock }) : lock),
      earlierLocks: 'shared',
      runs: (runs) => (plan ? withRepositories(runs, plan) : runs).map((each) => disclosed(RUNS, each)),
      removedRuns: (files) =>
        files.map((file) => ({ ...file, seen: file.seen && sharedAttempts(file.seen) })),
      names: 'shared',
      reclassified: 'shared',
      attested: 'shared',
      shareTasks: 'shared',
      recordedAtLook: 'shared',
    },
    trial,
  );
}

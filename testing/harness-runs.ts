import { summarise } from '../app/trial/results/candidate';

export const jsonFile = (name, value) => ({
  name,
  bytes: new TextEncoder().encode(typeof value === 'string' ? value : JSON.stringify(value)),
});

export const resultOf = (runs, mostUngraded = 0.2) => summarise('all', runs.attempts, mostUngraded);

/** Passed, failed, environment faults, undetermined and not run. */
export function countsOf(runs) {
  const { passed, failed, faults, undetermined, notRun } = resultOf(runs);
  return [passed, failed, faults, undetermined, notRun];
}

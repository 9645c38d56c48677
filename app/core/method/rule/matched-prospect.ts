import { type Benchmark, valueOf } from '../../catalog';
import { effectiveSize, sum } from '../../stats';
import type { Context } from './context';
import { hasEnoughCoverage } from './matched';
import { cellKey, coveredCells } from './matched-cells';

/** The benchmarks whose published files give results by language. */
const BY_LANGUAGE = ['swe-bench-pro', 'swe-polybench', 'swe-polybench-500', 'swe-polybench-verified'];

/** Whether, going by the catalog alone, a board of this benchmark has enough tasks in the user's languages. */
export function mayMatchLanguages(facts: Benchmark, { work, thresholds }: Context): boolean {
  const [mix, tasks] = [valueOf(facts.languages), valueOf(facts.tasks)];
  if (!BY_LANGUAGE.includes(facts.id) || !work || !mix || !tasks) return false;
  const total = sum(Object.values(mix));
  const counts = new Map(
    Object.entries(mix).map(([language, weight]) => [cellKey(language, null), (tasks * weight) / total]),
  );
  const tasksIn = (key: string) => counts.get(key) ?? 0;
  const strata = coveredCells(work, ['language'], tasksIn).map(({ key, weight }) => ({
    weight,
    tasks: tasksIn(key),
  }));
  const covered = sum(strata.map(({ weight }) => weight));
  return hasEnoughCoverage({ covered, effectiveTasks: effectiveSize(strata) }, thresholds);
}

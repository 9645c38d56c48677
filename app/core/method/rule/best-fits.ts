import { type Benchmark, CATALOG, valueOf } from '../../catalog';
import type { Question } from '../../findings/checks';
import { reaches } from '../../model/thresholds';
import { effectiveSize, sum } from '../../stats';
import type { Context } from './context';
import { hasEnoughCoverage } from './matched';
import { cellKey, coveredCells } from './matched-cells';
import { mixesOf, overlapOf } from './mixes';
import { askShape } from './shape';

/** The benchmarks whose published files give results by language. */
const BY_LANGUAGE = ['swe-bench-pro', 'swe-polybench', 'swe-polybench-500', 'swe-polybench-verified'];

/** Whether, going by the catalog alone, a board of this benchmark has enough tasks in the user's languages. */
function mayMatchLanguages(facts: Benchmark, { work, thresholds }: Context): boolean {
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

export interface CatalogFit {
  facts: Benchmark;
  shape: Question;
  languageOverlap: number;
  sizeOverlap: number;
  /** It fails only on languages, which weighting its results by language may fix. */
  rescuable: boolean;
}

/** The catalog's benchmarks by how they answer question 2 for this work, best first. */
export function bestFits(context: Context): CatalogFit[] {
  const penalty = ({ facts, shape, rescuable, languageOverlap }: CatalogFit) =>
    // Another mix of languages is only a caution, but a board with the user's own is the better fit.
    (reaches(languageOverlap, context.thresholds.languageOverlap) ? 0 : 2) +
    // A board that fits only after weighting ranks below one that fits as it is, and well above one that fails.
    (rescuable ? -8 : 0) +
    (valueOf(facts.instrument) === 'usage' ? 1000 : 0) +
    // Between boards on the same tasks, one with a single harness compares models.
    (valueOf(facts.harness) === null ? 0.5 : 0) +
    shape.checks.reduce((total, { id, result }) => {
      const weight = id === 'kind' ? 10 : 1;
      return total + weight * (result === 'fail' ? 10 : result === 'unknown' ? 6 : 0);
    }, 0);
  return CATALOG.map((facts) => {
    const mixes = mixesOf(facts, context.work);
    const [languageOverlap, sizeOverlap] = [overlapOf(mixes.languages), overlapOf(mixes.sizes)];
    const shape = askShape(facts, context);
    const open = shape.checks.filter(({ result }) => result === 'fail' || result === 'unknown');
    const rescuable = open.length === 1 && open[0]?.id === 'languages' && mayMatchLanguages(facts, context);
    return { facts, shape, languageOverlap, sizeOverlap, rescuable };
  }).sort(
    (a, b) =>
      penalty(a) - penalty(b) || b.languageOverlap + b.sizeOverlap - a.languageOverlap - a.sizeOverlap,
  );
}

import { compareText, groupBy } from '../../core/base';
import { mean } from '../../core/stats';
import { type Attempt, isGraded } from '../attempts/attempt';
import { asGraded, ratesOf, tallyTasks } from '../attempts/tally';
import type { Comparison, TrialAnalysis } from '../findings/analysis';
import type { Plan } from '../plan/plan';
import { plannedRepositories } from '../plan/trial';
import { leadOf } from '../rules/lead';
import type { RepositoryResult, RepositoryReversal, TrialDetail } from './detail-findings';

function candidatesIn(attempts: Attempt[], { candidates, contests }: TrialAnalysis, confidence: number) {
  const byCandidate = groupBy(attempts, ({ candidate }) => candidate);
  const own = (name: string) => byCandidate.get(name) ?? [];
  return candidates
    .filter(({ name, valid }) => valid && byCandidate.has(name))
    .map(({ name }) => {
      const rates = ratesOf(tallyTasks(own(name), asGraded));
      const comparison = contests.find(({ challenger, interval }) => challenger === name && interval);
      const lead = comparison ? leadOf(own(comparison.baseline), own(name), asGraded, confidence) : null;
      return { name, tasks: rates.length, rate: 100 * mean(rates), lead };
    });
}

/** Tasks' rates that cancel can leave a margin this far from zero. */
const ROUNDING = 1e-9;

function reversalsOf(
  comparison: Comparison,
  repositories: RepositoryResult[],
  fewestTasks: number,
): RepositoryReversal[] {
  const { baseline, challenger, verdict, margin, interval } = comparison;
  if (margin === null || !interval) return [];
  // A plan may support a challenger that is a little behind. It is then the one whose losses matter.
  const sign = verdict === 'supported' || margin > -ROUNDING ? 1 : -1;
  const ofLead = sign > 0 ? interval.low > 0 : interval.high < 0;
  return repositories.flatMap(({ repository, candidates }) => {
    const lead = candidates.find(({ name }) => name === challenger)?.lead;
    if (repository === null || !lead || sign * lead.margin > -ROUNDING) return [];
    const isApart = sign > 0 ? lead.interval.high < 0 : lead.interval.low > 0;
    const strength = lead.sharedTasks < fewestTasks ? 'too-few-tasks' : isApart ? 'clear' : 'within-noise';
    return ofLead || strength === 'clear'
      ? { baseline, challenger, repository, ...lead, ofLead, strength }
      : [];
  });
}

/** Splits the results by repository. Where the plan and an attempt name different ones, the plan wins. */
export function byRepository(
  attempts: readonly Attempt[],
  plan: Plan | null,
  judged: TrialAnalysis,
  fewestTasks: number,
): Pick<TrialDetail, 'repositories' | 'confidence' | 'reversals'> {
  const planned = plannedRepositories(plan);
  const groups = groupBy(
    attempts.filter(isGraded),
    ({ task, repository }) => planned.get(task) ?? repository ?? null,
  );
  const named = [...groups.keys()].filter((name) => name !== null).sort(compareText);
  if (named.length < 2) return { repositories: [], confidence: judged.confidence, reversals: [] };
  // The more repositories there are, the likelier it is that one looks reversed by chance.
  const confidence = 1 - (1 - judged.confidence) / named.length;
  const repositories = [...named, null]
    .map((repository) => ({
      repository,
      candidates: candidatesIn(groups.get(repository) ?? [], judged, confidence),
    }))
    .filter(({ candidates }) => candidates.length > 0);
  const reversals = judged.contests
    .flatMap((comparison) => reversalsOf(comparison, repositories, fewestTasks))
    .sort(
      (a, b) =>
        Number(b.strength === 'clear') - Number(a.strength === 'clear') ||
        Math.abs(b.margin) - Math.abs(a.margin),
    );
  return { repositories, confidence, reversals };
}

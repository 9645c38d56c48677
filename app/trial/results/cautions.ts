// Cautions about anything that may have made a run's attempts unlike each other, or unlike real work.
import { compareText, daysBetween } from '../../core/base';
import type { Attempt } from '../attempts/attempt';
import type { Comparison, TrialCaution, TrialDeparture } from '../findings/analysis';
import type { Plan } from '../plan/plan';
import type { Arm } from '../rules/rule';

/** In the order in which they were first run. */
export const agentVersionsIn = (attempts: readonly Attempt[]): string[] => [
  ...new Set(
    attempts
      .filter(({ agentVersion }) => agentVersion)
      .sort((a, b) => compareText(a.at ?? '', b.at ?? ''))
      .flatMap(({ agentVersion }) => agentVersion ?? []),
  ),
];

const isSuspectPass = ({ namesRepository, outcome }: Attempt) =>
  namesRepository === true && outcome === 'pass';

export function cautionsOn({ result: { name: candidate }, attempts }: Arm): TrialCaution[] {
  const naming = attempts.filter(({ namesRepository }) => namesRepository);
  const versions = agentVersionsIn(attempts);
  const found: (TrialCaution | false)[] = [
    naming.length > 0 && {
      reason: 'namesRepository',
      figures: {
        candidate,
        attempts: naming.length,
        passes: naming.filter(isSuspectPass).length,
        tasks: [...new Set(naming.map(({ task }) => task))].sort(compareText),
      },
    },
    versions.length > 1 && { reason: 'versionChanged', figures: { candidate, versions } },
  ];
  return found.filter((caution) => caution !== false);
}

/** The versions of the baseline's agent then and now, where a challenger runs in that agent and shows a change. */
function versionsSince({ running, baseline }: Plan, arms: readonly Arm[]): [string, string] | null {
  const presetOf = (name: string) =>
    running?.agents.flatMap((agent) =>
      agent.candidate === name && agent.kind === 'preset' ? agent.preset : [],
    )[0];
  const [kept, ...others] = arms.filter(({ result }) => presetOf(result.name) === presetOf(baseline));
  const then = agentVersionsIn(kept?.attempts ?? []).at(-1);
  const now = agentVersionsIn(others.flatMap(({ attempts }) => attempts)).at(-1);
  return presetOf(baseline) && then && now && then !== now ? [then, now] : null;
}

const firstDay = (attempts: readonly Attempt[]): string | undefined =>
  attempts.flatMap(({ at }) => at?.slice(0, 10) ?? []).sort(compareText)[0];

/** Kept runs were not made beside the newcomer's, so how far apart the two are must be said. */
export function keptRunCautions(plan: Plan | null, arms: readonly Arm[]): TrialCaution[] {
  if (!plan?.kept) return [];
  const { attempts, lockedOn, judged } = plan.kept;
  const madeOn = firstDay(attempts) ?? lockedOn;
  const newOn = firstDay(arms.slice(1).flatMap((arm) => arm.attempts));
  const days = newOn === undefined ? null : Math.max(0, daysBetween(madeOn, newOn));
  const versions = versionsSince(plan, arms);
  return [
    {
      reason: 'keptRuns',
      figures: { candidate: plan.baseline, madeOn, days, versions, judged: judged.length },
    },
  ];
}

/**
 * The user's repository holds every answer, so the comparison at `index` must keep its verdict when the winner's
 * passes that may have read it count as failures.
 */
export function restsOnRepository(
  verdict: Comparison['verdict'],
  arms: readonly Arm[],
  index: number,
  judge: (arms: readonly Arm[]) => { comparisons: Comparison[] },
): TrialDeparture[] {
  const winner = verdict === 'supported' ? arms[index + 1] : verdict === 'refuted' ? arms[0] : null;
  const passes = winner?.attempts.filter(isSuspectPass).length ?? 0;
  if (!winner || passes === 0) return [];
  const attempts = winner.attempts.map((each) =>
    isSuspectPass(each) ? { ...each, outcome: 'fail' as const } : each,
  );
  const { comparisons } = judge(arms.map((arm) => (arm === winner ? { ...arm, attempts } : arm)));
  return comparisons[index]?.verdict === verdict
    ? []
    : [{ reason: 'restsOnRepository', figures: { candidate: winner.result.name, passes } }];
}

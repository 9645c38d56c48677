import { groupBy } from '../../core/base';
import type { TrialVerdict } from '../../core/findings/trial-summary';
import { wasStarted } from '../attempts/attempt';
import { repeatingFiles } from '../attempts/same-attempts';
import type {
  CandidateResult,
  Comparison,
  TrialAnalysis,
  TrialDeparture,
  TrialNote,
} from '../findings/analysis';
import { movedLimits } from '../plan/lock';
import { candidatesOf, heldOut, type TrialLimits } from '../plan/plan';
import type { Trial } from '../plan/trial';
import type { Arm } from '../rules/rule';
import { ruleOf } from '../rules/rules';
import { candidateNamer, type Counted, countedAttempts, overlapIn, runsApart } from './attempts';
import { summarise } from './candidate';
import { cautionsOn, keptRunCautions, restsOnRepository } from './cautions';
import { trialDepartures } from './departures';
import { chosenNames } from './given-names';
import { reviewOf } from './review';
import { spendOf } from './spend';
import { taskNotes } from './task-notes';

/** With a plan, only its held-out tasks count: the others may have shaped the harness. */
export function decidingAttempts({ plan }: Trial, all: Counted[]): Counted[] {
  if (!plan) return all;
  const parts = new Map(plan.tasks.map(({ id, part }) => [id, part]));
  // A draft may list no held-out task yet.
  const unlisted = heldOut(plan).length > 0 ? null : 'held-out';
  return all.filter(({ task }) => (parts.get(task) ?? unlisted) === 'held-out');
}

function overall(comparisons: readonly Comparison[]): TrialVerdict | null {
  const order: TrialVerdict[] = ['invalid', 'supported', 'inconclusive', 'refuted'];
  return order.find((wanted) => comparisons.some(({ verdict }) => verdict === wanted)) ?? null;
}

function weigh(trial: Trial, all: Counted[], limits: TrialLimits) {
  const rule = ruleOf(trial.lock);
  const spend = spendOf(trial, all);
  const deciding = decidingAttempts(trial, all);
  const counted = trial.plan ? rule.counted(trial.plan, deciding, limits, spend) : deciding;
  const byCandidate = groupBy(counted, ({ candidate }) => candidate);
  const planned = [...new Set(trial.plan ? candidatesOf(trial.plan) : [])];
  const ran = new Set(all.filter(wasStarted).map(({ candidate }) => candidate));
  const names = [
    ...new Set([
      ...planned,
      ...runsApart(trial)
        .flatMap(({ candidates }) => candidates)
        .map(candidateNamer(trial)),
      ...ran,
    ]),
  ];
  const arms = names.map((name): Arm => {
    const attempts = byCandidate.get(name) ?? [];
    const result = summarise(name, attempts, limits.mostUngraded);
    return ran.has(name) && !attempts.some(wasStarted)
      ? { attempts, result: { ...result, finding: { reason: 'noHeldOutTask', figures: {} } } }
      : { attempts, result };
  });
  // With no plan, the first candidate read is the baseline.
  const compared = planned.length > 1 ? arms.slice(0, planned.length) : arms;
  const judge = (arms: readonly Arm[]) => rule.judge(arms, trial.plan, limits, spend);
  const { comparisons, confidence, race, departures = [] } = judge(compared);
  const candidates = arms.map(({ result }) => result);
  const lone = candidates.length < 2 && !candidates[0]?.valid ? ('invalid' as const) : null;
  return {
    candidates,
    contests: comparisons,
    verdict: overall(comparisons) ?? lone,
    margin: trial.plan?.margin ?? 0,
    confidence,
    ...(race && { race }),
    cautions: [...arms.flatMap(cautionsOn), ...keptRunCautions(trial.plan, arms)],
    doubts: [
      ...departures,
      ...comparisons.flatMap(({ verdict }, index) => restsOnRepository(verdict, compared, index, judge)),
    ],
  };
}

function costNotes(candidates: readonly CandidateResult[]): TrialNote[] {
  return candidates
    .filter(({ costPerSuccess, uncosted }) => costPerSuccess !== null && uncosted > 0)
    .map(({ name, uncosted }) => ({ reason: 'uncosted', figures: { candidate: name, attempts: uncosted } }));
}

/** A task that one candidate never had graded leaves the comparison, which a reader must be told. */
function unsharedNotes({ candidates, contests, race }: ReturnType<typeof weigh>): TrialNote[] {
  // In a race, an option that stops leaves tasks out by design.
  if (race) return [];
  const tasks = new Map(candidates.map((candidate) => [candidate.name, candidate.tasks]));
  return contests.flatMap(({ baseline, challenger, sharedTasks }) => {
    const lost = (tasks.get(baseline) ?? 0) + (tasks.get(challenger) ?? 0) - 2 * sharedTasks;
    return sharedTasks > 0 && lost > 0
      ? { reason: 'unsharedTasks', figures: { baseline, challenger, tasks: lost } }
      : [];
  });
}

/** Reclassifying by hand can neither earn a decision-grade verdict nor hide a departure. */
function reclassifying(
  trial: Trial,
  weighed: ReturnType<typeof weigh>,
  limits: TrialLimits,
): TrialDeparture[] {
  if (trial.reclassified.length === 0) return [];
  const attempts = countedAttempts({ ...trial, reclassified: [] });
  const asRead = weigh(trial, attempts, limits);
  const moved = asRead.contests.filter(({ verdict }, index) => verdict !== weighed.contests[index]?.verdict);
  const changes: TrialDeparture[] =
    asRead.verdict === weighed.verdict
      ? moved.map(({ challenger, verdict }) => ({
          reason: 'contestReclassified',
          figures: { challenger, asRead: verdict },
        }))
      : [{ reason: 'verdictReclassified', figures: { asRead: asRead.verdict } }];
  return [...trialDepartures(trial, attempts), ...changes];
}

/** The user maps names to candidates after seeing the results, so the verdict must not rest on that mapping. */
function naming(trial: Trial, weighed: ReturnType<typeof weigh>, limits: TrialLimits): TrialDeparture[] {
  const chosen = trial.plan && trial.lock ? chosenNames(trial, trial.plan) : [];
  if (chosen.length === 0) return [];
  const without = {
    ...trial,
    names: trial.names.filter(([from]) => !chosen.some(({ name }) => name === from)),
  };
  const { contests } = weigh(without, countedAttempts(without), limits);
  const moved = contests.some(({ verdict }, index) => verdict !== weighed.contests[index]?.verdict);
  const names = chosen
    .filter(({ crossed }) => moved || crossed)
    .map(({ name, countsAs }) => ({ name, countsAs }));
  return names.length > 0 ? [{ reason: 'namesChosen', figures: { names } }] : [];
}

/** Finds limits that changed since the plan was locked, or since its kept runs were. */
const limitChanges = ({ lock, plan }: Trial, limits: TrialLimits): TrialDeparture[] =>
  [lock, plan?.kept].flatMap((locked) =>
    locked
      ? movedLimits(locked, limits).map((limit) => ({
          reason: 'limitChanged',
          figures: { limit, locked: locked.limits[limit], now: limits[limit] },
        }))
      : [],
  );

/** Notes on which files' attempts were merged, and which were kept apart. */
function overlapNotes(trial: Trial): TrialNote[] {
  const runs = runsApart(trial);
  const nameAt = (index: number) => runs[index]?.source.name ?? '';
  const overlap = overlapIn(runs);
  const repeats = repeatingFiles(
    runs.map(({ attempts }) => attempts),
    overlap,
  ).map(nameAt);
  const own = new Set([trial.plan?.baseline, ...trial.runs.flatMap(({ candidates }) => candidates)]);
  const apart = [...new Set(runs.flatMap(({ candidates }) => candidates))].filter((name) => !own.has(name));
  const notes: (TrialNote | false)[] = [
    ...overlap.between.map(({ earlier, later, same }): TrialNote => ({
      reason: 'countedOnce',
      figures: { files: [nameAt(earlier), nameAt(later)], attempts: same },
    })),
    repeats.length > 0 && { reason: 'countedAsRepeats', figures: { files: repeats } },
    apart.length > 0 && { reason: 'setupsApart', figures: { candidates: apart } },
  ];
  return notes.filter((note) => note !== false);
}

/** Null until there are results. */
export function judgeTrial(trial: Trial, limits: TrialLimits): TrialAnalysis | null {
  if (trial.runs.length === 0) return null;
  const attempts = countedAttempts(trial);
  const weighed = weigh(trial, attempts, limits);
  const { cautions, doubts, ...figures } = weighed;
  const found = [
    ...trialDepartures(trial, attempts),
    ...doubts,
    ...limitChanges(trial, limits),
    ...naming(trial, weighed, limits),
    ...reclassifying(trial, weighed, limits),
  ];
  // Most departures are found twice, with the reclassifying and without it.
  const departures = [...new Map(found.map((each) => [JSON.stringify(each), each])).values()];
  const fromFiles = trial.runs.flatMap(({ source, notes }) =>
    notes.map((note): TrialNote => ({ reason: 'fromFile', figures: { file: source.name, note } })),
  );
  return {
    ...figures,
    ...reviewOf(trial, weighed.candidates),
    grade: departures.length === 0 ? 'decision-grade' : 'exploratory',
    findings: {
      departures,
      notes: [
        ...fromFiles,
        ...overlapNotes(trial),
        ...unsharedNotes(weighed),
        ...taskNotes(trial, decidingAttempts(trial, attempts)),
        ...costNotes(weighed.candidates),
      ],
      cautions,
    },
  };
}

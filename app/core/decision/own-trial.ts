// The team's own trial, as seen from today's option. After a switch, that is the trial's challenger.
import type { Plan } from '../../trial/plan/plan';
import type { Trial } from '../../trial/plan/trial';
import type { CandidateResult, Comparison, TrialAnalysis, TrialVerdict } from '../../trial/results/findings';
import { mayBeKept } from '../../trial/results/suite';
import type { OptionCell, TrialPair } from '../findings/decision';
import { type Interval, liesAbove } from '../stats';
import type { FilledColumn } from './evidence';
import type { OptionList } from './options';

/** The name that today's option has in the trial. */
const todayInTrial = ({ tried, today }: OptionList): string | null =>
  [...tried].find(([, option]) => option.name === today?.name)?.[0] ?? null;

/** A candidate's margin over today's option, where the two met in a contest. */
function marginOver(today: string, name: string, contests: readonly Comparison[]): Interval | null {
  const between = (baseline: string, challenger: string) =>
    contests.find((each) => each.baseline === baseline && each.challenger === challenger)?.interval;
  const reversed = between(name, today);
  return between(today, name) ?? (reversed ? { low: -reversed.high, high: -reversed.low } : null);
}

/** The contest's interval relates two that met in one. Two challengers did not, so their bands do. */
function standsToToday(own: CandidateResult, today: string, { candidates, contests }: TrialAnalysis) {
  const interval = marginOver(today, own.name, contests);
  if (interval) return interval.low > 0 ? 'ahead' : interval.high < 0 ? 'behind' : 'tie';
  const { band } = candidates.find(({ name }) => name === today) ?? {};
  const areChallengers = [today, own.name].every((name) =>
    contests.some(({ challenger }) => challenger === name),
  );
  if (own.name === today || !areChallengers || !band || !own.band) return null;
  return liesAbove(own.band, band) ? 'ahead' : liesAbove(band, own.band) ? 'behind' : 'tie';
}

/** The team's own results, where they are about today's option. */
export function trialColumn(trial: TrialAnalysis | null, list: OptionList): FilledColumn | null {
  const { options, tried } = list;
  const today = todayInTrial(list);
  if (!trial || today === null) return null;
  const cells = options.map((option): OptionCell | null => {
    const own = trial.candidates.find(({ name }) => tried.get(name)?.name === option.name);
    if (typeof own?.rate !== 'number') return null;
    const costed = own.passed + own.failed + own.faults + own.undetermined - own.uncosted;
    const stands = standsToToday(own, today, trial);
    return {
      row: own.name,
      rowName: own.name,
      score: own.rate,
      band: own.band,
      costPerTask: own.cost !== null && costed > 0 ? own.cost / costed : null,
      relation: stands,
      byTasks: null,
      trails: stands === 'behind',
      otherEffort: null,
      otherAgent: null,
    };
  });
  if (!cells[0] || cells.filter(Boolean).length < 2) return null;
  const carriesOver = trial.grade === 'decision-grade';
  return { board: null, name: 'Your trial', date: null, carriesOver, weighed: null, cells, isRate: true };
}

/** What a decision-grade trial says of the other options, the largest lead first. */
export function settledBy(
  trial: TrialAnalysis | null,
  list: OptionList,
): { option: string; verdict: TrialVerdict }[] {
  const today = todayInTrial(list);
  const contests = trial?.grade === 'decision-grade' ? trial.contests : [];
  const optionOf = (name: string) => list.tried.get(name)?.name ?? name;
  const won = contests.find(({ challenger, verdict }) => challenger === today && verdict === 'supported');
  // The option that today's took over from has no case, nor has any that could not beat that one or trails today's.
  if (won && trial)
    return [
      won.baseline,
      ...trial.candidates
        .filter(
          (own) =>
            own.name !== won.baseline &&
            (contests.some(({ challenger, verdict }) => challenger === own.name && verdict === 'refuted') ||
              standsToToday(own, won.challenger, trial) === 'behind'),
        )
        .map(({ name }) => name),
    ].map((name) => ({ option: optionOf(name), verdict: 'refuted' }));
  return contests
    .filter(({ baseline }) => baseline === today)
    .toSorted((a, b) => (b.margin ?? 0) - (a.margin ?? 0))
    .map(({ challenger, verdict }) => ({ option: optionOf(challenger), verdict }));
}

/** The plan on whose tasks the pair's challenger could run alone. One that has run on them needs new tasks. */
export function standingSuite(
  { plan, runs }: Trial,
  judged: TrialAnalysis | null,
  list: OptionList,
  { challenger }: TrialPair,
): Plan | null {
  const today = todayInTrial(list);
  if (runs.length === 0) return plan?.kept && list.today?.name === list.keptFor ? plan : null;
  const hasRun = [...list.tried.values()].some(({ name }) => name === challenger);
  return today !== null && !hasRun && mayBeKept(judged, today) ? plan : null;
}

/** Whether the team's own trial has a column, which is then the first. */
export const hasTrialColumn = ({ columns }: { columns: readonly { board: string | null }[] }): boolean =>
  columns[0]?.board === null;

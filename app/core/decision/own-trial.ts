// The team's own trial, as seen from today's option. After a switch, that is the trial's challenger.
import type { OptionCell } from '../findings/decision';
import type { TrialCandidate, TrialComparison, TrialSummary } from '../findings/trial-summary';
import type { TeamOption } from '../method/rule/options';
import { type Interval, liesAbove } from '../stats';
import type { FilledColumn } from './evidence';
import type { OptionList } from './options';

export const TRIAL_NAME = 'Our trial';

/** The name that an option has in the trial. */
export const candidateOf = (wanted: TeamOption | null, { tried }: OptionList): string | null =>
  [...tried].find(([, option]) => option.name === wanted?.name)?.[0] ?? null;

const todayInTrial = (list: OptionList) => candidateOf(list.today, list);

/** A candidate's margin over today's option, where the two met in a comparison. */
function marginOver(today: string, name: string, comparisons: readonly TrialComparison[]): Interval | null {
  const between = (baseline: string, challenger: string) =>
    comparisons.find((each) => each.baseline === baseline && each.challenger === challenger)?.interval;
  const reversed = between(name, today);
  return between(today, name) ?? (reversed ? { low: -reversed.high, high: -reversed.low } : null);
}

/** The comparison's interval relates two that met in one. Two challengers did not, so their bands do. */
export function standsToToday(own: TrialCandidate, today: string, { candidates, comparisons }: TrialSummary) {
  const interval = marginOver(today, own.name, comparisons);
  if (interval) return interval.low > 0 ? 'ahead' : interval.high < 0 ? 'behind' : 'tie';
  const { band } = candidates.find(({ name }) => name === today) ?? {};
  const areChallengers = [today, own.name].every((name) =>
    comparisons.some(({ challenger }) => challenger === name),
  );
  if (own.name === today || !areChallengers || !band || !own.band) return null;
  return liesAbove(own.band, band) ? 'ahead' : liesAbove(band, own.band) ? 'behind' : 'tie';
}

export const hasInvalidRuns = ({ comparisons }: TrialSummary): boolean =>
  comparisons.some(({ verdict }) => verdict === 'invalid');

/** The team's own results, where they are about today's option. */
export function trialColumn(trial: TrialSummary, list: OptionList): FilledColumn | null {
  const { options, tried } = list;
  const today = todayInTrial(list);
  if (today === null) return null;
  const isGood = trial.isDecisionGrade && !(trial.race && hasInvalidRuns(trial));
  const cells = options.map((option): OptionCell | null => {
    const own = trial.candidates.find(({ name }) => tried.get(name)?.name === option.name);
    if (typeof own?.rate !== 'number') return null;
    // A race judges cost and failures together, and never pass rates alone.
    const stands = trial.race ? null : standsToToday(own, today, trial);
    return {
      row: own.name,
      rowName: own.name,
      score: own.rate,
      band: own.band,
      costPerTask: own.costPerTask,
      relation: stands,
      byTasks: null,
      trails: stands === 'behind',
      otherEffort: null,
      otherAgent: null,
      otherAttempts: null,
      selfReported: false,
    };
  });
  if (!cells[0] || cells.filter(Boolean).length < 2) return null;
  const column = { board: null, name: TRIAL_NAME, date: null, carriesOver: isGood, decides: isGood };
  return {
    column: { ...column, tasks: null, isPrivate: true, weaknesses: [] },
    judged: null,
    cells,
    isRate: true,
  };
}

/** Whether the entrants could run alone on the planned tasks. One that has run on them needs new tasks. */
export function canRunAlone(
  { candidates }: TrialSummary,
  list: OptionList,
  entrants: readonly string[],
): boolean {
  if (candidates.length === 0) return list.today?.name === list.keptFor;
  const today = candidates.find(({ name }) => name === todayInTrial(list));
  return !!today?.mayBeKept && ![...list.tried.values()].some(({ name }) => entrants.includes(name));
}

/** Whether the team's own trial has a column, which is then the first. */
export const hasTrialColumn = ({ columns }: { columns: readonly { board: string | null }[] }): boolean =>
  columns[0]?.board === null;

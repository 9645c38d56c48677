// What a decision-grade trial settles, as seen from today's option. After a switch, that is one of its challengers.
import type { Decision, OptionStatus, RaceOutcome } from '../findings/decision';
import type { RaceResult } from '../findings/race';
import type { TrialSummary } from '../findings/trial-summary';
import type { OptionList } from './options';
import { candidateOf, hasInvalidRuns, standsToToday } from './own-trial';
import type { SavingOf } from './saving';

export interface Settled {
  /** By the options' names. The boards speak for the options that are not here. */
  statuses: ReadonlyMap<string, OptionStatus>;
  answer: Pick<Decision, 'action' | 'challenger'> | null;
  /** Whether the team has decided on that answer already. */
  isRecorded: boolean;
  race: RaceOutcome | null;
}

export const NOTHING_SETTLED: Settled = { statuses: new Map(), answer: null, isRecorded: false, race: null };

const KEEP = { action: 'keep', challenger: null } as const;
const NO_ANSWER = { action: 'need-evidence', challenger: null } as const;

interface Given {
  trial: TrialSummary;
  list: OptionList;
  savingOf: SavingOf;
  /** As it is now, which need not be as a race locked it. */
  failureCost: number;
}

const optionOf = ({ list }: Given, candidate: string) => list.tried.get(candidate)?.name ?? candidate;

function byFixedRule(given: Given, today: string): Settled {
  const { trial, savingOf, failureCost } = given;
  const { comparisons, candidates } = trial;
  const isRefuted = (name: string) =>
    comparisons.some(({ challenger, verdict }) => challenger === name && verdict === 'refuted');
  const all = (names: string[], status: OptionStatus) =>
    names.map((name) => [optionOf(given, name), status] as const);

  const won = comparisons.find(({ challenger, verdict }) => challenger === today && verdict === 'supported');
  if (won) {
    // The option that today's took over from has no case, nor has any that could not beat that one or trails today's.
    const beaten = candidates.filter(
      (own) =>
        own.name === won.baseline || isRefuted(own.name) || standsToToday(own, today, trial) === 'behind',
    );
    const names = beaten.map(({ name }) => name);
    return { ...NOTHING_SETTLED, statuses: new Map(all(names, 'refuted')) };
  }
  const own = comparisons.filter(({ baseline }) => baseline === today);
  const supported = own
    .filter(({ verdict }) => verdict === 'supported')
    .map(({ challenger, margin }) => {
      const points = margin ?? 0;
      return { name: challenger, points, ...savingOf(optionOf(given, challenger), { points }, failureCost) };
    });
  const arePriced = supported.every(({ bill }) => bill !== null);
  const paying = supported.filter(({ bill, total }) => bill === null || total >= 0);
  const [best] = paying.toSorted((a, b) => (arePriced ? b.total - a.total : 0) || b.points - a.points);
  const tooDear = supported.filter((each) => !paying.includes(each)).map(({ name }) => name);
  const refuted = own.map(({ challenger }) => challenger).filter(isRefuted);
  return {
    ...NOTHING_SETTLED,
    statuses: new Map([...all(refuted, 'refuted'), ...all(tooDear, 'lead-would-not-pay')]),
    answer: best ? { action: 'switch', challenger: optionOf(given, best.name) } : null,
  };
}

function byRace(given: Given, race: RaceResult, today: string): Settled {
  const { trial, savingOf, failureCost } = given;
  const { ending, options } = race;
  const place = options.findIndex(({ name }) => name === today);
  if (place < 0 || race.endedBy === null || hasInvalidRuns(trial)) return NOTHING_SETTLED;
  // None of them has a case for another race, whatever the boards say.
  const statuses = new Map<string, OptionStatus>(
    options.map(({ name, stopped }) => [optionOf(given, name), stopped ? 'refuted' : 'raced']),
  );
  const rival = race.rival === null ? null : optionOf(given, race.rival);
  const settled = (
    bearing: RaceOutcome['bearing'],
    answer: Settled['answer'],
    saving: RaceOutcome['saving'],
  ) => ({
    statuses,
    answer,
    isRecorded: trial.isRecorded || place > 0,
    race: { ending, bearing, rival, saving },
  });
  if (!race.hasEnoughTasks) return settled('too-few-tasks', NO_ANSWER, null);
  if (place > 0)
    return options[place]?.stopped
      ? settled('moved-to-loser', NO_ANSWER, null)
      : settled('moved', KEEP, null);

  const versus = options.find(({ name }) => name === race.rival)?.versusToday;
  if (rival === null || !versus) return settled('answers', KEEP, null);
  const { own, other } = versus;
  const measured = {
    points: own.passRate - other.passRate,
    costs: own.cost === null || other.cost === null ? null : { own: own.cost, today: other.cost },
  };
  const saving = savingOf(rival, { ...measured, saving: versus.saving }, race.failureCost);
  const { total: savingNow } = savingOf(rival, measured, failureCost);
  if (ending === 'clear' || ending === 'leans') {
    if (savingNow > 0 || versus.saving.mean <= 0)
      return settled('answers', { action: 'switch', challenger: rival }, saving);
    statuses.set(rival, 'lead-would-not-pay');
    return settled('would-not-pay', KEEP, saving);
  }
  if (ending === 'keep' && failureCost !== race.failureCost && versus.saving.mean < 0 && savingNow > 0) {
    // It was stopped at a price of failure that no longer holds, so it has a case again.
    statuses.set(rival, 'cheaper-all-in');
    return settled('would-pay', null, saving);
  }
  return settled('answers', KEEP, saving);
}

export function settledBy(given: Given): Settled {
  const { trial, list } = given;
  const today = candidateOf(list.today, list);
  if (today === null || !trial.isDecisionGrade) return NOTHING_SETTLED;
  return trial.race ? byRace(given, trial.race, today) : byFixedRule(given, today);
}

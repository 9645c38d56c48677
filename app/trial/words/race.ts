// What a trial adds to the words of its race: its setting, its facts and its progress.
import { formatCount, formatDay, formatDollars, plural } from '../../core/base';
import type { RaceResult } from '../../core/findings/race';
import { sum } from '../../core/stats';
import { type RaceSetting, stopWords } from '../../core/words/race';
import { setDollars } from '../../core/words/race-figures';
import type { TrialAnalysis } from '../findings/analysis';
import type { Trial } from '../plan/trial';
import { looksFor } from '../rules/race-looks';
import { sealWords } from './reach';

export const raceSettingOf = ({ race, candidates, grade }: TrialAnalysis): RaceSetting => ({
  notValid: candidates
    .filter(({ name, valid }) => !valid && race?.options.some((option) => option.name === name))
    .map(({ name }) => name),
  isExploratory: grade === 'exploratory',
});

/** In the order in which the options stopped. */
export const stopLines = (race: RaceResult): string[] =>
  race.options
    .toSorted((a, b) => (a.stopped?.at ?? 0) - (b.stopped?.at ?? 0))
    .flatMap((option) => stopWords(race, option) ?? []);

/** The attempts that each option will have made at the next look, or null if there is none. */
export const nextLookOf = ({ endedBy, attempts, mostAttempts }: RaceResult): number | null =>
  endedBy === null || endedBy === 'budget'
    ? (looksFor(mostAttempts).find((at) => at > attempts) ?? null)
    : null;

function spendWords({ spent }: RaceResult, budget: number | null): string {
  if (spent === null) return 'cost unknown';
  const paid = spent < 100 ? formatDollars(spent) : setDollars(Math.round(spent));
  if (budget === null) return `${paid} spent`;
  return spent > budget
    ? `${paid}, past the ${setDollars(budget)} first set`
    : `${paid} of ${setDollars(budget)}`;
}

/** "Locked 30 Dec 2026 · sealed · 330 of 480 attempts · $1,710 of $2,100". */
export function raceFacts(race: RaceResult, { plan, lock }: Trial, sealed: boolean | undefined): string {
  const counted = sum(race.options.map(({ attempts }) => attempts));
  return [
    lock ? `Locked ${formatDay(lock.at.slice(0, 10))}` : 'Not locked',
    sealed !== undefined && sealWords(sealed),
    `${formatCount(counted)} of ${plural(race.mostAttempts * race.options.length, 'attempt')}`,
    spendWords(race, plan?.race?.budget ?? null),
  ]
    .filter(Boolean)
    .join(' · ');
}

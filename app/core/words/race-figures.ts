// The figures of a race, as they are written in its sentences, charts and tables.
import { formatCount, formatDollars, roughDollars } from '../base';
import type { HeadToHead, RaceOption, RaceResult, Saving } from '../findings/race';

/** A sum that somebody set, such as the cost of a failure: "$50", "$37.50". */
export const setDollars = (dollars: number): string =>
  Number.isInteger(dollars) ? `$${formatCount(dollars)}` : formatDollars(dollars);

/** The size of a measured sum, to two figures: "$11", "$4.20", "$3". */
export const aboutDollars = (dollars: number): string =>
  roughDollars(Number(Math.abs(dollars).toFixed(4))).replace(/\.00$/, '');

export function signedDollars(dollars: number): string {
  const size = aboutDollars(dollars);
  return size === '$0' ? size : `${dollars < 0 ? '−' : '+'}${size}`;
}

export const rateWords = (percent: number): string => `${Math.round(percent)}%`;

export const isTie = ({ low, high }: Saving): boolean => low <= 0 && high >= 0;

/** The band after "saves about $11" or "costs about $11 more", over `tasks` tasks. */
export function savingBand(saving: Saving, tasks = 1): string {
  const [low, high] = [aboutDollars(saving.low * tasks), aboutDollars(saving.high * tasks)];
  if (isTie(saving)) return `from ${low} dearer to ${high} cheaper`;
  return saving.low > 0 ? `${low} to ${high}` : `${high} to ${low}`;
}

export const todayOf = ({ options }: RaceResult): string => options[0]?.name ?? '';

/** The last comparison: the rival against today's option. */
export function lastComparison(race: RaceResult): ({ name: string } & HeadToHead) | null {
  const rival = race.options.find(({ name }) => name === race.rival);
  return rival?.versusToday ? { name: rival.name, ...rival.versusToday } : null;
}

export const stillRacing = ({ options }: RaceResult): RaceOption[] =>
  options.filter(({ stopped }) => !stopped);

/** The leader's saving over today's option, or null where today's option leads. */
export const leadersSaving = ({ options, leader }: RaceResult): Saving | null =>
  options.slice(1).find(({ name }) => name === leader)?.versusToday?.saving ?? null;

import { daysBetween } from '../../base';
import { findBenchmark, mayMeasureCoding, UNKNOWN_BENCHMARK } from '../../catalog';
import type { LibraryEntry } from '../../model/library';
import { indexModels, type Lineup, namesNear, withoutEffort } from '../../names';

/** A board is current within this many days of the library's newest. */
const CURRENT_DAYS = 365;
/** New models come out about this often, so a library that is older has probably missed some. */
const AGED_DAYS = 60;

const newestIn = (entries: readonly LibraryEntry[]) =>
  entries.reduce((newest, { date }) => (date > newest ? date : newest), '');

const isOfCoding = ({ benchmark, name }: LibraryEntry) =>
  mayMeasureCoding(findBenchmark(benchmark) ?? UNKNOWN_BENCHMARK, name);

/** The user's options, the one in use among them, and those that each board has, by its id. */
export function optionsInLibrary(entries: readonly Pick<LibraryEntry, 'id' | 'models'>[], lineup: Lineup) {
  const typed = [...lineup.named, ...(lineup.current === null ? [] : [lineup.current])];
  const index = indexModels(
    namesNear(typed, typed.length > 0 ? entries.flatMap(({ models }) => models) : [], lineup),
    typed.map((name) => (lineup.splits.includes(name) ? name : withoutEffort(name))),
    lineup,
  );
  const label = (name: string) => index.modelOf(name).label;
  const options = [...new Set(typed.map(label))];
  const among = (listed: string[]) => options.filter((option) => listed.includes(option));
  const isInUse = (name: string) => lineup.current !== null && label(name) === label(lineup.current);
  return { options, isInUse, on: new Map(entries.map(({ id, models }) => [id, among(models.map(label))])) };
}

/**
 * The coding boards that have two of the user's options, or the only one, those with most first.
 * With no options, the coding boards that are current.
 */
export function boardsComparing(entries: readonly LibraryEntry[], lineup: Lineup): LibraryEntry[] {
  const coding = entries.filter(isOfCoding);
  const { options, on } = optionsInLibrary(coding, lineup);
  const newest = newestIn(coding);
  if (options.length === 0) return coding.filter(({ date }) => daysBetween(date, newest) <= CURRENT_DAYS);
  const count = ({ id }: LibraryEntry) => on.get(id)?.length ?? 0;
  return coding
    .filter((entry) => count(entry) >= Math.min(2, options.length))
    .sort((a, b) => count(b) - count(a));
}

/** The boards that compare the options, and those that price the model in use, so that its cost does not hang on what else is named. */
export function libraryBoardsFor(entries: readonly LibraryEntry[], lineup: Lineup): LibraryEntry[] {
  const coding = entries.filter(isOfCoding);
  const { isInUse } = optionsInLibrary(coding, lineup);
  return [
    ...new Set([...boardsComparing(entries, lineup), ...coding.filter(({ priced }) => priced.some(isInUse))]),
  ];
}

/** How old the library's newest figures are; null until that is worth saying. */
export function libraryAge(entries: readonly LibraryEntry[], today: string) {
  const newest = newestIn(entries);
  const days = daysBetween(newest, today);
  return days > AGED_DAYS ? { newest, days } : null;
}

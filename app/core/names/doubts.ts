import { compareText, groupBy } from '../base';
import type { DoubtfulMatch, Model, NameChoices } from './model';
import { type ParsedName, parseName } from './parse';
import { isWithinMonthAfter, mayBeSameDay } from './snapshot';
import { sizeAddedBy } from './typed';

/** Words that boards often leave out, though they sometimes do name another model. */
const OPTIONAL = /^(?:preview|prerelease|exp|beta|instruct|latest|00\d|a\d+b|\d+e)$/;
const MOST_FOR_A_NAME = 4;

function dateDoubt({ date: a }: ParsedName, { date: b }: ParsedName): string | null {
  if (!a || !b) return a === b ? null : 'One is dated and the other is not.';
  if (mayBeSameDay(a, b)) return 'One gives only part of the date.';
  const close = (a.loose && isWithinMonthAfter(a, b)) || (b.loose && isWithinMonthAfter(b, a));
  return close ? 'The dates are close, and one may be the day of a run or a listing.' : null;
}

/** One letter added, dropped, changed or swapped with the next. */
export function oneSlipApart(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at += 1;
  const same = (skipA: number, skipB: number) => a.slice(at + skipA) === b.slice(at + skipB);
  return same(1, 1) || same(1, 0) || same(0, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && same(2, 2));
}

const lettersOf = ({ plain }: ParsedName): string => plain.toLowerCase().replace(/\P{L}/gu, '');
const numbersOf = ({ words }: ParsedName): string => words.filter((word) => /\d/.test(word)).join(' ');

function typedDoubt(typed: ParsedName, other: ParsedName): string | null {
  if (typed.words.length === 0 || typed.key === other.key) return null;
  const missing = other.words.filter((word) => !typed.words.includes(word));
  const extra = typed.words.filter((word) => !other.words.includes(word));
  const [added = ''] = missing;
  const slip = (x: string, y: string) => x.length > 2 && oneSlipApart(x, y);
  const oneWordOff = missing.length === 1 && extra.length === 1 && slip(extra[0] ?? '', added);
  if (numbersOf(typed) === numbersOf(other)) {
    const [a, b] = [lettersOf(typed), lettersOf(other)];
    if (a === b || slip(a, b) || oneWordOff) return 'The names are spelled almost alike.';
  }
  const adds = extra.length === 0 && missing.length === 1 && typed.words.length > 1;
  return adds && !/^[\d.]+$/.test(added) ? `Only one of them says "${added}".` : null;
}

/** At most one doubt for two models; those about the user's own names come first. */
export function findDoubts(
  models: Model[],
  modelOf: (name: string) => Model,
  typed: ReadonlySet<string>,
  { refused, splits }: NameChoices,
): DoubtfulMatch[] {
  const pairOf = (a: string, b: string) => JSON.stringify([modelOf(a).label, modelOf(b).label].sort());
  const settled = new Set(refused.map(([a, b]) => pairOf(a, b)));
  const doubts: DoubtfulMatch[] = [];
  const offer = ({ name: a }: ParsedName, { name: b }: ParsedName, reason: string | null): boolean => {
    if (reason === null || modelOf(a) === modelOf(b) || settled.has(pairOf(a, b))) return false;
    settled.add(pairOf(a, b));
    doubts.push({ a, b, reason });
    return true;
  };

  const split = new Set(splits);
  // One spelling represents each key of a model. A dated one is preferred, so two snapshots raise no doubt.
  const rank = ({ name, date }: ParsedName) => (date ? 0 : 2) + (typed.has(name) ? 0 : 1);
  const speakers = models.flatMap(({ names }) => {
    const parsed = names.filter((name) => !split.has(name)).map(parseName);
    if (parsed.length < 2) return parsed;
    parsed.sort((a, b) => rank(a) - rank(b) || a.name.length - b.name.length);
    return [...groupBy(parsed, ({ key }) => key).values()].flatMap((same) => same.slice(0, 1));
  });
  const byKey = groupBy(speakers, ({ key }) => key);

  for (const name of speakers) {
    for (const other of byKey.get(name.key) ?? []) offer(name, other, dateDoubt(name, other));
    for (const word of name.words.filter((each) => OPTIONAL.test(each))) {
      const shorter = byKey.get(name.words.filter((each) => each !== word).join(' ')) ?? [];
      const alike = shorter.filter(({ date }) =>
        date && name.date
          ? mayBeSameDay(date, name.date)
          : shorter.length === 1 && byKey.get(name.key)?.length === 1,
      );
      for (const other of alike) offer(other, name, `Only one of them says "${word}".`);
    }
  }
  for (const name of [...typed].sort(compareText)) {
    if (split.has(name) || modelOf(name).names.some((other) => !typed.has(other))) continue;
    const parsed = parseName(name);
    const sized = speakers.filter((other) => !typed.has(other.name) && sizeAddedBy(parsed, other).length > 0);
    for (const other of sized.slice(0, MOST_FOR_A_NAME))
      offer(parsed, other, 'Only one of them gives a size.');
    const near = speakers.filter((other) => !typed.has(other.name) && typedDoubt(parsed, other) !== null);
    for (const other of near.slice(0, MOST_FOR_A_NAME)) offer(parsed, other, typedDoubt(parsed, other));
  }
  const isOwn = ({ a, b }: DoubtfulMatch) =>
    Number(typed.has(modelOf(a).label) || typed.has(modelOf(b).label));
  return doubts.sort((x, y) => isOwn(y) - isOwn(x));
}

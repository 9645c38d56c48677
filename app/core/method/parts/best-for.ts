// Which is best for a language? The whole board answers, unless a language effect shows.
import { compareText, daysBetween, remembered } from '../../base';
import { valueOf } from '../../catalog';
import type { Row } from '../../model/board';
import { type Estimate, holm, marginEstimate, minus, pAgainstZero, rateEstimate, sum } from '../../stats';
import type { ScoredStanding, WholeBoard } from '../compare/whole-board';
import { sumDifferences } from '../pair/differences';
import { snapshotDay } from '../refresh/history';
import { harnessesOf, harnessKey } from '../rule/candidates';
import { fillBoard } from '../rule/filled-board';
import { type Part, partsOf, UNPLACED } from './parts';

/** Inside the slice, and outside it. */
export const FEWEST_SLICE_TASKS = 10;
const ALPHA = 0.05;
/** The leading models whose pairs are tested. */
const MOST_TESTED = 80;
/** A board this much older than another lacks the models that a team would choose among. */
const OUTDATED_DAYS = 180;

/** A pair whose margin inside the slice differs from its margin outside. Margins are points, and `a` gains inside. */
interface LanguageEffect {
  a: string;
  b: string;
  inside: number;
  outside: number;
  /** After Holm's correction over the board's pairs. */
  p: number;
}

export interface LanguageBoard {
  whole: WholeBoard;
  /** The language's share of the board's tasks. */
  share: number;
  /** The day of its newest figures. */
  day: string;
  /** Whether its models ran in more than one harness. */
  mixed: boolean;
  /** Null where the board has no results by language, or only this language. */
  slice: {
    tasks: number;
    /** By model. */
    parts: Map<string, Part>;
    pairsTested: number;
    effects: LanguageEffect[];
  } | null;
}

interface Sliced {
  standing: ScoredStanding;
  row: Row;
  parts: Part[];
}

const slices = new WeakMap<WholeBoard, Sliced[]>();

/** A row that is judged on its first try has no parts, since those describe its retries too. */
function slicedRows(whole: WholeBoard): Sliced[] {
  const known = slices.get(whole);
  if (known) return known;
  const { board } = whole.entry;
  const rows = new Map(fillBoard(whole.entry).rows.map((row) => [row.key, row]));
  const sliced = [...whole.models.values()].flatMap((standing) => {
    const row = standing.publishedScore === null ? rows.get(standing.key) : undefined;
    const hasParts = row?.byLanguage ?? (board.taskShapes && row?.perTask);
    return row && hasParts ? [{ standing, row, parts: partsOf(board, row, 'language') }] : [];
  });
  slices.set(whole, sliced);
  return sliced;
}

/** Each language's share of the tasks: as the results show it, or else as the catalog says. */
function sharesOn(whole: WholeBoard): Map<string, number> {
  const [fullest] = slicedRows(whole)
    .map(({ parts }) => parts.map(({ label, tasks }) => [label, tasks] as const))
    .sort((a, b) => sum(b.map(([, tasks]) => tasks)) - sum(a.map(([, tasks]) => tasks)));
  const weights = fullest?.length ? fullest : Object.entries(valueOf(whole.entry.facts.languages) ?? {});
  const total = sum(weights.map(([, weight]) => weight));
  return new Map(
    weights.flatMap(([name, weight]) => (weight > 0 && name !== UNPLACED ? [[name, weight / total]] : [])),
  );
}

/** Every language that one of the boards has tasks in. */
export const languagesOn = (boards: readonly WholeBoard[]): string[] =>
  [...new Set(boards.flatMap((whole) => [...sharesOn(whole).keys()]))].sort(compareText);

/** A's margin over B on the tasks whose language is wanted. Null with too few of them. */
function marginOn(
  a: Sliced,
  b: Sliced,
  whole: WholeBoard,
  isWanted: (language: string) => boolean,
): Estimate | null {
  const languages = whole.entry.board.taskShapes?.languages;
  const [first, second] = [a.row.perTask, b.row.perTask];
  if (languages && first && second) {
    const rates = first.rates.map((rate, task) =>
      languages[task] && isWanted(languages[task]) ? rate : null,
    );
    const moments = sumDifferences({ ...first, rates }, second);
    return moments.count < FEWEST_SLICE_TASKS ? null : marginEstimate(moments, moments.attempts);
  }
  // With a score for each language alone, the two rows cannot be paired.
  const [own, other] = [a, b].map(({ parts }) => {
    const wanted = parts.filter(({ label }) => label !== UNPLACED && isWanted(label));
    const tasks = sum(wanted.map((part) => part.tasks));
    const passes = sum(wanted.map((part) => (part.tasks * part.score) / 100));
    return tasks < FEWEST_SLICE_TASKS ? null : rateEstimate(passes / tasks, tasks);
  });
  return own && other ? minus(own, other) : null;
}

const ranAlike = ({ standing: a }: Sliced, { standing: b }: Sliced) =>
  harnessKey(a.harness ?? '') === harnessKey(b.harness ?? '') && a.attempts === b.attempts;

function effectsOn(whole: WholeBoard, language: string) {
  const rows = slicedRows(whole).slice(0, MOST_TESTED);
  const tests = rows.flatMap((a, at) =>
    rows.slice(at + 1).flatMap((b) => {
      const inside = ranAlike(a, b) && marginOn(a, b, whole, (name) => name === language);
      const outside = inside && marginOn(a, b, whole, (name) => name !== language);
      return inside && outside ? [{ a, b, inside, outside }] : [];
    }),
  );
  const adjusted = holm(tests.map(({ inside, outside }) => pAgainstZero(minus(inside, outside))));
  const effects = tests.flatMap(({ a, b, inside, outside }, at): LanguageEffect[] => {
    const p = adjusted[at] ?? 1;
    if (p >= ALPHA) return [];
    const [gains, loses, points] = inside.value > outside.value ? [a, b, 100] : [b, a, -100];
    const margins = { inside: points * inside.value, outside: points * outside.value };
    return [{ a: gains.standing.model, b: loses.standing.model, ...margins, p }];
  });
  return { pairsTested: tests.length, effects: effects.sort((x, y) => x.p - y.p) };
}

const languageBoards = new WeakMap<WholeBoard, Map<string, LanguageBoard[]>>();

/** None where the board has no such tasks. */
function languageBoard(whole: WholeBoard, language: string): LanguageBoard[] {
  const shares = sharesOn(whole);
  const share = shares.get(language);
  if (share === undefined || whole.models.size < 2) return [];
  const parts = new Map(
    slicedRows(whole).flatMap(({ standing, parts: own }) =>
      own.filter(({ label }) => label === language).map((part) => [standing.model, part] as const),
    ),
  );
  const tasks = [...parts.values()].reduce((most, part) => Math.max(most, part.tasks), 0);
  return [
    {
      whole,
      share,
      day: snapshotDay(whole.entry),
      mixed: harnessesOf([...whole.models.values()]).length > 1,
      slice: parts.size > 1 && shares.size > 1 ? { tasks, parts, ...effectsOn(whole, language) } : null,
    },
  ];
}

function tasksIn({ whole, share, slice }: LanguageBoard): number {
  const all = [...whole.models.values()].reduce((most, { tasks }) => Math.max(most, tasks ?? 0), 0);
  return slice?.tasks ?? Math.round(share * all);
}

const isOtherWork = ({ whole }: LanguageBoard) =>
  valueOf(whole.entry.facts.kinds)?.includes('codebase-changes') === false;

/** Every board with tasks in the language, the most telling first. */
export function bestFor(language: string, boards: readonly WholeBoard[]): LanguageBoard[] {
  const found = boards.flatMap((whole) => {
    const known = remembered(languageBoards, whole, () => new Map<string, LanguageBoard[]>());
    return remembered(known, language, () => languageBoard(whole, language));
  });
  const isOutdated = ({ day }: LanguageBoard) =>
    found.some((other) => daysBetween(day, other.day) > OUTDATED_DAYS);
  const last = (test: (board: LanguageBoard) => boolean, a: LanguageBoard, b: LanguageBoard) =>
    Number(test(a)) - Number(test(b));
  return found.toSorted(
    (a, b) =>
      last(isOtherWork, a, b) ||
      last(isOutdated, a, b) ||
      last(({ mixed }) => mixed, a, b) ||
      tasksIn(b) - tasksIn(a) ||
      compareText(b.day, a.day),
  );
}

// One attempt can be in several files: a copy, a retried log, or a sheet that was later finished.
import { groupBy, listOf, plural } from '../../core/base';
import { type Attempt, isGraded, outcomeOf, wasStarted } from './attempt';

type Pair = [earlier: Attempt, later: Attempt];

const MEASURES = ['cost', 'seconds', 'tokens', 'reviewMinutes', 'newDependencies'] as const;

const isNumbered = ({ number, unnumbered }: Attempt) => number !== undefined && !unnumbered;
const differ = <T>(a: T | undefined, b: T | undefined) => a !== undefined && b !== undefined && a !== b;
/** A day alone fits any moment in it. */
const timesFit = ({ at: a = '' }: Attempt, { at: b = '' }: Attempt) => a.startsWith(b) || b.startsWith(a);

/** By the harness's id, or else by its numbered line in one plan's sheet. */
function isSurelySame(a: Attempt, b: Attempt): boolean {
  if (a.harnessId && b.harnessId) return a.harnessId === b.harnessId;
  const sameLine = isNumbered(a) && isNumbered(b) && a.number === b.number;
  return sameLine && a.plan !== undefined && a.plan === b.plan && timesFit(a, b);
}

const couldShareLine = (a: Attempt, b: Attempt) =>
  !differ(a.plan, b.plan) && (!isNumbered(a) || !isNumbered(b) || a.number === b.number);

const lookAlike = ([a, b]: Pair) =>
  outcomeOf(a) === outcomeOf(b) &&
  timesFit(a, b) &&
  !differ(a.harnessId, b.harnessId) &&
  !MEASURES.some((measure) => differ(a[measure], b[measure]));

interface File {
  attempts: readonly Attempt[];
  byTask: Map<string, Attempt[]>;
}

/** Pairs the two files' tries at each task: those that are surely the same, and then the rest by their lines. */
function pairsOf(earlier: File, later: File): { sure: Pair[]; rest: Pair[] } {
  const sure: Pair[] = [];
  const rest: Pair[] = [];
  for (const [task, tries] of earlier.byTask) {
    const others = later.byTask.get(task);
    if (!others) continue;
    const free = [...others];
    const isLeft = (into: Pair[], fits: typeof isSurelySame) => (attempt: Attempt) => {
      const at = free.findIndex((other) => fits(attempt, other));
      const [twin] = at < 0 ? [] : free.splice(at, 1);
      if (twin) into.push([attempt, twin]);
      return !twin;
    };
    tries.filter(isLeft(sure, isSurelySame)).forEach(isLeft(rest, couldShareLine));
  }
  return { sure, rest };
}

/**
 * Two runs may each number their attempts from 1, so a line alone proves nothing.
 * Lines are the same attempts only where nothing in the two files says otherwise.
 */
function sharedBy(earlier: File, later: File): Pair[] {
  const { sure, rest } = pairsOf(earlier, later);
  const bothRan = rest.filter((pair) => pair.every(wasStarted));
  // A harness that resumes a run keeps what was graded, and runs the rest again.
  if (sure.length > 0)
    return [
      ...sure,
      ...rest.filter((pair) => !pair.every(isGraded) && !(pair[0].plan && bothRan.includes(pair))),
    ];
  if (!bothRan.every(lookAlike)) return [];
  if (rest.every((pair) => pair.every(isNumbered))) return rest;
  // With no numbers, one file must be the other's beginning, or only fill its gaps.
  const length = Math.min(earlier.attempts.length, later.attempts.length);
  const twins = new Map(rest);
  const inStep = earlier.attempts
    .slice(0, length)
    .every((each, at) => twins.get(each) === later.attempts[at]);
  return inStep || (rest.length === length && bothRan.length === 0) ? rest : [];
}

const fullness = (attempt: Attempt) =>
  100 * (Number(wasStarted(attempt)) + Number(isGraded(attempt))) +
  [...MEASURES, 'at' as const, 'plan' as const].filter((field) => attempt[field] !== undefined).length;

/** A harness may grade later what it left ungraded. In a sheet, that is a change by hand. */
const disagree = (kept: Attempt, dropped: Attempt) =>
  outcomeOf(kept) !== outcomeOf(dropped) && (dropped.harnessId ? isGraded(dropped) : wasStarted(dropped));

export interface Overlap {
  /** Each record that does not count, with the one that counts in its place. */
  replaced: Map<Attempt, Attempt>;
  /** What a record that counts becomes, where another file ends the same attempt differently. */
  disputes: Map<Attempt, Partial<Attempt>>;
  /** By the files' positions: how many started attempts two files share. */
  between: { earlier: number; later: number; same: number }[];
}

/** Finds the attempts that several files hold. The fullest record counts, and the earliest of equals. */
export function overlapAmong(lists: readonly (readonly Attempt[])[]): Overlap {
  const overlap: Overlap = { replaced: new Map(), disputes: new Map(), between: [] };
  if (lists.length < 2) return overlap;
  const files = lists.map((attempts) => ({
    attempts,
    byTask: groupBy(attempts, ({ candidate, task }) => `${candidate.toLowerCase()}\n${task}`),
  }));
  const disputed: Pair[] = [];
  files.forEach((second, later) => {
    files.slice(0, later).forEach((first, earlier) => {
      const shared = sharedBy(first, second);
      for (const [a, b] of shared) {
        const [kept, dropped] = fullness(b) > fullness(a) ? [b, a] : [a, b];
        overlap.replaced.set(dropped, kept);
        if (dropped.disputed || disagree(kept, dropped)) disputed.push([kept, dropped]);
      }
      const same = shared.filter((pair) => pair.every(wasStarted)).length;
      if (same > 0) overlap.between.push({ earlier, later, same });
    });
  });
  const last = (attempt: Attempt): Attempt => {
    const next = overlap.replaced.get(attempt);
    return next ? last(next) : attempt;
  };
  for (const dropped of overlap.replaced.keys()) overlap.replaced.set(dropped, last(dropped));
  for (const [kept, dropped] of disputed)
    overlap.disputes.set(last(kept), {
      ...overlap.disputes.get(last(kept)),
      disputed: true,
      // Neither of two grades is chosen.
      ...(isGraded(dropped) && { outcome: 'undetermined', cause: 'Graded differently in two files' }),
    });
  return overlap;
}

/** The positions of the files whose repeats could be copies: no id or plan's line tells them from another file's. */
export function repeatingFiles(lists: readonly (readonly Attempt[])[], { replaced }: Overlap): number[] {
  if (lists.length < 2) return [];
  const doubtful = lists.flatMap((attempts, file) =>
    attempts
      .filter((each) => wasStarted(each) && !replaced.has(each) && !each.harnessId)
      .map((each) => ({
        file,
        line: JSON.stringify([each.candidate, each.task, isNumbered(each) && each.number]),
      })),
  );
  const shared = [...groupBy(doubtful, ({ line }) => line).values()].filter((group) =>
    group.some(({ file }) => file !== group[0]?.file),
  );
  return [...new Set(shared.flat().map(({ file }) => file))].sort((a, b) => a - b);
}

export const countedOnceNote = (files: string[], attempts: number): string =>
  `${listOf(files)} share ${plural(attempts, 'attempt')}, counted once, from the fuller record.`;

export const repeatsNote = (files: string[]): string =>
  `${listOf(files, 5)} hold the same candidate at the same tasks, and are counted as separate attempts. Remove any that is a copy.`;

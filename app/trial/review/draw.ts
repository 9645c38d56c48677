// Which patches a review shows, and in what order.
import { compareText, groupBy, hashOf } from '../../core/base';
import { sum } from '../../core/stats';
import type { AttemptId } from '../attempts/run-status';
import { recordsOf } from '../importers/journal';
import type { Entry } from '../journal/entries';
import type { ReviewTask } from './record';
import { TASKS_AT_A_TIME } from './view';

/** `patch` is its hash, and `try` finds its file. */
export type Pass = AttemptId & { patch: string; try: number };

export const passesIn = (entries: readonly Entry[]): Pass[] =>
  [...recordsOf(entries).values()].flatMap(({ work, ending }) =>
    work && ending?.kind === 'grade' && ending.outcome === 'pass' && ending.disqualified === undefined
      ? { candidate: work.candidate, task: work.task, number: work.number, patch: work.patch, try: work.try }
      : [],
  );

const shuffled = <T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] =>
  [...items]
    .map((item) => ({ item, place: hashOf(keyOf(item)) }))
    .sort((a, b) => compareText(a.place, b.place))
    .map(({ item }) => item);

/** The first of those that score highest. */
const best = <T>(items: readonly T[], score: (item: T) => number): T | undefined =>
  items.toSorted((a, b) => score(b) - score(a))[0];

/**
 * The next tasks, with one passing patch from each option that has one. Tasks that every option passed come first,
 * since they compare like with like; then those that serve the options with the fewest patches so far.
 * `seed` must be unknown to the window, which could otherwise redo the draw.
 */
export function drawTasks(passes: readonly Pass[], done: readonly ReviewTask[], seed: unknown): ReviewTask[] {
  const seen = new Set(done.map(({ task }) => task));
  const fresh = shuffled(
    passes.filter(({ task }) => !seen.has(task)),
    ({ task, candidate, number }) => [seed, task, candidate, number],
  );
  const pool = shuffled(
    groupBy(fresh, ({ task }) => task),
    ([task]) => [seed, 'chosen', task],
  ).map(([task, all]) => ({
    task,
    // Shuffled again by name, or an option with more passes would tend to come earlier.
    patches: shuffled(new Map(all.map((pass) => [pass.candidate, pass])).values(), ({ candidate }) => [
      seed,
      task,
      candidate,
    ]).map(({ candidate, number, patch }) => ({ candidate, number, patch, accepted: null, seconds: 0 })),
  }));

  const drawn: ReviewTask[] = [];
  const had = (name: string) =>
    [...done, ...drawn].filter(({ patches }) => patches.some(({ candidate }) => candidate === name)).length;
  const worth = ({ patches }: ReviewTask) => sum(patches.map(({ candidate }) => 1 / (1 + had(candidate))));
  // The first patch bears the time spent reading the task, so each option takes that place its share of the time.
  const owed = (name: string) =>
    sum(
      [...done, ...drawn].map(({ patches }) => {
        const at = patches.findIndex(({ candidate }) => candidate === name);
        return at < 0 ? 0 : 1 / patches.length - (at === 0 ? 1 : 0);
      }),
    );
  while (drawn.length < TASKS_AT_A_TIME) {
    const next = best(pool, worth);
    const first = next && best(next.patches, ({ candidate }) => Math.round(1e6 * owed(candidate)));
    if (!next || !first) break;
    pool.splice(pool.indexOf(next), 1);
    drawn.push({ ...next, patches: [first, ...next.patches.filter((patch) => patch !== first)] });
  }
  // In the order drawn, the first place would visibly go round the options.
  return shuffled(drawn, ({ task }) => [seed, 'shown', task]);
}

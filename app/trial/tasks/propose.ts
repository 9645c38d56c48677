import { compareText, hashOf, sizeBinOf, type SizeMix } from '../../core/base';
import { type Intent, mixOf, totalsOf, type WorkShape } from '../../core/profile';
import { sum } from '../../core/stats';
import type { ProposalNote, TaskKind } from '../plan/findings';
import { type Plan, RACE, type Task, type TaskDetails } from '../plan/plan';
import { upkeepAmong, upkeepIn } from '../plan/upkeep';
import { agesAmong, landedSince, reachFor } from './reach';

type Cells = NonNullable<WorkShape['cells']>;

/** Hamilton's largest remainder method: whole numbers that add up to `count`, each within one of its exact share. */
function quotasOf(cells: Cells, count: number): (TaskKind & { quota: number })[] {
  const total = sum(Object.values(cells).flat());
  if (total === 0) return [];
  const exact = Object.entries(cells)
    .flatMap(([language, mix]) => mix.map((share, bin) => ({ language, bin, due: (share / total) * count })))
    .sort((a, b) => (b.due % 1) - (a.due % 1) || compareText(a.language, b.language) || a.bin - b.bin);
  const spare = count - sum(exact.map(({ due }) => Math.floor(due)));
  return exact.map(({ due, ...cell }, index) => ({
    ...cell,
    quota: Math.floor(due) + Number(index < spare),
  }));
}

/** The same language at the next size is nearer than another language at the same size. */
const distance = (cell: TaskKind, { language, lines }: TaskDetails): number =>
  Math.abs(sizeBinOf(lines) - cell.bin) + (language === cell.language ? 0 : 2.5);

/** Draws `count` of the shuffled changes. `missed` has a cell for each one that stands in for another kind. */
function drawToMatch(shuffled: TaskDetails[], cells: Cells, count: number) {
  const left = new Set(shuffled);
  const missed: TaskKind[] = [];
  for (const { quota, ...cell } of quotasOf(cells, count)) {
    const own = shuffled.filter((change) => distance(cell, change) === 0).slice(0, quota);
    for (const change of own) left.delete(change);
    for (let short = own.length; short < quota; short++) missed.push(cell);
  }
  // Stand-ins are drawn only after every cell has drawn its own, so that a stand-in never causes another shortfall.
  for (const cell of missed) {
    left.delete(
      [...left].reduce((best, next) => (distance(cell, next) < distance(cell, best) ? next : best)),
    );
  }
  return { drawn: shuffled.filter((change) => !left.has(change)), missed };
}

export interface Wanted {
  work: WorkShape | null;
  intent: Intent;
  heldOut: number;
  seed: number;
  kind: Plan['kind'];
  /** Draws from all changes since this day, in place of the most recent ones. */
  since?: string;
  /** A race takes as many of the `heldOut` as there are, and none for tuning. */
  race?: Plan['race'];
}

export interface Proposal {
  tasks: Task[];
  findings: ProposalNote[];
}

/** A stand-in that is a year older is as far off as one that is this many sizes away. */
const YEAR_APART = 3;
const TUNING = { share: 0.2, most: 10 };
/** The match is poor when more than this share of the held-out tasks are stand-ins. */
const POOR_MATCH = 0.1;
/** The seed chooses the overnight task among at most this many that are nearest the typical size. */
const TYPICAL_CHOICES = 5;

/** Ordered by a hash of the seed and the commit. A commit listed twice, as by a folder and its subfolder, counts once. */
function shuffle(changes: TaskDetails[], seed: number, purpose: string): TaskDetails[] {
  const keyed = changes
    .map((change) => ({ change, key: hashOf([purpose, seed, change.reference]) }))
    .sort((a, b) => compareText(a.key, b.key) || compareText(hashOf(a.change), hashOf(b.change)));
  return keyed.filter(({ key }, index) => key !== keyed[index - 1]?.key).map(({ change }) => change);
}

function ownCells(pool: TaskDetails[]): Record<string, SizeMix> {
  const count = (language: string, bin: number) =>
    pool.filter((change) => change.language === language && sizeBinOf(change.lines) === bin).length;
  const languages = [...new Set(pool.map(({ language }) => language))];
  return Object.fromEntries(languages.map((language) => [language, mixOf((bin) => count(language, bin))]));
}

/** In the work's main language, where there is one such, and near its median size. */
function typicalOf(pool: TaskDetails[], work: WorkShape | null): TaskDetails[] {
  const shares = Object.entries(work?.languages ?? {});
  const main = [...totalsOf(shares), ...totalsOf(pool.map(({ language }) => [language, 1]))].find(([name]) =>
    pool.some(({ language }) => language === name),
  );
  const own = pool.filter(({ language }) => language === main?.[0]);
  const median =
    work?.medianLines ?? own.map(({ lines }) => lines).sort((a, b) => a - b)[own.length >> 1] ?? 1;
  const gap = ({ lines }: TaskDetails) => Math.abs(Math.log(lines / median));
  const nearest = [...own]
    .sort((a, b) => gap(a) - gap(b))
    .slice(0, TYPICAL_CHOICES)
    .filter((change, index) => index === 0 || gap(change) <= Math.LN2);
  return own.filter((change) => nearest.includes(change)).slice(0, 1);
}

function numbered(held: TaskDetails[], tuning: TaskDetails[], seed: number): Task[] {
  const all = shuffle([...held, ...tuning], seed, 'number');
  const digits = Math.max(2, String(all.length).length);
  return all.map((details, index) => ({
    id: `task-${String(index + 1).padStart(digits, '0')}`,
    part: tuning.includes(details) ? 'tuning' : 'held-out',
    details,
  }));
}

const fitting =
  ({ leastLines, mostLines }: Intent) =>
  ({ lines }: TaskDetails) =>
    lines >= (leastLines ?? 1) && lines <= (mostLines ?? Infinity);

const isWork = ({ title }: TaskDetails) => upkeepIn(title) === undefined;
const apart = (a: TaskDetails, b: TaskDetails) =>
  distance({ language: a.language, bin: sizeBinOf(a.lines) }, b);

/**
 * The changes that may take a dropped task's place, in the order of the plan's draw.
 * Those that the draw has passed already were dropped once, by the user or by a check, and so come last.
 */
export function sparesFor(changes: TaskDetails[], plan: Plan, intent: Intent): TaskDetails[] {
  const pool = shuffle(landedSince(changes, plan.since).filter(fitting(intent)), plan.seed, 'draw').filter(
    isWork,
  );
  const planned = new Set(plan.tasks.map(({ details }) => details?.reference));
  const drawn = pool.flatMap((change, at) => (planned.has(change.reference) ? [{ change, at }] : []));
  return pool
    .map((spare, at) => ({
      spare,
      passed: drawn.some((task) => task.at > at && apart(task.change, spare) === 0),
    }))
    .filter(({ spare }) => !planned.has(spare.reference))
    .sort((a, b) => Number(a.passed) - Number(b.passed))
    .map(({ spare }) => spare);
}

/** The first of the spares that are nearest in language, size and age; from the same repository, if one is as near. */
export function standInFor(dropped: TaskDetails, spares: TaskDetails[]): TaskDetails | undefined {
  const elsewhere = ({ repository }: TaskDetails) => Number(repository !== dropped.repository);
  const ageOf = agesAmong(spares);
  const far = (spare: TaskDetails) => apart(dropped, spare) + YEAR_APART * Math.floor(ageOf(spare));
  return [...spares].sort((a, b) => far(a) - far(b) || elsewhere(a) - elsewhere(b))[0];
}

/** A seeded sample of the changes, with the work's shares of language and size. */
export function proposeTasks(
  changes: TaskDetails[],
  { work, intent, heldOut, seed, kind, since, race }: Wanted,
): Proposal {
  const fits = fitting(intent);
  const sized = shuffle(landedSince(changes, since).filter(fits), seed, 'draw');
  const forTuning = race ? 0 : Math.min(Math.ceil(heldOut * TUNING.share), TUNING.most);
  const ageOf = agesAmong(changes);
  const reach = since ? Infinity : reachFor(sized.filter(isWork).map(ageOf), heldOut + forTuning);
  const reached = sized.filter((change) => ageOf(change) <= reach);
  const pool = reached.filter(isWork);
  const kinds = upkeepAmong(reached.map(({ title }) => title));
  const leftOut: ProposalNote[] = kinds.length > 0 ? [{ reason: 'upkeepLeftOut', figures: { kinds } }] : [];
  if (pool.length === 0) {
    const figures = { intent, someOutOfRange: !changes.every(fits), since };
    return { tasks: [], findings: [{ reason: 'noChange', figures }, ...leftOut] };
  }
  if (kind === 'overnight') return { tasks: numbered(typicalOf(pool, work), [], seed), findings: [] };

  const cells = work?.cells ?? ownCells(pool);
  const held = drawToMatch(pool, cells, Math.min(heldOut, pool.length));
  const rest = pool.filter((change) => !held.drawn.includes(change));
  const tuning = drawToMatch(rest, cells, Math.min(forTuning, rest.length)).drawn;

  const { drawn, missed } = held;
  const [oldest] = pool.flatMap(({ landedOn }) => landedOn ?? []).sort();
  const notes: (ProposalNote | false)[] = [
    !!race &&
      drawn.length < Math.min(heldOut, RACE.mostAttempts / RACE.mostPasses) && {
        reason: 'shortRace',
        figures: { intent, changes: pool.length, attempts: RACE.mostPasses * pool.length },
      },
    !race &&
      pool.length < heldOut + forTuning && {
        reason: 'tooFewChanges',
        figures: {
          intent,
          changes: pool.length,
          wanted: heldOut,
          heldOut: drawn.length,
          tuning: tuning.length,
        },
      },
    work?.cells
      ? missed.length > drawn.length * POOR_MATCH && {
          reason: 'poorMatch',
          figures: { missed, heldOut: drawn.length },
        }
      : { reason: 'noProfile', figures: {} },
    !since && reach > 1 && oldest !== undefined && { reason: 'reachedBack', figures: { to: oldest } },
    ...leftOut,
  ];
  return { tasks: numbered(drawn, tuning, seed), findings: notes.filter((note) => note !== false) };
}

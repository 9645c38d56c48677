// How a board's rows and bands moved from one snapshot to the next.
import type { NamedRow } from '../../findings/changes';
import type { Scale } from '../../findings/standing';
import { newestDay } from '../../model/board';
import { type BoardEntry, entryOf, type ReportBoard, type Snapshot } from '../../model/board-entry';
import type { Interval } from '../../stats';
import { bandOf } from '../rule/band';
import { fillBoard } from '../rule/filled-board';
import { relation } from '../rule/standings';
import { rowsInAndOut } from './snapshot-changes';

export interface ScorePoint {
  score: number | null;
  band: Interval | null;
}

/** A row whose score changed: it was regraded, or run again. */
export interface ScoreChange extends NamedRow {
  from: ScorePoint;
  to: ScorePoint;
  /** Whether its two bands overlap. Null where they cannot be compared. */
  noise: boolean | null;
}

export interface Edition {
  day: string;
  entry: BoardEntry;
  scale: Scale;
  marks: Map<string, ScorePoint>;
}

export interface HistoryStep {
  from: string;
  to: string;
  added: NamedRow[];
  removed: NamedRow[];
  /** The largest first. */
  moved: ScoreChange[];
  /** The earlier key of each row that stayed, by its later one. */
  earlierKeys: Map<string, string>;
}

/** The day of its newest figures, or else the day on which it was added. */
export const snapshotDay = ({ board, source }: Snapshot): string =>
  newestDay(board) ?? source.library?.date ?? source.importedAt.slice(0, 10);

/** The rows as they were published, without the user's corrections. */
export function editionOf(entry: BoardEntry): Edition {
  const { rows, bandRules, scale } = fillBoard({ ...entry, handRows: [] });
  const marks = new Map(rows.map((row) => [row.key, { score: row.score, band: bandOf(row, bandRules) }]));
  return { day: snapshotDay(entry), entry, scale, marks };
}

const distance = ({ from, to }: Pick<ScoreChange, 'from' | 'to'>) =>
  from.score === to.score
    ? 0
    : from.score === null || to.score === null
      ? Infinity
      : Math.abs(to.score - from.score);

/** A number's last digits differ between file formats. */
const ROUNDING = 1e-9;

export function stepBetween(before: Edition, after: Edition): HistoryStep {
  const { kept, added, removed } = rowsInAndOut(before.entry.board, after.entry.board);
  const moved = [...kept].flatMap(([old, { key, name }]): ScoreChange[] => {
    const [from, to] = [before.marks.get(old), after.marks.get(key)];
    if (!from || !to || distance({ from, to }) <= ROUNDING * Math.abs(from.score ?? 0)) return [];
    const noise =
      from.band && to.band && before.scale.unit === after.scale.unit
        ? relation(from.band, to.band, after.scale) === 'tie'
        : null;
    return [{ key, name, from, to, noise }];
  });
  return {
    from: before.day,
    to: after.day,
    added,
    removed,
    moved: moved.sort((a, b) => distance(b) - distance(a)),
    earlierKeys: new Map([...kept].map(([old, { key }]) => [key, old])),
  };
}

/** Oldest first. Step `n` leads from edition `n` to the next. */
export interface History {
  editions: Edition[];
  steps: HistoryStep[];
}

const histories = new WeakMap<ReportBoard, History>();

/** Up to the snapshot that is judged. Null for a board with none before it. */
export function historyOf(held: ReportBoard): History | null {
  if (held.active === 0) return null;
  const known = histories.get(held);
  if (known) return known;
  const editions = held.snapshots
    .slice(0, held.active + 1)
    .map((snapshot) => editionOf({ ...entryOf(held), ...snapshot }));
  const steps = editions.flatMap((edition, at) => {
    const before = editions[at - 1];
    return before ? [stepBetween(before, edition)] : [];
  });
  histories.set(held, { editions, steps });
  return { editions, steps };
}

/** One of the latest rows in each edition; undefined before it was listed. */
export function scoreHistory({ editions, steps }: History, latestKey: string): (ScorePoint | undefined)[] {
  let key: string | undefined = latestKey;
  return editions
    .map((edition, at) => ({ edition, step: steps[at - 1] }))
    .reverse()
    .map(({ edition, step }) => {
      const mark = key === undefined ? undefined : edition.marks.get(key);
      key = key === undefined ? undefined : step?.earlierKeys.get(key);
      return mark;
    })
    .reverse();
}

import { remembered } from '../../base';
import { type Benchmark, type Unit, valueOf } from '../../catalog';
import type { DataNote } from '../../findings/board';
import type { Scale } from '../../findings/standing';
import type { Row } from '../../model/board';
import type { BoardEntry } from '../../model/board-entry';
import { handEdits, withHandRows } from '../../model/hand-rows';
import { NO_PRICES, type RowPrices, withPrices } from '../../model/prices';
import { fitsPercent } from '../../model/score-unit';
import type { BandRules } from './band';

/** A board's rows with the gaps filled from the catalog and from what the user said. */
export interface FilledBoard {
  rows: readonly Row[];
  scale: Scale;
  bandRules: BandRules;
  notes: readonly DataNote[];
}

function unitOf({ board, facts, reading }: BoardEntry, rows: readonly Row[]): Unit {
  // A % sign does not make a win rate or an index into a share of tasks passed.
  if (board.unit === 'percent' && facts.unit === 'points') return 'points';
  const stated = board.unit ?? facts.unit;
  if (stated) return stated;
  const counted =
    reading.tasks !== null || valueOf(facts.tasks) !== null || rows.some((row) => row.tasks !== null);
  return counted && fitsPercent(rows) ? 'percent' : 'points';
}

/** A catalog's count for a set that keeps changing says nothing of the tasks behind a given table. */
const fixedTaskCount = (facts: Benchmark): number | null =>
  valueOf(facts.instrument) === 'rolling-tasks' ? null : valueOf(facts.tasks);

// The verdict, the costs and the decision each ask for this, after every change of option.
const filled = new WeakMap<BoardEntry, WeakMap<RowPrices, FilledBoard>>();

/** Costs are as published, unless `prices` are given. */
export function fillBoard(entry: BoardEntry, prices: RowPrices = NO_PRICES): FilledBoard {
  const byPrices = remembered(filled, entry, () => new WeakMap<RowPrices, FilledBoard>());
  return remembered(byPrices, prices, () => fill(entry, prices));
}

function fill(entry: BoardEntry, prices: RowPrices): FilledBoard {
  const { board, facts, reading } = entry;
  const given = withPrices(withHandRows(board.rows, entry.handRows), prices);
  const unit = unitOf(entry, given);
  const meaning = reading.spreadMeaning ?? board.spreadMeaning ?? valueOf(facts.spread)?.meaning;
  const tasks = unit === 'percent' ? (reading.tasks ?? fixedTaskCount(facts)) : null;
  const published = new Set(board.rows.map(({ key }) => key));
  // The publisher's harness ran the publisher's rows, not one that the user typed.
  const harnessOf = ({ key }: Row) =>
    published.has(key) || facts.harness?.basis === 'user' ? valueOf(facts.harness) : null;
  const rows = given.map((row) => ({
    ...row,
    tasks: row.tasks ?? tasks,
    harness: row.harness ?? harnessOf(row),
    attempts: row.attempts ?? valueOf(facts.attempts)?.toString() ?? null,
    runs: row.runs ?? valueOf(facts.runs),
    date: row.date ?? board.date ?? reading.date,
  }));
  const notes = handEdits(board.rows, entry.handRows).map((figures): DataNote => ({
    reason: 'hand-edit',
    figures,
  }));
  if (!meaning && rows.some((row) => row.spread)) notes.push({ reason: 'spread-unexplained', figures: {} });
  if (facts.unit && facts.unit !== unit)
    notes.push({
      reason: 'other-unit',
      figures: { benchmark: facts.name, found: unit, expected: facts.unit },
    });
  // A live signal is a change in percent, but no rate of success.
  const isSignal = unit === 'points' && valueOf(facts.instrument) === 'live-signals';
  return {
    rows,
    scale: {
      unit,
      higherIsBetter: board.higherIsBetter,
      label: facts.scoreLabel,
      ...(isSignal && { percentSign: true }),
    },
    bandRules: { isRate: unit === 'percent', spreadMeaning: meaning ?? '95' },
    notes,
  };
}

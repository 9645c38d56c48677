// What the user chooses about one board.
import { isFields, isList } from '../../core/base';
import { Benchmark, findBenchmark, UNKNOWN_BENCHMARK, valueOf } from '../../core/catalog';
import {
  type BoardEntry,
  type CheckId,
  type Filters,
  type HandAnswer,
  NO_FILTERS,
  type Reading,
} from '../../core/model/board-entry';
import type { EscalationPair } from '../../core/model/costing';
import { asHandRow, type HandRow } from '../../core/model/hand-rows';
import { fitsPercent } from '../../core/model/score-unit';
import type { Report } from '../model/report';
import { changeChoices } from './boards';

const isUsers = (fact: unknown) => isFields(fact) && fact.basis === 'user';

/** The catalog's facts, with those of `held` that the user typed in their place. */
export function withOwnFacts(catalog: Benchmark, held: Benchmark): Benchmark {
  const own = Benchmark.keyof().options.flatMap((key): [string, unknown][] => {
    const [saved, today]: unknown[] = [held[key], catalog[key]];
    if (isList(saved) && isList(today)) return [[key, [...today, ...saved.filter(isUsers)]]];
    return isUsers(saved) ? [[key, saved]] : [];
  });
  // The catalog's typical change describes the catalog's sizes, not the user's.
  const { medianLines } = isUsers(held.sizes) ? held : catalog;
  return { ...catalog, ...Object.fromEntries(own), medianLines };
}

export const setFilters = (report: Report, id: string, change: Partial<Filters>): Report =>
  changeChoices(report, id, ({ filters }) => ({ filters: { ...filters, ...change } }));

/** Null picks every row that passes the filters. */
export const pickRows = (report: Report, id: string, picked: string[] | null): Report =>
  changeChoices(report, id, () => ({ picked, unticked: [] }));

/** Among hand-picked rows this adds or drops one. Otherwise it keeps one out, and later rows still come in. */
export const tickRow = (report: Report, id: string, key: string, ticked: boolean): Report =>
  changeChoices(report, id, ({ picked, unticked }) => {
    const set = (keys: string[], has: boolean) => [
      ...keys.filter((each) => each !== key),
      ...(has ? [key] : []),
    ];
    return picked ? { picked: set(picked, ticked) } : { unticked: set(unticked, !ticked) };
  });

export const pickEveryRow = (report: Report, id: string): Report =>
  changeChoices(report, id, () => ({ picked: null, unticked: [], filters: NO_FILTERS }));

/** Null takes the user's answer back, so that the check is worked out again. */
export const answerCheck = (report: Report, id: string, check: CheckId, answer: HandAnswer | null): Report =>
  changeChoices(report, id, ({ answers }) => {
    const others = Object.fromEntries(Object.entries(answers).filter(([each]) => each !== check));
    return { answers: answer ? { ...others, [check]: answer } : others };
  });

/** Takes the catalog's facts, or none if `benchmark` is null. Those that the user typed stay. */
export const tieToBenchmark = (report: Report, id: string, benchmark: string | null): Report =>
  changeChoices(report, id, ({ facts }) => ({
    facts: withOwnFacts(findBenchmark(benchmark ?? '') ?? UNKNOWN_BENCHMARK, facts),
  }));

export const setFacts = (report: Report, id: string, change: Partial<Benchmark>): Report =>
  changeChoices(report, id, ({ facts }) => ({ facts: { ...facts, ...change } }));

export const setReading = (report: Report, id: string, change: Partial<Reading>): Report =>
  changeChoices(report, id, ({ reading }) => ({ reading: { ...reading, ...change } }));

/** Adds a row that the board does not have. It is a candidate even where the others were picked by hand. */
export const addHandRow = (report: Report, id: string, key: string, name: string): Report =>
  changeChoices(report, id, ({ handRows, picked }) => {
    const tasks = handRows.at(-1)?.tasks ?? null;
    const row = { key, name, score: null, plusMinus: null, tasks, harness: null };
    return { handRows: [...handRows, row], picked: picked && [...picked, key] };
  });

/** Copies a published row to the hand rows, where its figures can be corrected. */
export const correctRow = (report: Report, id: string, key: string): Report =>
  changeChoices(report, id, ({ board, handRows }) => ({
    handRows: [...handRows, ...board.rows.filter((row) => row.key === key).map(asHandRow)],
  }));

/** Whether a typed score is a percentage of tasks. Where the board shows no unit, a task count makes it one. */
export function takesRate(entry: BoardEntry, { tasks }: HandRow): boolean {
  const { board, facts, reading, handRows } = entry;
  const unit = facts.unit ?? board.unit;
  if (unit) return unit === 'percent';
  const counts = [tasks, reading.tasks, valueOf(facts.tasks), ...handRows.map((row) => row.tasks)];
  return counts.some((count) => count !== null) && fitsPercent(board.rows);
}

export const handRowFits = (entry: BoardEntry, row: HandRow): boolean =>
  row.score === null || (row.score >= 0 && row.score <= 100) || !takesRate(entry, row);

/**
 * Null deletes a typed row, or restores a corrected row to its published figures. A percentage outside 0 to
 * 100 changes nothing.
 */
export const setHandRow = (report: Report, id: string, key: string, row: HandRow | null): Report =>
  changeChoices(report, id, (entry) => {
    if (row && !handRowFits(entry, row)) return {};
    const { board, handRows, current } = entry;
    return {
      handRows: handRows.flatMap((each) => (each.key === key ? (row ?? []) : each)),
      current: !row && current === key && !board.rows.some((each) => each.key === key) ? null : current,
    };
  });

/** Sets the cost of a task for a row that the board gives no cost for. Null clears it. */
export const typeCost = (report: Report, id: string, key: string, dollars: number | null): Report =>
  changeChoices(report, id, ({ typedCosts }) => ({
    typedCosts: [
      ...typedCosts.filter((each) => each.key !== key),
      ...(dollars === null ? [] : [{ key, dollars }]),
    ],
  }));

/** Null goes back to the default pair. */
export const chooseEscalation = (report: Report, id: string, escalation: EscalationPair | null): Report =>
  changeChoices(report, id, () => ({ escalation }));

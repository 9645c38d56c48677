import type { Scale, Standing } from '../../findings/standing';
import type { BoardEntry } from '../../model/board-entry';
import { type AnalysisInputs, entriesOf } from '../../model/inputs';
import { passesFilters } from '../rule/candidates';
import { type Context, contextOf } from '../rule/context';
import { fillBoard } from '../rule/filled-board';
import { withinBudget } from '../rule/rescore';
import { representativeRows } from '../rule/roster';
import { standingsOf } from '../rule/standings';

export type ScoredStanding = Standing & { score: number };

/** A board with all its models, whichever options are named. Its filters still hold. */
export interface WholeBoard {
  id: string;
  name: string;
  entry: BoardEntry;
  scale: Scale;
  /** The row that stands for each model, best first. */
  models: Map<string, ScoredStanding>;
}

const hasScore = (row: Standing): row is ScoredStanding => row.score !== null;

const known = new WeakMap<BoardEntry, { context: Context; whole: WholeBoard }>();

function wholeBoard(entry: BoardEntry, context: Context): WholeBoard {
  const last = known.get(entry);
  if (last?.context === context) return last.whole;
  const filled = fillBoard(entry);
  const rows = filled.rows
    .filter((row) => passesFilters(row, entry.filters, context.thresholds.taskSetGap))
    .map((row) => withinBudget(row, context.intent.attempts));
  const ranked = standingsOf(rows, filled, context, null).filter(hasScore);
  const standing = new Set(representativeRows(ranked).values());
  const models = new Map(ranked.filter((row) => standing.has(row)).map((row) => [row.model, row]));
  const whole = { id: entry.id, name: entry.board.name, entry, scale: filled.scale, models };
  known.set(entry, { context, whole });
  return whole;
}

export const wholeBoards = (report: AnalysisInputs): WholeBoard[] =>
  entriesOf(report).map((entry) => wholeBoard(entry, contextOf(report)));

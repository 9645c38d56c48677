import { z } from 'zod';
import { Day, WorkKind } from '../base';
import { Lineup, NO_LINEUP } from '../names';
import { Profile } from '../profile';
import { type BoardEntry, entryOf, ReportBoard } from './board-entry';
import { Costing } from './costing';
import { PairChoice } from './pair-choice';
import { KeptPriceList, ListPrices } from './price-list';
import { Thresholds } from './thresholds';

/** The settings that a report starts with. */
const Defaults = z.object({
  thresholds: Thresholds,
  costing: Costing,
  /** The kinds of work to hand over. */
  kinds: z.array(WorkKind),
  /** The day on which the report was begun or last re-judged, where that is known. */
  asOf: Day.nullable().default(null),
});
export type Defaults = z.infer<typeof Defaults>;

/** The part of a report that boards are judged from. */
export const AnalysisInputs = z.object({
  /** The day against which a board's age is judged. */
  asOf: Day,
  profile: Profile,
  boards: z.array(ReportBoard),
  lineup: Lineup.default(NO_LINEUP),
  /** It prices every board that has token counts. */
  priceList: KeptPriceList.nullable().default(null),
  /** The library's list prices, as they were when the report took them. */
  listPrices: ListPrices.nullable().default(null),
  costing: Costing.prefault({ monthlyTasks: 1000 }),
  pair: PairChoice.default('default'),
  /** The language that the appendix looks at. Null for the main one of the user's work. */
  bestFor: z.string().nullable().default(null),
  thresholds: Thresholds,
  /** Those in force when the report was begun, so that a later change of default is not laid to its author. */
  defaults: Defaults,
});
export type AnalysisInputs = z.infer<typeof AnalysisInputs>;

const entryLists = new WeakMap<ReportBoard[], readonly BoardEntry[]>();

/** The report's boards as the method judges them. It is the same list until a board changes. */
export function entriesOf({ boards }: Pick<AnalysisInputs, 'boards'>): readonly BoardEntry[] {
  const entries = entryLists.get(boards) ?? boards.map(entryOf);
  entryLists.set(boards, entries);
  return entries;
}

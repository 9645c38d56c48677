import type { WorkKind } from '../base';
import type { Lineup } from '../names';
import type { Profile } from '../profile';
import { type BoardEntry, entryOf, type ReportBoard } from './board-entry';
import type { Costing } from './costing';
import type { PairChoice } from './pair-choice';
import type { KeptPriceList } from './price-list';
import type { Thresholds } from './thresholds';

/** The settings that a report starts with. */
export interface Defaults {
  thresholds: Thresholds;
  costing: Costing;
  /** The kinds of work to hand over. */
  kinds: WorkKind[];
  /** The day on which the report was begun or last re-judged, where that is known. */
  asOf: string | null;
}

/** The part of a report that boards are judged from. */
export interface AnalysisInputs {
  /** The day against which a board's age is judged. */
  asOf: string;
  profile: Profile;
  boards: ReportBoard[];
  lineup: Lineup;
  /** It prices every board that has token counts. */
  priceList: KeptPriceList | null;
  costing: Costing;
  pair: PairChoice;
  /** The language that the appendix looks at. Null for the main one of the user's work. */
  bestFor: string | null;
  thresholds: Thresholds;
  /** Those in force when the report was begun, so that a later change of default is not laid to its author. */
  defaults: Defaults;
}

const entryLists = new WeakMap<ReportBoard[], readonly BoardEntry[]>();

/** The report's boards as the method judges them. It is the same list until a board changes. */
export function entriesOf({ boards }: Pick<AnalysisInputs, 'boards'>): readonly BoardEntry[] {
  const entries = entryLists.get(boards) ?? boards.map(entryOf);
  entryLists.set(boards, entries);
  return entries;
}

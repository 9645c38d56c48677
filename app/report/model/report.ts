import type { WorkKind } from '../../core/base';
import { type BoardEntry, entryOf, type ReportBoard } from '../../core/model/board-entry';
import { type Costing, DEFAULT_COSTING } from '../../core/model/costing';
import type { PairChoice } from '../../core/model/pair-choice';
import type { KeptPriceList } from '../../core/model/price-list';
import { DEFAULT_THRESHOLDS, type Thresholds } from '../../core/model/thresholds';
import { type Lineup, NO_LINEUP } from '../../core/names';
import { EMPTY_PROFILE, isEmptyProfile, type Profile } from '../../core/profile';
import { NO_TRIAL, type Trial } from '../../trial/plan/trial';
import type { DecisionRecord, Round } from './round';

/** The settings that a report starts with. */
export interface Defaults {
  thresholds: Thresholds;
  costing: Costing;
  /** The kinds of work to hand over. */
  kinds: WorkKind[];
  /** The day on which the report was begun or last re-judged, where that is known. */
  asOf: string | null;
}

/** Everything that the user brought and chose. All results derive from it. */
export interface Report extends DecisionRecord {
  /** Empty where the author gave none. */
  title: string;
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
  trial: Trial;
  /** Boards that were added and taken out again, with the verdict that each had. */
  removed: { name: string; tag: string }[];
  /** Oldest first. */
  rounds: Round[];
}

export const newReport = (asOf: string): Report => ({
  title: '',
  notes: '',
  decision: '',
  decidedBy: '',
  decidedOn: null,
  asOf,
  profile: EMPTY_PROFILE,
  boards: [],
  lineup: NO_LINEUP,
  priceList: null,
  costing: DEFAULT_COSTING,
  pair: 'default',
  bestFor: null,
  thresholds: DEFAULT_THRESHOLDS,
  defaults: {
    thresholds: DEFAULT_THRESHOLDS,
    costing: DEFAULT_COSTING,
    kinds: EMPTY_PROFILE.intent.kinds,
    asOf,
  },
  trial: NO_TRIAL,
  removed: [],
  rounds: [],
});

const entryLists = new WeakMap<ReportBoard[], readonly BoardEntry[]>();

/** The report's boards as the method judges them. It is the same list until a board changes. */
export function entriesOf({ boards }: Pick<Report, 'boards'>): readonly BoardEntry[] {
  const entries = entryLists.get(boards) ?? boards.map(entryOf);
  entryLists.set(boards, entries);
  return entries;
}

export const hasAnythingToDecide = ({ boards, lineup, profile, trial }: Report): boolean =>
  boards.length + lineup.named.length + trial.runs.length > 0 ||
  lineup.current !== null ||
  !isEmptyProfile(profile);

import { z } from 'zod';
import { DEFAULT_COSTING } from '../../core/model/costing';
import { AnalysisInputs } from '../../core/model/inputs';
import { DEFAULT_THRESHOLDS } from '../../core/model/thresholds';
import { NO_LINEUP } from '../../core/names';
import { EMPTY_PROFILE, isEmptyProfile } from '../../core/profile';
import { NO_TRIAL, Trial } from '../../trial/plan/trial';
import { Archive } from './archive';
import { DecisionRecord, Round } from './round';

/** Everything that the user brought and chose. All results derive from it. */
export const Report = z.object({
  /** Empty where the author gave none. */
  title: z.string(),
  ...DecisionRecord.shape,
  ...AnalysisInputs.shape,
  trial: Trial,
  /** Boards that were added and taken out again, with the verdict that each had. */
  removed: z.array(z.object({ name: z.string(), tag: z.string() })),
  /** Oldest first. */
  rounds: z.array(Round).default([]),
  archive: Archive.default([]),
});
export type Report = z.infer<typeof Report>;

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
  listPrices: null,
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
  archive: [],
});

export const hasAnythingToDecide = ({ boards, lineup, profile, trial }: Report): boolean =>
  boards.length + lineup.named.length + trial.runs.length > 0 ||
  lineup.current !== null ||
  !isEmptyProfile(profile);

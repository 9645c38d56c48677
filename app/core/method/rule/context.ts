import { canonical, groupBy, memoizeLast } from '../../base';
import { withHandRows } from '../../model/hand-rows';
import { type AnalysisInputs, entriesOf } from '../../model/inputs';
import type { PriceFactor } from '../../model/prices';
import type { Thresholds } from '../../model/thresholds';
import { indexModels, type ModelIndex, rowNameKey, withoutEffort } from '../../names';
import {
  EMPTY_PROFILE,
  type Intent,
  isEmptyProfile,
  type Profile,
  shapeOf,
  type WorkShape,
} from '../../profile';
import { priceLookup } from '../prices/price-lookup';
import type { Pricing, Scaling } from '../prices/price-match';
import { effortOfRow, modelName, type Roster, rosterOf } from './roster';

/** A change of options leaves these as they were. */
const namesOnBoards = memoizeLast(
  (report: AnalysisInputs) => entriesOf(report).flatMap(({ board, handRows }) => [board, handRows]),
  (report) => {
    const rows = entriesOf(report).flatMap(({ board, handRows }) => withHandRows(board.rows, handRows));
    // A row name that includes the harness cannot serve as the model's name.
    const alone = rows.filter(({ name, model }) => model && name !== model && !name.includes(' + '));
    const byRowName = groupBy(rows, ({ name }) => rowNameKey(withoutEffort(name)));
    return {
      models: [...new Set(rows.map(modelName))],
      shownAs: new Map(alone.map((row) => [modelName(row), row.name])),
      rowNames: new Map([...byRowName].map(([name, same]) => [name, same.map(modelName)])),
    };
  },
);

/** Which of the names on all the report's boards are one model. */
export const modelIndexOf = memoizeLast(
  (report: AnalysisInputs) => [report.lineup, namesOnBoards(report)],
  (report): ModelIndex => {
    const { lineup } = report;
    const { models, shownAs, rowNames } = namesOnBoards(report);
    const typed = [...lineup.named, ...(lineup.current === null ? [] : [lineup.current])];
    return indexModels(
      [...models, ...typed],
      // A model's label covers its rows at every effort, so it must not include an effort.
      typed.map((name) => (lineup.splits.includes(name) ? name : withoutEffort(name))),
      lineup,
      shownAs,
      rowNames,
    );
  },
);

function markedEffort(report: AnalysisInputs): string | null {
  const marked = entriesOf(report).flatMap(({ board, current }) =>
    current === null ? [] : board.rows.filter(({ key }) => key === current),
  );
  return marked.map(effortOfRow).find(Boolean) ?? null;
}

const workOf = (profile: Profile) => (isEmptyProfile(profile) ? null : shapeOf(profile));

const latestWork = memoizeLast((profile: Profile) => [profile], workOf);

function unchangedIn({ profile, thresholds, defaults }: AnalysisInputs): Context['unchanged'] {
  const scanned: Profile = {
    ...profile,
    scans: profile.scans.map((scan) => ({ ...scan, weight: null })),
    corrections: EMPTY_PROFILE.corrections,
    intent: { ...profile.intent, kinds: defaults.kinds, leastLines: null, mostLines: null },
  };
  const figuresOf = ({ scans, corrections, intent }: Profile) =>
    canonical([scans.map(({ weight }) => weight), corrections, intent]);
  return {
    thresholds:
      canonical(thresholds) === canonical(defaults.thresholds) ? null : { thresholds: defaults.thresholds },
    profile:
      figuresOf(profile) === figuresOf(scanned) ? null : { work: workOf(scanned), intent: scanned.intent },
  };
}

const listAndNames = memoizeLast(
  ({ priceList, lineup }: AnalysisInputs) => [priceList, lineup.merges, lineup.splits, lineup.refused],
  ({ priceList, lineup }): Pricing | null => priceList && { list: priceList, names: lineup },
);

/** The report's price changes, under the labels that their models have now. Of two that were merged, the later holds. */
export function priceFactorsOf(report: AnalysisInputs): PriceFactor[] {
  const index = modelIndexOf(report);
  const byModel = new Map(
    (report.costing.priceFactors ?? []).map(({ model, factor }) => [
      index.find(model)?.label ?? model,
      factor,
    ]),
  );
  return Array.from(byModel, ([model, factor]) => ({ model, factor }));
}

/** The same object until something in it changes, so that boards need not be judged again. */
export const contextOf = memoizeLast(
  (report: AnalysisInputs) => [
    report.profile,
    report.thresholds,
    report.defaults,
    report.asOf,
    modelIndexOf(report),
    markedEffort(report),
    listAndNames(report),
    report.listPrices,
    report.costing.priceFactors,
  ],
  (report): Context => {
    const { profile, thresholds, asOf, lineup } = report;
    const work = latestWork(profile);
    const roster = rosterOf(
      lineup,
      modelIndexOf(report),
      markedEffort(report),
      priceLookup(report, modelIndexOf(report)),
    );
    const factors = new Map(priceFactorsOf(report).map((change) => [change.model, change]));
    return {
      work,
      intent: profile.intent,
      thresholds,
      asOf,
      roster,
      pricing: listAndNames(report),
      scaling: factors.size > 0 ? (row) => factors.get(roster.modelOf(row)) : null,
      unchanged: unchangedIn(report),
    };
  },
);

/** What is the same for every board of a report. */
export interface Context {
  /** Null without a profile. */
  work: WorkShape | null;
  intent: Intent;
  thresholds: Thresholds;
  asOf: string;
  roster: Roster;
  /** Null without a price list. */
  pricing: Pricing | null;
  /** Null without a price change. */
  scaling: Scaling | null;
  /** What these would be had the user not changed them; null where they have not. */
  unchanged: {
    thresholds: Pick<Context, 'thresholds'> | null;
    profile: Pick<Context, 'work' | 'intent'> | null;
  };
}

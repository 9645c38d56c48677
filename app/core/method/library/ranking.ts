import { compareText } from '../../base';
import { newestDay } from '../../model/board';
import { type AnalysisInputs, entriesOf } from '../../model/inputs';
import type { LibraryEntry } from '../../model/library';
import { listedModel, type ListPrices } from '../../model/price-list';
import { indexModels, NO_LINEUP } from '../../names';
import { bestFits, type CatalogFit } from '../rule/best-fits';
import { contextOf } from '../rule/context';
import { modelName } from '../rule/roster';
import { optionsInLibrary } from './choose-boards';

export interface RankedBenchmark extends CatalogFit {
  /** The library's board of this benchmark, if it has one. */
  entry: LibraryEntry | null;
  /** The user's options that it has; null where no board of it is at hand to look at. */
  has: string[] | null;
  /** The day of its newest figures, where known. */
  date: string | null;
}

/** Fits this close count as the same, so that the newer board comes first. */
const fitTier = ({ shape, rescuable }: CatalogFit) =>
  shape.result === 'pass'
    ? 0
    : rescuable
      ? 1
      : shape.checks.some(({ id, result }) => id === 'kind' && result === 'pass')
        ? 2
        : 3;

/** The catalog by how many of the user's options a board has, then by fit, then by age. */
export function rankCatalog(report: AnalysisInputs, library: readonly LibraryEntry[]) {
  const held = entriesOf(report).map(({ id, board, facts }) => ({
    id,
    benchmark: facts.id,
    date: newestDay(board),
    models: board.rows.map(modelName),
  }));
  const known = [...held, ...library];
  const { options, on } = optionsInLibrary(known, report.lineup);
  const ranked = bestFits(contextOf(report)).map((fit): RankedBenchmark => {
    const own = known.filter(({ benchmark }) => benchmark === fit.facts.id);
    const days = own.flatMap(({ date }) => date ?? []);
    return {
      ...fit,
      entry: library.find(({ benchmark }) => benchmark === fit.facts.id) ?? null,
      has: own.length > 0 ? [...new Set(own.flatMap(({ id }) => on.get(id) ?? []))] : null,
      date: days.sort().at(-1) ?? null,
    };
  });
  // A board that may have the options comes after those that do, and before those known to lack them.
  const count = ({ has }: RankedBenchmark) => (options.length === 0 ? 0 : (has?.length ?? 0.5));
  return {
    options,
    ranked: ranked.sort(
      (a, b) => count(b) - count(a) || fitTier(a) - fitTier(b) || compareText(b.date ?? '', a.date ?? ''),
    ),
  };
}

/** The models on the library's boards, those of the newest boards first, then those that have only a price, for completing a name. */
export function libraryModels(library: readonly LibraryEntry[], prices: ListPrices): string[] {
  const priced = prices.listings.map(([key]) => prices.names[key] ?? listedModel(key));
  const names = [
    ...library.toSorted((a, b) => compareText(b.date, a.date)).flatMap(({ models }) => models),
    // An alias that moves from one model to the next is no option.
    ...priced.filter((name) => !/\blatest\b/i.test(name)),
  ];
  const index = indexModels(names, [], NO_LINEUP);
  return [...new Set(names.map((name) => index.modelOf(name).label))];
}

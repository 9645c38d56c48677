import { groupBy, memoizeByText } from '../../base';
import type { AnalysisInputs } from '../../model/inputs';
import { type KeptPriceList, listingsOf, type ListPrices } from '../../model/price-list';
import { effortOf, indexModels, type ModelIndex, type NameChoices } from '../../names';
import { agreedOffer } from './price-match';

/** Dollars a million tokens, and the day of the list. */
export type PriceOf = (model: string) => { input: number; output: number; date: string } | null;

function pricesIn(
  list: KeptPriceList & Partial<ListPrices>,
  roster: ModelIndex,
  choices: NameChoices,
): PriceOf {
  // An id such as "deepseek-flash" may not say which model it is, so a listing also goes by its product name.
  const listings = listingsOf(list)
    .flatMap((listing) => [listing, { ...listing, model: list.names?.[listing.key] ?? listing.model }])
    // A name with an effort, such as "-thinking", is sold apart.
    .filter(({ model }) => effortOf(model, null) === null);
  const spellings = roster.models.flatMap(({ label, names }) => [label, ...names]);
  const index = indexModels([...spellings, ...listings.map(({ model }) => model)], [], choices);
  const byModel = groupBy(listings, ({ model }) => index.modelOf(model));
  return (label) => {
    const own = [label, ...roster.modelOf(label).names].flatMap((name) => {
      const model = index.find(name);
      return (model && byModel.get(model)) ?? [];
    });
    const offer = agreedOffer(own, list.name);
    if ('reason' in offer) return null;
    return { input: offer.input, output: offer.output, date: list.olderDates?.[offer.key] ?? list.date };
  };
}

/** Looks a model up by its label. The user's own price list wins over the library's. */
export function priceLookup({ priceList, listPrices, lineup }: AnalysisInputs, index: ModelIndex): PriceOf {
  // Indexing a list takes a while, and most options are priced by a board.
  let lists: PriceOf[] | undefined;
  return memoizeByText((model) => {
    lists ??= [priceList, listPrices].flatMap((list) => (list ? [pricesIn(list, index, lineup)] : []));
    return lists.map((priceOf) => priceOf(model)).find(Boolean) ?? null;
  });
}

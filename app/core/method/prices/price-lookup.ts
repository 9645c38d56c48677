import { groupBy, memoizeByText, remembered } from '../../base';
import type { AnalysisInputs } from '../../model/inputs';
import { type KeptPriceList, listingsOf, type ListPrices } from '../../model/price-list';
import { effortOf, indexModels, type ModelIndex, type NameChoices, namesNear } from '../../names';
import { agreedOffer } from './price-match';

/** Dollars a million tokens, and the day of the list. */
export type PriceOf = (model: string) => { input: number; output: number; date: string } | null;

type List = KeptPriceList & Partial<ListPrices>;

function listingsByName(list: List) {
  // An id such as "deepseek-flash" may not say which model it is, so a listing also goes by its product name.
  const listings = listingsOf(list)
    .flatMap((listing) => [listing, { ...listing, model: list.names?.[listing.key] ?? listing.model }])
    // A name with an effort, such as "-thinking", is sold apart.
    .filter(({ model }) => effortOf(model, null) === null);
  return groupBy(listings, ({ model }) => model);
}

// A change of options leaves the lists as they were.
const known = new WeakMap<List, ReturnType<typeof listingsByName>>();

function pricesIn(list: List, roster: ModelIndex, choices: NameChoices): PriceOf {
  const byName = remembered(known, list, () => listingsByName(list));
  const names = [...roster.models.flatMap(({ label, names }) => [label, ...names]), ...byName.keys()];
  return (label) => {
    const spellings = [label, ...roster.modelOf(label).names];
    const index = indexModels(namesNear(spellings, names, choices), [], choices);
    const own = spellings.flatMap((name) =>
      index.modelOf(name).names.flatMap((each) => byName.get(each) ?? []),
    );
    const offer = agreedOffer(own, list.name);
    if ('reason' in offer) return null;
    return { input: offer.input, output: offer.output, date: list.olderDates?.[offer.key] ?? list.date };
  };
}

/** Looks a model up by its label. The user's own price list wins over the library's. */
export function priceLookup({ priceList, listPrices, lineup }: AnalysisInputs, index: ModelIndex): PriceOf {
  // Reading a list takes a while, and most options are priced by a board.
  let lists: PriceOf[] | undefined;
  return memoizeByText((model) => {
    lists ??= [priceList, listPrices].flatMap((list) => (list ? [pricesIn(list, index, lineup)] : []));
    return lists.map((priceOf) => priceOf(model)).find(Boolean) ?? null;
  });
}

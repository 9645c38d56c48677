import { canonical } from '../../base';
import { keepPriceList, listedModel, type ListPrices, type PriceList } from '../../model/price-list';

const idOf = (key: string) => listedModel(key).toLowerCase();

/** The makers' own prices in LiteLLM's list. A model that it lacks keeps its price, and that price's date. */
export function updatedPrices(held: ListPrices, list: PriceList, date: string): ListPrices {
  const prices = list.prices.filter(({ byMaker, rates }) => byMaker && rates);
  if (prices.length === 0) throw new Error(`The ${list.name} list has no price from a model’s own maker.`);
  const fresh = keepPriceList({ ...list, prices }, date);
  const ids = new Set(prices.map(({ key }) => idOf(key)));
  const left = held.listings.filter(([key]) => !ids.has(idOf(key)));
  const listings = [...fresh.listings, ...left];
  const names = new Map(Object.entries(held.names).map(([key, name]) => [idOf(key), name]));
  const byKey = <T>(some: typeof listings, valueOf: (key: string) => T | undefined) =>
    Object.fromEntries(
      some.flatMap(([key]) => {
        const value = valueOf(key);
        return value === undefined ? [] : [[key, value] as const];
      }),
    );
  return {
    ...held,
    ...fresh,
    credit:
      held.name === list.name ? held.credit : `${list.name}, and for models that it lacks, ${held.credit}`,
    listings,
    caching: { ...byKey(left, (key) => held.caching?.[key]), ...fresh.caching },
    names: byKey(listings, (key) => held.names[key] ?? names.get(idOf(key))),
    olderDates: byKey(left, (key) => held.olderDates[key] ?? held.date),
  };
}

export const samePrices = (a: ListPrices, b: ListPrices): boolean =>
  canonical([a.listings, a.caching]) === canonical([b.listings, b.caching]);

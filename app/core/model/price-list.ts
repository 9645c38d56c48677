import { z } from 'zod';
import { compareText, Day, groupBy, nonNegative, remembered } from '../base';
import { type Rates, Surcharge } from './prices';

/** Dollars per million tokens read from a cache, and written to it (0 for unknown). */
const CacheRates = z.tuple([z.number().positive(), nonNegative]);

export interface ListedPrice {
  key: string;
  /** The model alone, without those who sell it. */
  model: string;
  /** Sold by the model's maker, not by a host or reseller. */
  byMaker: boolean;
  /** Null where the list gives none that can be used. */
  rates: Rates | null;
  cache?: z.infer<typeof CacheRates>;
  surcharges: Surcharge[];
}

export interface PriceList {
  name: 'LiteLLM' | 'OpenRouter';
  prices: ListedPrice[];
}

/** A listing in few bytes: its key, its input and output rates (0 for unknown), 1 if the maker sells it, and its surcharges. */
const KeptListing = z.tuple([z.string(), nonNegative, nonNegative, z.literal([0, 1])], Surcharge);

/** What a report keeps of a list: enough to price any row, under any name, without the file. */
export const KeptPriceList = z.object({
  name: z.string(),
  /** The day it was read: the lists carry no date. */
  date: Day,
  listings: z.array(KeptListing),
  /** By the listings' keys. */
  caching: z.record(z.string(), CacheRates).optional(),
});
export type KeptPriceList = z.infer<typeof KeptPriceList>;

/** The library's list prices. Each key ends with its seller's id for the model. They never reprice a board. */
export const ListPrices = KeptPriceList.extend({
  credit: z.string(),
  licence: z.string(),
  /** The models' product names, by the listings' keys. */
  names: z.record(z.string(), z.string()),
  /** The day of each listing that an update lacked, and so left as it was. */
  olderDates: z.record(z.string(), Day),
});
export type ListPrices = z.infer<typeof ListPrices>;

/** The model that a listing's key names, without those who sell it. */
export const listedModel = (key: string): string => key.slice(key.lastIndexOf('/') + 1);

export const byShortestKey = (a: ListedPrice, b: ListedPrice): number =>
  a.key.length - b.key.length || compareText(a.key, b.key);

/** Leaves out listings that can never decide a price: a reseller's beside the maker's, and repeats. */
export function keepPriceList({ name, prices }: PriceList, date: string): KeptPriceList {
  const kept = [...groupBy(prices.toSorted(byShortestKey), ({ model }) => model).values()].flatMap((all) => {
    const priced = all.filter(({ rates }) => rates);
    const makers = priced.filter(({ byMaker }) => byMaker);
    const deciding = [makers, priced].find((some) => some.length > 0) ?? all;
    return [...groupBy(deciding, ({ rates }) => JSON.stringify(rates)).values()].flatMap(
      (same) => same[0] ?? [],
    );
  });
  const listings = kept.map(({ key, rates, byMaker, surcharges }): z.infer<typeof KeptListing> => [
    key,
    rates?.input ?? 0,
    rates?.output ?? 0,
    byMaker ? 1 : 0,
    ...surcharges,
  ]);
  const caching = Object.fromEntries(
    kept.flatMap(({ key, cache }) => (cache ? [[key, cache] as const] : [])),
  );
  return { name, date, listings, caching };
}

const listed = new WeakMap<KeptPriceList, ListedPrice[]>();

export const listingsOf = (list: KeptPriceList): ListedPrice[] =>
  remembered(listed, list, () =>
    list.listings.map(([key, input, output, byMaker, ...surcharges]) => ({
      key,
      model: listedModel(key),
      byMaker: byMaker === 1,
      rates: input > 0 && output > 0 ? { input, output } : null,
      cache: list.caching?.[key],
      surcharges,
    })),
  );

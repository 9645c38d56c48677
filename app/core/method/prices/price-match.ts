import type { MatchedPrices, PassedOver } from '../../findings/cost';
import { BLANK_ROW, type Row } from '../../model/board';
import type { BoardEntry } from '../../model/board-entry';
import { byShortestKey, type KeptPriceList, type ListedPrice, listingsOf } from '../../model/price-list';
import {
  hasTokens,
  pairsTwoModels,
  type PriceFactor,
  type Rates,
  resendsHistory,
  usualInput,
  withUsableTokens,
} from '../../model/prices';
import { effortOf, indexModels, type ModelIndex, type NameChoices, namesNear, NO_LINEUP } from '../../names';

/** A run that sent under this share of the usual input has counts for only some of its tasks. */
const FEW_TOKENS = 0.25;

/** Every run sends the same tasks, so input varies little unless the count is incomplete. An agent's varies with its steps. */
export function rowsWithIncompleteTokens(rows: readonly Row[]): Set<string> {
  const least = resendsHistory(rows) ? 0 : usualInput(rows) * FEW_TOKENS;
  const few = rows.filter((row) => row.tokensPerTask && row.tokensPerTask.input < least);
  return new Set(few.map(({ key }) => key));
}

const nameOf = (row: Row): string => row.model ?? row.name;

interface Listings {
  name: string;
  prices: ListedPrice[];
}

function whyAbsent(row: Row, list: Listings, index: ModelIndex): PassedOver {
  const own = index.modelOf(nameOf(row));
  const others = index
    .doubts()
    .flatMap(({ a, b }) => (index.modelOf(a) === own ? [b] : index.modelOf(b) === own ? [a] : []))
    .flatMap((name) => index.modelOf(name).names);
  const near = list.prices.filter(({ model, rates }) => rates && others.includes(model));
  return near.length > 0
    ? {
        reason: 'nearNameOnly',
        figures: { list: list.name, models: [...new Set(near.map(({ model }) => model))] },
      }
    : { reason: 'notListed', figures: { list: list.name } };
}

/** What a run sends afresh is written to the cache, which some makers charge more for. */
function withCaching(
  row: Row,
  offer: ListedPrice & Rates,
  list: Listings,
): (ListedPrice & Rates) | PassedOver {
  if (!row.tokensPerTask?.cached) return offer;
  if (!offer.cache) return { reason: 'noCachePrice', figures: { list: list.name } };
  const [cached, write] = offer.cache;
  return { ...offer, input: Math.max(offer.input, write), cached };
}

/** The price on which a model's listings agree: its maker's, where there are any. */
export function agreedOffer(keys: readonly ListedPrice[], list: string): (ListedPrice & Rates) | PassedOver {
  const known = keys.flatMap((each) => (each.rates ? [{ ...each, ...each.rates }] : []));
  const makers = known.filter(({ byMaker }) => byMaker);
  const offers = makers.length > 0 ? makers : known;
  const [first] = offers.sort(byShortestKey);
  if (!first) return { reason: 'listedWithoutPrice', figures: { list } };
  if (offers.every(({ input, output }) => input === first.input && output === first.output)) return first;
  return {
    reason: 'listingsDisagree',
    figures: { list, listings: offers.length, byMaker: makers.length > 0 },
  };
}

/** The one price for a row, or the reason why there is none. */
function priceFor(
  row: Row,
  undercounts: boolean,
  list: Listings,
  index: ModelIndex,
): (ListedPrice & Rates) | PassedOver {
  if (pairsTwoModels(row)) return { reason: 'twoModels', figures: {} };
  if (undercounts) return { reason: 'undercounted', figures: {} };
  const names = new Set(index.modelOf(nameOf(row)).names);
  const effort = effortOf(row.name, row.effort);
  // A key that names an effort, such as "-thinking", is sold apart and prices only rows at that effort.
  const keys = list.prices.filter(
    ({ model }) => names.has(model) && [null, effort].includes(effortOf(model, null)),
  );
  if (keys.length === 0) return whyAbsent(row, list, index);
  const offer = agreedOffer(keys, list.name);
  return 'reason' in offer ? offer : withCaching(row, offer, list);
}

/** The one price of a model that is on no board, by the same rules as a row's. */
export function listedPriceOf(model: string, list: Listings): (ListedPrice & Rates) | null {
  const listed = list.prices.map((each) => each.model);
  const index = indexModels(namesNear([model], listed, NO_LINEUP), [], NO_LINEUP);
  const found = priceFor({ ...BLANK_ROW, key: model, name: model }, false, list, index);
  return 'reason' in found ? null : found;
}

/** The report's price list, and what the user said about names. */
export interface Pricing {
  list: KeptPriceList;
  names: NameChoices;
}

function match(rows: readonly Row[], { list: kept, names }: Pricing): MatchedPrices {
  const prices: MatchedPrices = { used: [], passedOver: [] };
  const counted = withUsableTokens(rows);
  const usable = new Set(counted);
  for (const { key } of rows.filter((row) => hasTokens(row) && !usable.has(row)))
    prices.passedOver.push({ row: key, finding: { reason: 'cachedNotCounted', figures: {} } });
  if (counted.length === 0) return prices;
  const list = { name: kept.name, prices: listingsOf(kept) };
  const index = indexModels(
    [...new Set([...counted.map(nameOf), ...list.prices.map(({ model }) => model)])],
    [],
    names,
  );
  const few = rowsWithIncompleteTokens(rows);
  for (const row of counted) {
    const found = priceFor(row, few.has(row.key), list, index);
    if ('reason' in found) prices.passedOver.push({ row: row.key, finding: found });
    else {
      const { input, output, cached, key, surcharges } = found;
      prices.used.push({
        row: row.key,
        input,
        output,
        ...(cached && { cached }),
        from: { list: list.name, key, surcharges },
        date: kept.date,
      });
    }
  }
  return prices;
}

// Matching indexes every name in the list, which is too slow to repeat on each edit.
const matched = new WeakMap<readonly Row[], { pricing: Pricing; prices: MatchedPrices }>();

function ratesOn({ board, prices }: BoardEntry, pricing: Pricing | null): MatchedPrices {
  if (!pricing) return { used: prices.used, passedOver: [] };
  const known = matched.get(board.rows);
  const listed = known?.pricing === pricing ? known.prices : match(board.rows, pricing);
  matched.set(board.rows, { pricing, prices: listed });
  const settled = new Set([...prices.used.map(({ row }) => row), ...(prices.restored ?? [])]);
  const isOpen = ({ row }: { row: string }) => !settled.has(row);
  return {
    used: [...prices.used, ...listed.used.filter(isOpen)],
    passedOver: listed.passedOver.filter(isOpen),
  };
}

/** The price change that the user gave for a row's model. */
export type Scaling = (row: Row) => PriceFactor | undefined;

// While it is the same object, the board need not be priced again.
const rated = new WeakMap<BoardEntry, { pricing: Pricing | null; rates: MatchedPrices }>();

/** Each row's price as things stand: a typed one, or else the list's, or else its model's factor. */
export function pricesOn(
  entry: BoardEntry,
  { pricing, scaling }: { pricing: Pricing | null; scaling: Scaling | null },
): MatchedPrices {
  const known = rated.get(entry);
  const rates = known?.pricing === pricing ? known.rates : ratesOn(entry, pricing);
  rated.set(entry, { pricing, rates });
  if (!scaling) return rates;
  const factors = entry.board.rows.flatMap((row) => {
    const change = scaling(row);
    return change ? [[row.key, change] as const] : [];
  });
  return { ...rates, factors: new Map(factors) };
}

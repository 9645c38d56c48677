import { formatCount, formatDay, formatDollars, listOf, plural, sentences } from '../base';
import type { PassedOverFigures } from '../findings/cost';
import { pricesOn, rowsWithIncompleteTokens } from '../method/prices/price-match';
import type { Context } from '../method/rule/context';
import type { Row } from '../model/board';
import type { BoardEntry } from '../model/board-entry';
import {
  hasTokens,
  type Repriced,
  repricedOf,
  type RowPrice,
  type RowPrices,
  scaledOf,
  Surcharge,
} from '../model/prices';
import { displayName } from '../names';
import { wordedBy } from './wording';

/** "$1.25", "$0.037": a rate is never rounded to cents. */
const formatRate = (rate: number): string =>
  Number(rate.toFixed(2)) === rate ? formatDollars(rate) : `$${String(rate)}`;

const originOf = ({ from, date }: RowPrice): string =>
  from ? `${from.list}’s prices as read on ${formatDay(date)}` : `prices typed on ${formatDay(date)}`;

export const sourceOf = ({ from, date }: RowPrice): string =>
  from ? `${from.list}, ${from.key}, read ${formatDay(date)}` : `typed ${formatDay(date)}`;

const anyCached = (repriced: readonly Repriced[]) => repriced.some(({ row }) => row.tokensPerTask?.cached);

const namesOf = (repriced: readonly Repriced[]) =>
  listOf(
    repriced.map(({ row }) => row.name),
    4,
  );

/** Which prices were used, of what date and on how many rows. */
function repricingOf(rows: readonly Row[], prices: RowPrices): string | null {
  const repriced = repricedOf(rows, prices);
  if (repriced.length === 0) return null;
  const origins = repriced.map(({ price }) => originOf(price));
  const distinct = [...new Set(origins)];
  const counted = distinct.map((origin) =>
    distinct.length > 1
      ? `${origin} (${plural(origins.filter((each) => each === origin).length, 'row')})`
      : origin,
  );
  const rest = rows.length - repriced.length - scaledOf(rows, prices).length;
  const few = rowsWithIncompleteTokens(rows);
  const low = repriced.filter(({ row }) => few.has(row.key));
  return [
    `The cost of ${formatCount(repriced.length)} of ${plural(rows.length, 'row')} is worked out from token counts at ${listOf(counted)}, ${anyCached(repriced) ? 'with cached input at its own price' : 'with no discount for caching'}`,
    rest > 0 ? `; the other ${rest === 1 ? 'stays' : `${formatCount(rest)} stay`} as published.` : '.',
    low.length > 0
      ? ` The token counts of ${namesOf(low)} look incomplete, so that cost is probably too low.`
      : '',
  ].join('');
}

function scalingOf(rows: readonly Row[], prices: RowPrices): string | false {
  const changes = new Set(
    scaledOf(rows, prices).map(({ model, factor }) => `${displayName(model)} ×${factor}`),
  );
  return (
    changes.size > 0 &&
    `Published costs are scaled by hand for a price change: ${listOf([...changes], Infinity)}.`
  );
}

/** How the costs were changed; null where every cost is as published. */
export const pricingOf = (rows: readonly Row[], prices: RowPrices): string | null =>
  sentences(repricingOf(rows, prices), scalingOf(rows, prices)) || null;

/** Where a repriced cost may be wrong, and in which direction. */
export function priceCautions(rows: readonly Row[], prices: RowPrices): string[] {
  const repriced = repricedOf(rows, prices);
  const surcharged = Surcharge.options.flatMap((surcharge) => {
    const some = repriced.filter(({ price }) => price.from?.surcharges.includes(surcharge));
    return some.length > 0
      ? [
          `The list charges more for ${surcharge} on ${namesOf(some)}. The base price is used, so the cost may be too low.`,
        ]
      : [];
  });
  const without = rows.filter((row) => !hasTokens(row)).length;
  return [
    rows.some((row) => row.tokensPerTask?.cached)
      ? 'Cached input has its own price. The rest takes the list’s price for writing to the cache, where that is higher.'
      : 'Every input token is charged in full. A published cost may include a discount for cached input, so the same prices can give a higher cost here.',
    'Thinking counts as output where the provider reported it so. Where it did not, the repriced cost is too low.',
    ...surcharged,
    ...(without > 0
      ? [
          `${plural(without, 'row has', 'rows have')} no token counts, and can only be shown at the prices of the day it was run.`,
        ]
      : []),
  ];
}

/** Every candidate's price, so that a reader can check it. */
export function priceCustomisations(
  rows: readonly Row[],
  prices: RowPrices,
  candidates: readonly { key: string }[],
): string[] {
  const pricing = pricingOf(rows, prices);
  if (!pricing) return [];
  const keys = new Set(candidates.map(({ key }) => key));
  const each = repricedOf(rows, prices)
    .filter(({ row }) => keys.has(row.key))
    .map(
      ({ row, price }) =>
        `${row.name} ${formatRate(price.input)} and ${formatRate(price.output)}${price.cached ? `, cached input ${formatRate(price.cached)}` : ''} (${price.from?.key ?? 'typed'})`,
    );
  if (each.length === 0) return [pricing];
  return [pricing, `The prices of a million input and output tokens are: ${each.join('; ')}.`];
}

export const PAIRED = 'It pairs two models, and their tokens are not counted apart.';

export const CACHED_NOT_COUNTED =
  'An agent reads most of its input from a cache, at a fraction of the price, and this board does not say how much. At list prices the cost would be far too high.';

export const NAMES_CHANGED = 'Its names have changed since the list was read. Give the list again.';

const passedOverWords = wordedBy<PassedOverFigures>({
  twoModels: () => PAIRED,
  undercounted: () => 'Its token counts look incomplete, so a repriced cost would be too low.',
  cachedNotCounted: () => CACHED_NOT_COUNTED,
  noCachePrice: ({ list }) => `${list} gives no price for its cached input.`,
  notListed: ({ list }) => `${list} has no model by this name.`,
  nearNameOnly: ({ list, models }) => `${list} has ${listOf(models, 1)}, which may not be the same model.`,
  listedWithoutPrice: ({ list }) => `${list} lists this model without a price.`,
  listingsDisagree: ({ list, listings, byMaker }) =>
    `${list} has ${plural(listings, 'listing')} for it that disagree, and ${byMaker ? 'all are' : 'none is'} the maker’s.`,
});

/** Why each row that the list passed over stays as published. `near` are listed models that it may be. */
export const notRepricedReasons = (
  entry: BoardEntry,
  context: Context,
): { row: string; reason: string; near: string[] }[] => [
  ...entry.prices.passedOver.map((saved) => ({ ...saved, near: [] })),
  ...pricesOn(entry, context).passedOver.map(({ row, finding }) => ({
    row,
    reason: passedOverWords(finding),
    near: finding.reason === 'nearNameOnly' ? finding.figures.models : [],
  })),
];

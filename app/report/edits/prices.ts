import { InputError } from '../../core/base';
import { modelName } from '../../core/method/rule/roster';
import type { BoardEntry } from '../../core/model/board-entry';
import { entriesOf } from '../../core/model/inputs';
import { keepPriceList, listedModel, type PriceList } from '../../core/model/price-list';
import {
  hasTokens,
  NO_PRICES,
  type Prices,
  type Rates,
  withTypedPrice,
  withUsableTokens,
} from '../../core/model/prices';
import { NAMES_CHANGED } from '../../core/words/prices';
import type { Report } from '../model/report';
import { changeChoices, changeEveryBoard } from './boards';

export const PRICE_ADDRESSES: Record<PriceList['name'], string> = {
  LiteLLM: 'https://raw.githubusercontent.com/BerriAI/litellm/main/model_prices_and_context_window.json',
  OpenRouter: 'https://openrouter.ai/api/v1/models',
};

/** The boards with token counts. Those whose counts can be priced are first. */
export function repriceable(report: Report): BoardEntry[] {
  const isUsable = ({ board }: BoardEntry) => Number(withUsableTokens(board.rows).length > 0);
  return entriesOf(report)
    .filter(({ board }) => board.rows.some(hasTokens))
    .sort((a, b) => isUsable(b) - isUsable(a));
}

export const nothingToReprice = (file: string): InputError =>
  new InputError({
    file,
    problem: 'This is a price list, but no board here has token counts to reprice.',
    remedy: 'Add one that has, such as Aider polyglot, and then give the list again.',
  });

const onlyTyped = ({ used }: Prices): Prices => ({ ...NO_PRICES, used: used.filter(({ from }) => !from) });

/** Prices every board that has token counts, now or later, in place of any earlier list. Typed prices are kept. */
export const withPriceList = (report: Report, list: PriceList, date: string): Report => ({
  ...changeEveryBoard(report, ({ prices }) => ({ prices: onlyTyped(prices) })),
  priceList: keepPriceList(list, date),
});

/** Null takes the row's typed price back. */
export const typePrice = (
  report: Report,
  id: string,
  key: string,
  rates: Rates | null,
  date: string,
): Report =>
  changeChoices(report, id, ({ prices }) => ({ prices: withTypedPrice(prices, key, rates, date) }));

/** Keeps a row at its published cost, or with false, lets the list price it again. */
export const keepPublishedCost = (report: Report, id: string, key: string, keep: boolean): Report =>
  changeChoices(report, id, ({ prices }) => ({
    prices: {
      ...prices,
      used: prices.used.filter(({ row }) => row !== key),
      restored: [...(prices.restored ?? []).filter((row) => row !== key), ...(keep ? [key] : [])],
    },
  }));

/** Takes the list out of the report, and the typed prices off this board. */
export const clearPrices = (report: Report, id: string): Report => ({
  ...changeChoices(report, id, () => ({ prices: NO_PRICES })),
  priceList: null,
});

/** A version 1 report kept no list to match again, so the rows that go by these names lose the list's price. */
export const withoutSavedPrices = (report: Report, names: ReadonlySet<string>): Report =>
  changeEveryBoard(report, ({ board, prices }) => {
    const keys = new Set(board.rows.filter((row) => names.has(modelName(row))).map(({ key }) => key));
    const stale = prices.used.filter(
      ({ row, from }) => from && (keys.has(row) || names.has(listedModel(from.key))),
    );
    if (stale.length === 0) return null;
    const used = prices.used.filter((price) => !stale.includes(price));
    const passedOver = [...prices.passedOver, ...stale.map(({ row }) => ({ row, reason: NAMES_CHANGED }))];
    return { prices: { ...prices, used, passedOver } };
  });

import { useState } from 'react';
import { formatDollars } from '../../../core/base';
import { modelName } from '../../../core/method/rule/roster';
import type { Row } from '../../../core/model/board';
import type { BoardEntry } from '../../../core/model/board-entry';
import { costAt, pairsTwoModels, type Rates, type RowPrice } from '../../../core/model/prices';
import { PAIRED, sourceOf } from '../../../core/words/prices';
import { mergeNames } from '../../../report/edits/names';
import { keepPublishedCost, typePrice } from '../../../report/edits/prices';
import { LinkButton } from '../../components/Button';
import { NumberField } from '../../components/fields';
import { today } from '../../store/document';
import { store } from '../../store/store';

/** A price of zero is refused, because a cost of zero is read as unknown. */
const LEAST_RATE = 0.001;
const SIDES = ['input', 'cached', 'output'] as const;

const dollars = (cost: number | null) =>
  cost === null ? 'unknown' : cost >= 0.01 && cost < 1 ? `$${cost.toFixed(3)}` : formatDollars(cost);

interface Props {
  entry: BoardEntry;
  row: Row;
  /** Whether the table has a column for cached input. */
  withCached: boolean;
  price?: RowPrice;
  passedOver?: { reason: string; near: string[] };
}

export function PricesLine({ entry, row, withCached, price, passedOver }: Props) {
  // A row needs a price for each kind of token, so those typed first are held here until the last comes.
  const [half, setHalf] = useState<Partial<Rates>>({});
  const restored = entry.prices.restored?.includes(row.key);
  const reason = restored ? 'Kept as published.' : passedOver?.reason;
  const paired = pairsTwoModels(row);
  const isCached = !!row.tokensPerTask?.cached;
  const waiting = SIDES.some((side) => half[side]) ? `Type ${isCached ? 'all three' : 'both'} prices.` : null;
  const shown = waiting ? half : (price ?? half);
  const set = (side: keyof Rates, rate: number | null) => {
    const [input, cached, output] = SIDES.map((each) => (each === side ? (rate ?? undefined) : shown[each]));
    const rates =
      input && output && (cached || !isCached) ? { input, output, ...(cached && { cached }) } : null;
    setHalf(rates ? {} : { input, cached, output });
    if (rates ?? price) store().edit(typePrice, entry.id, row.key, rates, today());
  };
  return (
    <tr>
      <th scope="row">{row.name}</th>
      {SIDES.filter((side) => withCached || side !== 'cached').map((side) => (
        <td key={side}>
          {!paired && (isCached || side !== 'cached') && (
            <NumberField
              layout="bare"
              label={`${row.name}: dollars per million ${side} tokens`}
              min={LEAST_RATE}
              value={shown[side] ?? null}
              onChange={(rate) => set(side, rate)}
            />
          )}
        </td>
      ))}
      <td className="number">{dollars(row.costPerTask)}</td>
      <td className="number">{price && dollars(costAt(row, price))}</td>
      <td className="muted">
        {waiting ?? (price ? sourceOf(price) : paired ? PAIRED : reason)}
        {passedOver?.near.map((model) => (
          <div key={model}>
            <LinkButton
              aria-label={`${row.name} is ${model}`}
              onClick={() => store().edit(mergeNames, modelName(row), model)}
            >
              It is {model}
            </LinkButton>
          </div>
        ))}
      </td>
      <td>
        {price && (
          <LinkButton
            aria-label={`Restore ${row.name}`}
            onClick={() => store().edit(keepPublishedCost, entry.id, row.key, price.from !== null)}
          >
            Restore
          </LinkButton>
        )}
        {restored && !price && (
          <LinkButton
            aria-label={`Use the list for ${row.name}`}
            onClick={() => store().edit(keepPublishedCost, entry.id, row.key, false)}
          >
            Use the list
          </LinkButton>
        )}
      </td>
    </tr>
  );
}

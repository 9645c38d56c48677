import { plural } from '../../../core/base';
import { pricesOn } from '../../../core/method/prices/price-match';
import { contextOf } from '../../../core/method/rule/context';
import type { BoardEntry } from '../../../core/model/board-entry';
import { withHandRows } from '../../../core/model/hand-rows';
import { hasTokens, withUsableTokens } from '../../../core/model/prices';
import { CACHED_NOT_COUNTED, notRepricedReasons, priceCautions, pricingOf } from '../../../core/words/prices';
import { clearPrices } from '../../../report/edits/prices';
import { Button } from '../../components/Button';
import { HorizontalScroll } from '../../components/HorizontalScroll';
import { Bullets, Card } from '../../components/layout';
import { store, useStore } from '../../store/store';
import { PriceListButtons } from '../shared/PriceListButtons';
import { PricesLine } from './PricesLine';

export function PricesCard({ entry }: { entry: BoardEntry }) {
  const { id } = entry;
  const context = useStore((state) => contextOf(state.report));
  const prices = pricesOn(entry, context);
  const passedOver = notRepricedReasons(entry, context);
  const rows = withHandRows(entry.board.rows, entry.handRows);
  const counted = withUsableTokens(rows);
  if (!rows.some(hasTokens)) return null;
  if (counted.length === 0)
    return (
      <Card title="Prices">
        <p>This board cannot be repriced from a price list. {CACHED_NOT_COUNTED}</p>
      </Card>
    );
  const withCached = counted.some((row) => row.tokensPerTask?.cached);
  const listed = context.pricing !== null || passedOver.length > 0;
  const asPublished = listed
    ? 'No row takes a price from the list, so every cost is as published.'
    : `Costs are as published. ${plural(counted.length, 'row has', 'rows have')} token counts: take prices from a list, or type your own.`;
  return (
    <Card title="Prices">
      <p>{pricingOf(rows, prices) ?? asPublished}</p>
      {context.pricing && (
        <p className="muted">
          The list prices every board with token counts, and follows your merges and splits.
        </p>
      )}
      <div className="buttons">
        <PriceListButtons />
        {(listed || prices.used.length > 0) && (
          <Button onClick={() => store().edit(clearPrices, id)}>Go back to published costs</Button>
        )}
      </div>
      <HorizontalScroll>
        <table>
          <thead>
            <tr>
              <th scope="col">Row</th>
              <th scope="col">Input, $ per million</th>
              {withCached && <th scope="col">Cached, $ per million</th>}
              <th scope="col">Output, $ per million</th>
              <th scope="col" className="number">
                Published, per task
              </th>
              <th scope="col" className="number">
                Repriced, per task
              </th>
              <th scope="col" colSpan={2}>
                Source
              </th>
            </tr>
          </thead>
          <tbody>
            {counted.map((row) => (
              <PricesLine
                key={`${id} ${row.key}`}
                entry={entry}
                row={row}
                withCached={withCached}
                price={prices.used.find((each) => each.row === row.key)}
                passedOver={passedOver.find((each) => each.row === row.key)}
              />
            ))}
          </tbody>
        </table>
      </HorizontalScroll>
      <Bullets className="muted" items={priceCautions(rows, prices)} />
    </Card>
  );
}

import { memoizeLast } from '../../base';
import type { AnalysisInputs } from '../../model/inputs';
import { priceLookup, type PriceOf } from '../prices/price-lookup';
import { modelIndexOf } from './context';

/** A model's list price, by its label. */
export const listPricesOf = memoizeLast(
  (report: AnalysisInputs) => [report.priceList, report.listPrices, modelIndexOf(report)],
  (report): PriceOf => priceLookup(report, modelIndexOf(report)),
);

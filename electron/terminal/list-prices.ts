import type { ListPrices } from '../../app/core/model/price-list';
import { loadListPrices, pricesNotice } from '../host/library-store';
import { warn } from './terminal';
import { userFolder } from './user-folder';

/** The library's list prices, with a warning if their update cannot be read. */
export async function checkedListPrices(): Promise<ListPrices> {
  const notice = await pricesNotice(userFolder());
  if (notice) warn(notice);
  return loadListPrices(userFolder());
}

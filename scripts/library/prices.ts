import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { z } from 'zod';
import type { ListPrices } from '../../app/core/model/price-list';
import { LIST_PRICES } from './recipes';

const rate = z.coerce.number<string>();
const Line = z.object({
  maker: z.string(),
  id: z.string(),
  name: z.string(),
  input: rate.positive(),
  output: rate.positive(),
  cache_read: rate,
  cache_write: rate,
});

/** The list prices that ship, read from the folder of publishers' files. */
export async function readListPrices(data: string): Promise<ListPrices> {
  const { path, resold, ...mark } = LIST_PRICES;
  const table = Papa.parse(await readFile(join(data, path), 'utf8'), { header: true, skipEmptyLines: true });
  const lines = z
    .array(Line)
    .parse(table.data)
    .map((line) => ({ ...line, key: `${line.maker}/${line.id}` }));
  return {
    ...mark,
    listings: lines.map(({ key, input, output }) => [key, input, output, resold.test(key) ? 0 : 1]),
    caching: Object.fromEntries(
      lines
        .filter((line) => line.cache_read > 0)
        .map((line) => [line.key, [line.cache_read, line.cache_write]]),
    ),
    names: Object.fromEntries(lines.map(({ key, name }) => [key, name.replace(' (latest)', ' latest')])),
    olderDates: {},
  };
}

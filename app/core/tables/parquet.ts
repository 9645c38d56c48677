import { gunzipSync } from 'fflate';
import { decompress } from 'fzstd';
import { parquetMetadata, parquetReadObjects, type Compressors } from 'hyparquet';
import { isFields, LIMITS, orDamaged, tooLargeUnpacked, tooManyRecords } from '../base';
import type { SourceFile } from './decode';

const compressors: Compressors = {
  GZIP: (input, length) => gunzipSync(input, { out: new Uint8Array(length) }),
  ZSTD: (input, length) => decompress(input, new Uint8Array(length)),
};

/** The value as JSON would hold it. */
function plain(value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === 'number') return Number.isNaN(value) ? null : value;
  if (value instanceof Date) return value.toISOString().replace('T00:00:00.000Z', '');
  if (Array.isArray(value)) return value.map(plain);
  if (isFields(value)) for (const field of Object.keys(value)) value[field] = plain(value[field]);
  return value ?? null;
}

/** The file's rows, as records. */
export const parseParquet = ({ name, bytes }: SourceFile): Promise<unknown[]> =>
  orDamaged(name, 'parquet file', async () => {
    const file = new Uint8Array(bytes).buffer;
    const metadata = parquetMetadata(file);
    if (metadata.num_rows > LIMITS.records) throw tooManyRecords(name);
    if (metadata.row_groups.reduce((sum, group) => sum + Number(group.total_byte_size), 0) > LIMITS.fileBytes)
      throw tooLargeUnpacked(name);
    return (await parquetReadObjects({ file, metadata, compressors })).map(plain);
  });

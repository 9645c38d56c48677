import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SLICES = ['app/core', 'app/trial', 'app/report'];

/**
 * A number that changes with any source or dependency that could change a report's results.
 * It may change more often than they do: `verify` asks for it only once it has found a difference.
 */
export function methodFingerprint(root) {
  const sources = SLICES.flatMap((slice) =>
    readdirSync(join(root, slice), { recursive: true })
      .filter((file) => /(?<!\.test)\.(ts|json)$/.test(file))
      .map((file) => `${slice}/${file.replaceAll('\\', '/')}`),
  );
  const hash = createHash('sha256');
  // The method reads the library's names and prices, and its own track record.
  const assets = readdirSync(join(root, 'assets'), { recursive: true })
    .map((file) => `assets/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('.json') && !file.includes('/boards/'));
  for (const file of [...sources.sort(), ...assets.sort(), 'package-lock.json'])
    hash.update(`${file}\0${readFileSync(join(root, file), 'utf8').replaceAll('\r\n', '\n')}\0`);
  return hash.digest().readUInt32BE();
}

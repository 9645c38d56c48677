import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Keeps the tests' installs out of the user's cache folder. Gives the function that removes them. */
export default function ownCache() {
  const folder = mkdtempSync(join(tmpdir(), 'test-cache-'));
  process.env.CARRYOVER_CACHE = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}

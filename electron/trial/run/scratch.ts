import { mkdir, realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { explainWriting } from '../../host/files';
import { sha256 } from '../../host/hash';
import { endLeftovers } from '../shell/leftovers';
import { removeFolder } from '../workspace/folders';

/** Ends what runs in a folder, and removes it. */
export async function clearScratch(scratch: string): Promise<void> {
  await endLeftovers(scratch);
  await removeFolder(scratch);
}

/**
 * An empty folder for a run's copies, far from the receipts so that no agent comes across another's patch.
 * It is named after the runs folder, so that the next runner finds what a killed one left.
 */
export async function scratchFor(folder: string): Promise<string> {
  const name = `carryover-run-${sha256(await realpath(folder)).slice(0, 16)}`;
  try {
    const scratch = join(await realpath(tmpdir()), name);
    await clearScratch(scratch);
    await mkdir(scratch, { mode: 0o700 });
    return scratch;
  } catch (error) {
    throw explainWriting(error, join(tmpdir(), name));
  }
}

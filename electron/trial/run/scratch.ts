import { readdir, realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { explainWriting } from '../../host/files';
import { sha256 } from '../../host/hash';
import { newTempFolder, removeFolder } from '../disk/folders';
import { endLeftovers } from '../shell/leftovers';

/** Ends what runs in a folder, and removes it. */
export async function clearScratch(scratch: string): Promise<void> {
  await endLeftovers(scratch);
  await removeFolder(scratch);
}

/**
 * An empty folder for a run's copies, far from the receipts so that no agent comes across another's patch. It is
 * named after the runs folder, so that the runner that holds that folder knows any other of that name to be abandoned.
 */
export async function scratchFor(folder: string): Promise<string> {
  const name = `run-${sha256(await realpath(folder)).slice(0, 16)}`;
  try {
    const parent = await realpath(tmpdir());
    for (const left of await readdir(parent))
      if (left.startsWith(`carryover-${name}`)) await clearScratch(join(parent, left));
    return await newTempFolder(name);
  } catch (error) {
    throw explainWriting(error, tmpdir());
  }
}

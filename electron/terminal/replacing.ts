import { stat } from 'node:fs/promises';
import { InputError, listOf } from '../../app/core/base';
import { readFileBytes } from '../host/files';

export interface ForceFlag {
  force?: boolean;
}

/** The work in an existing file that its replacement would lack, in words. */
type Loss = (existing: Uint8Array) => string[] | Promise<string[]>;

/** Every option that writes a file asks here first. */
export async function refuseToLose(
  flag: string,
  path: string,
  loss: Loss,
  { force }: ForceFlag,
): Promise<void> {
  const stats = await stat(path).catch(() => null);
  if (force || !stats?.isFile() || stats.size === 0) return;
  const lost = await loss(await readFileBytes(path));
  if (lost.length === 0) return;
  throw new InputError({
    file: path,
    place: flag,
    problem: `That file already exists, and holds ${listOf(lost)}, which would be lost.`,
    remedy: 'Choose another name, or add --force to replace it.',
  });
}

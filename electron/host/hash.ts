import { createHash } from 'node:crypto';
import { realpath } from 'node:fs/promises';
import type { Scan } from '../../app/core/profile';
import type { SourceFile } from '../../app/core/tables';

export const sha256 = (data: Uint8Array | string): string => createHash('sha256').update(data).digest('hex');

/** The hash of the list that sha256sum would print. */
export const folderHash = (files: readonly SourceFile[]): string =>
  sha256(files.map((file) => `${sha256(file.bytes)}  ${file.name}\n`).join(''));

/** Long enough to tell a team's folders apart, and too short to single out a path. */
const PLACE_DIGITS = 6;

export const withPlace = async (scan: Scan, dir: string): Promise<Scan> => ({
  ...scan,
  place: sha256(await realpath(dir)).slice(0, PLACE_DIGITS),
});

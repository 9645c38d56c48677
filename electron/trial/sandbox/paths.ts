import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** Whether a path is the folder, or lies in it. */
export const isWithin = (path: string, folder: string): boolean =>
  join(path, '/').startsWith(join(folder, '/'));

export const isWithinAny = (path: string, folders: readonly string[]): boolean =>
  folders.some((folder) => isWithin(path, folder));

/** With "~/" spelled out. */
export const fromHome = (path: string): string =>
  path.startsWith('~/') ? join(homedir(), path.slice(2)) : path;

/** The real paths of those that exist. */
export const realPaths = (paths: readonly string[]): string[] =>
  [...new Set(paths)].flatMap((path) => {
    try {
      return realpathSync.native(path);
    } catch {
      return [];
    }
  });

/** Without those that lie in another. */
export const outermost = (paths: readonly string[]): string[] =>
  [...new Set(paths)].filter((path, _, all) => !all.some((other) => other !== path && isWithin(path, other)));

// The writable copies of installs. They pass from attempt to attempt and from task to task, reset each time.
import { realpath, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { newTempFolder, removeInBackground } from '../disk/folders';
import { onDisk, type RawPath } from '../disk/git';
import { CopyPool } from './copy-pool';
import { partsOf } from './install';
import type { Install } from './kept-installs';
import { relocate } from './relocate';

/** How many installs that no open task uses keep their copies, for the tasks to come. */
const MOST_IDLE = 2;

interface Copies {
  made: Promise<{ home: string; pool: CopyPool }>;
  tasks: number;
}

/** By the install's folder, least recently used first. */
const open = new Map<string, Copies>();

async function drop(files: string): Promise<void> {
  const copies = open.get(files);
  open.delete(files);
  const made = await copies?.made.catch(() => null);
  if (!made) return;
  await made.pool.settled();
  // Removing a gigabyte mostly waits for the disk, and the next task need not wait with it.
  await removeInBackground(made.home);
}

async function dropIdle(spared: number): Promise<void> {
  const idle = [...open].filter(([, { tasks }]) => tasks === 0).reverse();
  await Promise.all(idle.slice(spared).map(([files]) => drop(files)));
}

/** For the end of a check or a run. */
export const dropInstallCopies = (): Promise<void> => dropIdle(0);

/** An attempt may have put a link in a folder's place, and nothing outside its copy may be moved. */
async function takeBack(dir: string, path: RawPath, into: string): Promise<void> {
  const parent = dirname(path);
  const expected = parent === '.' ? Buffer.from(dir) : onDisk(dir, parent);
  if (expected.equals(await realpath(expected, 'buffer')))
    await rename(onDisk(dir, path), onDisk(into, path));
}

export interface InstallCopies {
  /** Puts a copy of the install into `dir` while work runs. */
  within: <T>(dir: string, work: () => Promise<T>) => Promise<T>;
  /** Also releases the install. */
  close: () => Promise<void>;
}

export function copiesOf(install: Install): InstallCopies {
  const { files, trace, madeIn } = install;
  const parts = partsOf(install);
  if (parts.length === 0) return { within: (_, work) => work(), close: install.release };
  const copies = open.get(files) ?? {
    made: newTempFolder('installed').then((home) => ({ home, pool: new CopyPool(files, home) })),
    tasks: 0,
  };
  // Each use below reports a failure.
  copies.made.catch(() => null);
  copies.tasks += 1;
  open.delete(files);
  open.set(files, copies);

  return {
    within: async (dir, work) =>
      (await copies.made).pool.lend(async (copy) => {
        try {
          for (const path of parts) await rename(onDisk(copy, path), onDisk(dir, path));
          await relocate(dir, trace.withOwnPath, madeIn, dirname(dir));
          return await work();
        } finally {
          for (const path of parts) await takeBack(dir, path, copy).catch(() => null);
        }
      }),
    close: async () => {
      // A reset reads the install.
      await (await copies.made.catch(() => null))?.pool.settled();
      copies.tasks -= 1;
      await (trace.isWorthKeeping ? dropIdle(MOST_IDLE) : drop(files));
      await install.release();
    },
  };
}

// The installs in the user's cache folder. Several Carryovers may use it at once.
import { mkdir, readdir, readFile, rename, rm, rmdir, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../../app/core/base';
import {
  installsFolder,
  isAbandoned,
  moveFolder,
  newTempFolder,
  randomName,
  removeFolder,
} from '../disk/folders';

const GB = 1e9;
const USUAL_LIMIT = 20 * GB;

const Paths = z.array(z.string());
const InstallRecord = z.object({
  trace: z.object({
    read: Paths.nullable(),
    copied: Paths,
    added: Paths,
    changed: Paths,
    gone: Paths,
    withOwnPath: Paths,
    bytes: z.number(),
    isWorthKeeping: z.boolean(),
  }),
  inputs: z.string(),
  /** The parent of the folder where the setup ran, and the date that the source had there. */
  madeIn: z.string(),
  sourceTime: z.number(),
});
export type InstallRecord = z.infer<typeof InstallRecord>;

export interface Install extends InstallRecord {
  /** Holds what the setup made, each at its path in a copy. Nothing writes to it. */
  files: string;
  release: () => Promise<void>;
}

function installsLimit(): number {
  const given = process.env.CARRYOVER_INSTALLS_GB?.trim();
  if (!given) return USUAL_LIMIT;
  if (Number.isFinite(Number(given)) && Number(given) >= 0) return Number(given) * GB;
  throw new InputError({
    file: 'CARRYOVER_INSTALLS_GB',
    problem: `“${given}” is not a number of gigabytes.`,
    remedy: 'Set it to a number such as 20, or unset it.',
  });
}

const NAME = /^[0-9a-f]{24}-[0-9a-f]{16}$/;
const RECORD = 'install.json';
/** Holds a mark for each user. Only an empty folder can be removed, so no install goes while it is in use. */
const USERS = 'users';
/** Nothing tells whether a process in another container still runs, so its mark lasts this long. */
const MARK_LASTS_MS = 7 * 86_400_000;

const namesIn = (folder: string) => readdir(folder).catch((): string[] => []);

async function entryAt(folder: string) {
  try {
    const file = join(folder, RECORD);
    const record = InstallRecord.parse(JSON.parse(await readFile(file, 'utf8')));
    return { folder, record, used: (await stat(file)).mtimeMs };
  } catch {
    return { folder, record: null, used: 0 };
  }
}

/** Least recently used first. */
async function entries(family = '') {
  const home = installsFolder();
  const names = (await namesIn(home)).filter((name) => NAME.test(name) && name.startsWith(family));
  return (await Promise.all(names.map((name) => entryAt(join(home, name))))).sort((a, b) => a.used - b.used);
}

async function removeUnused(folder: string): Promise<boolean> {
  const users = join(folder, USERS);
  for (const name of await namesIn(users)) {
    const since = await stat(join(users, name)).catch(() => null);
    if (isAbandoned(name) || Date.now() - (since?.mtimeMs ?? 0) > MARK_LASTS_MS)
      await rm(join(users, name), { recursive: true, force: true });
  }
  await rmdir(users).catch(() => null);
  if (await stat(users).catch(() => null)) return false;
  await rm(join(folder, RECORD), { force: true });
  await removeFolder(folder);
  return true;
}

/** Removes installs that nobody uses, least recently used first, until the rest fit. */
async function trimTo(limit: number): Promise<void> {
  const home = installsFolder();
  for (const name of (await namesIn(home)).filter(isAbandoned)) await removeFolder(join(home, name));
  const all = await entries();
  let bytes = all.reduce((total, { record }) => total + (record?.trace.bytes ?? 0), 0);
  for (const { folder, record } of all)
    if ((!record || limit === 0 || bytes > limit) && (await removeUnused(folder)))
      bytes -= record?.trace.bytes ?? 0;
}

/** A cache that cannot be tidied must not stop a trial. */
const trim = () => trimTo(installsLimit()).catch(() => undefined);

function held(folder: string, record: InstallRecord, mark: string): Install {
  const release = async () => {
    await rm(join(folder, USERS, mark), { recursive: true, force: true });
    await trim();
  };
  return { ...record, files: join(folder, 'files'), release };
}

const markUse = async (folder: string) =>
  (await newTempFolder('user', join(folder, USERS))).split('/').at(-1) ?? '';

/** The kept install that fits, which stays until it is released. */
export async function findInstall(
  family: string,
  fits: (record: InstallRecord) => boolean,
): Promise<Install | null> {
  for (const { folder, record } of (await entries(family)).reverse()) {
    const mark = record && fits(record) ? await markUse(folder).catch(() => null) : null;
    if (!record || mark === null) continue;
    await utimes(join(folder, RECORD), new Date(), new Date());
    return held(folder, record, mark);
  }
  return null;
}

/** Moves `files` into the cache. Gives null, and leaves them, if the cache cannot take them. */
export async function keepInstall(
  family: string,
  record: InstallRecord,
  files: string,
): Promise<Install | null> {
  const home = installsFolder();
  if (record.trace.bytes >= installsLimit()) return null;
  const draft = await mkdir(home, { recursive: true, mode: 0o700 })
    .then(() => newTempFolder('install', home))
    .catch(() => null);
  if (!draft) return null;
  let mark: string;
  try {
    await mkdir(join(draft, USERS));
    mark = await markUse(draft);
    await writeFile(join(draft, RECORD), JSON.stringify(record));
    await moveFolder(files, join(draft, 'files'));
  } catch {
    await removeFolder(draft);
    return null;
  }
  const folder = join(home, `${family}-${randomName()}`);
  await rename(draft, folder);
  await trim();
  return held(folder, record, mark);
}

export async function keptInstalls() {
  const sizes = (await entries()).flatMap(({ record }) => record?.trace.bytes ?? []);
  const bytes = sizes.reduce((total, size) => total + size, 0);
  return { folder: installsFolder(), count: sizes.length, bytes, limit: installsLimit() };
}

/** Removes all but those in use. */
export const clearInstalls = (): Promise<void> => trimTo(0);

// Runs a task's setup, unless a kept install is what it would make.
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { randomName, removeFolder } from '../disk/folders';
import { onDisk, rawOf, type RawPath } from '../disk/git';
import { copyEntry } from './copy-pool';
import { installKey, type InstallKey, type Setup, type Source } from './install-key';
import { findInstall, type Install, keepInstall } from './kept-installs';
import { watchReleases } from './later-releases';
import { setTimes, traceSetup } from './setup-trace';

/** Caches that go by the second must see a patched file as newer. */
export const earlier = (): number => Date.now() - 10_000;

/** What an install puts into a copy, with no closing slashes. */
export const partsOf = ({ trace }: Pick<Install, 'trace'>): RawPath[] =>
  [...trace.added, ...trace.changed].map((path) => path.replace(/\/$/, ''));

interface Installing {
  setup: Setup;
  source: Source;
  /** The task's own folder, for an install that is not kept. */
  root: string;
  /** Throws if the setup fails. */
  run: () => Promise<void>;
  signal: AbortSignal;
}

async function makeInstall({ source: { dir, paths }, root, run, signal }: Installing, key: InstallKey) {
  const sourceTime = earlier();
  const removeReleases = watchReleases(dir);
  const trace = await traceSetup({ dir, paths, time: sourceTime, run, tidy: removeReleases, signal });
  const files = join(root, randomName());
  await mkdir(files);
  for (const path of partsOf({ trace })) {
    await mkdir(onDisk(files, dirname(path)), { recursive: true });
    await rename(onDisk(dir, path), onDisk(files, path));
  }
  const record = { trace, inputs: key.inputsOf(trace), madeIn: dirname(dir), sourceTime };
  const kept = trace.isWorthKeeping ? await keepInstall(key.family, record, files) : null;
  if (kept) await removeFolder(files);
  return kept ?? { ...record, files, release: () => Promise.resolve() };
}

/** The first setup of each family. Tasks that come while it runs wait, since its install will likely do for them. */
const firsts = new Map<string, Promise<unknown>>();

async function findOrMake(installing: Installing): Promise<Install> {
  const key = await installKey(installing.setup, installing.source);
  const obtain = async () => {
    const found = await findInstall(key.family, ({ trace, inputs }) => key.inputsOf(trace) === inputs);
    if (!found) return makeInstall(installing, key);
    // Build tools must see the source as no newer than what was made from it.
    setTimes(installing.source.dir, installing.source.paths, found.sourceTime);
    return found;
  };
  const first = firsts.get(key.family);
  if (first) return first.then(obtain, obtain);
  const own = obtain().finally(() => firsts.delete(key.family));
  firsts.set(key.family, own);
  return own;
}

/** Leaves the source's files as the setup would. What it would add to them is in the install. */
export async function installFor(installing: Installing): Promise<Install> {
  const install = await findOrMake(installing);
  const { dir } = installing.source;
  const { gone, changed } = install.trace;
  try {
    for (const path of [...gone, ...changed])
      await rm(onDisk(dir, path.replace(/\/$/, '')), { recursive: true, force: true }).catch(() => null);
    for (const path of changed) await copyEntry(`${rawOf(install.files)}/${path}`, `${rawOf(dir)}/${path}`);
    return install;
  } catch (error) {
    await install.release();
    throw error;
  }
}

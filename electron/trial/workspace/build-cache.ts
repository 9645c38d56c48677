// Each task grades with a build cache of its own, so no patch's writes reach another task. From an empty one, Go
// would compile its standard library and the project's modules again for every task.
import { join } from 'node:path';
import { copyFolder, newTempFolder, removeFolder } from '../disk/folders';

/** By repository: the folder of the cache that its first task's base commit left. */
const warm = new Map<string, Promise<string>>();

const cacheIn = (home: string) => join(home, 'cache');

/** Makes `cache` a copy of the repository's warm one. `fill` builds that, once, from code with no patch in it. */
export async function startWarm(
  cache: string,
  repository: string,
  fill: (cache: string) => Promise<unknown>,
): Promise<void> {
  const make = async () => {
    const home = await newTempFolder('build');
    await fill(cacheIn(home)).catch(() => null);
    return home;
  };
  const home = warm.get(repository) ?? make();
  warm.set(repository, home);
  // A cold cache only costs time.
  await home.then((made) => copyFolder(cacheIn(made), cache)).catch(() => removeFolder(cache));
}

/** Call it when a check or a run is over. */
export async function dropBuildCaches(): Promise<void> {
  const homes = [...warm.values()];
  warm.clear();
  await Promise.allSettled(homes.map(async (home) => removeFolder(await home)));
}

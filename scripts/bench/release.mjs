// The release that the clicks and the check of tasks are compared with.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { cache, root } from '../lib/paths.mjs';
import { run, SetupError } from '../lib/run.mjs';

export const RELEASE = 'f8984f2';

const isBuilt = (folder) => existsSync(join(folder, 'dist', 'ui', 'index.html'));

/** The folder gets its name only at the end, so a build that was cut short is never used. */
function build(folder) {
  console.log(`Building ${RELEASE} in ${folder}, once...`);
  const draft = `${folder}.partial`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  const there = { cwd: draft, env: { ...process.env, CARRYOVER_DIST: '' } };
  const failed =
    run(['git', 'archive', '--output', join(draft, 'source.tar'), RELEASE]) ||
    run(['tar', '-xf', 'source.tar'], there) ||
    run(['npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error'], {
      ...there,
      shell: true,
    }) ||
    run([process.execPath, 'scripts/build.mjs'], there);
  if (failed)
    throw new SetupError(
      `${RELEASE} could not be built. Fix what is reported above, or name a built checkout in CARRYOVER_BENCH_RELEASE.`,
    );
  rmSync(folder, { recursive: true, force: true });
  renameSync(draft, folder);
}

/** A built checkout of the release, with its packages. Undefined where the clone's history does not reach it. */
export function findRelease() {
  const named = process.env.CARRYOVER_BENCH_RELEASE;
  if (named) {
    if (isBuilt(named)) return resolve(named);
    throw new SetupError(
      `CARRYOVER_BENCH_RELEASE names ${named}, which holds no build. Run "npm run build" there.`,
    );
  }
  const folder = join(cache, `release-${RELEASE}`);
  if (isBuilt(folder)) return folder;
  if (spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`], { cwd: root }).status !== 0)
    return undefined;
  build(folder);
  return folder;
}

// The runner's own costs, with an agent and a grader that do nothing.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeTempFolders, tempFolder } from '../../testing/git-repo';
import { attemptTimes, repository, run } from './idle-trial';
import { type Figure, median, ratio, timeCommand } from './measure';
import ownCache from '../../testing/own-cache';

const [FEW, MANY] = [4, 40];
const INSTALLED_FILES = 40_000;
const TASKS = 40;
const TIMED_ATTEMPTS = 10;
const PAUSE_MS = 200;

/** Files may vanish while du counts them, which it reports and passes over. */
const megabytesIn = (folder: string) =>
  parseInt(execFileSync('sh', ['-c', 'du -sk "$0" 2>/dev/null; true', folder], { encoding: 'utf8' })) / 1024;

async function peakDisk(repo, attempts: number) {
  const { TMPDIR } = process.env;
  const folder = tempFolder('disk');
  let peak = 0;
  process.env.TMPDIR = folder;
  // Counting holds up the runner, which gets its turn before the next count.
  const watch = setTimeout(() => {
    peak = Math.max(peak, megabytesIn(folder));
    setImmediate(() => watch.refresh());
  }, PAUSE_MS);
  try {
    await run(repo, attempts);
  } finally {
    clearTimeout(watch);
    if (TMPDIR) process.env.TMPDIR = TMPDIR;
    else delete process.env.TMPDIR;
  }
  return peak;
}

/** Packages of twenty files of 2 kB, in two folders each. */
function packages(): string {
  const top = tempFolder('packages');
  for (let at = 0; at < INSTALLED_FILES; at++) {
    const folder = join(top, `package-${String(Math.floor(at / 20))}`, at % 20 < 5 ? '' : 'lib');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${String(at)}.js`), 'exports.value = 1;\n'.repeat(100));
  }
  return top;
}

export default async function measure(): Promise<Figure[]> {
  const removeCache = ownCache();
  try {
    const [installed, scratch] = [packages(), tempFolder('scratch')];
    const setupNoting = (log: string) =>
      `cat deps.lock && cp -R '${installed}' node_modules && echo >> '${join(scratch, log)}'`;
    const repo = repository({ setup: setupNoting('one') });
    const twoCopies = `for copy in 1 2; do cp -a "$0" "$2"; cp -a "$1" "$2/node_modules"; rm -rf "$2"; done`;
    const plainCopies = () =>
      timeCommand('sh', ['-c', twoCopies, repo.dir, installed, join(scratch, 'copy')]);
    // Before and after, so that a drift in the machine's load falls on both sides.
    const [before, attempts, after] = [
      plainCopies(),
      await attemptTimes(repo, TIMED_ATTEMPTS),
      plainCopies(),
    ];

    await run(repository({ files: 60, tasks: TASKS, setup: setupNoting('many') }), 2);
    const installs = readFileSync(join(scratch, 'many'), 'utf8').length;

    const bare = repository();
    const disk: [number, number] = [await peakDisk(bare, MANY), await peakDisk(bare, FEW)];
    return [
      ratio(
        'A sealed attempt against two plain copies, made and removed',
        [median(attempts), median([before, after])],
        0.25,
      ),
      ratio(`Installs for ${String(TASKS)} tasks, against their lock files`, [installs, 1], 1, 'in all'),
      ratio(`Peak disk use of ${String(MANY)} attempts against ${String(FEW)}`, disk, 1.25, 'MB'),
    ];
  } finally {
    removeCache();
    removeTempFolders();
  }
}

// Checking ten tasks of a real repository, against the release. Both install its packages, so it needs the network.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { guessCommands } from '../../electron/trial/tasks/guess';
import { removeTempFolders, tempFolder } from '../../testing/git-repo';
import { cliPath, type Figure, ratio, timeCommand } from './measure';
import { findRelease, RELEASE } from './release.mjs';

/** With the two that are drawn for tuning, ten. */
const HELD_OUT = 8;
const LIMIT = 0.2;

/** Writes a command's seconds, and those of the processor. A sandbox leaves its children to whoever adopts them. */
const TIMER = `import ctypes, os, subprocess, sys, time
if sys.platform == "linux": ctypes.CDLL(None).prctl(36, 1)  # PR_SET_CHILD_SUBREAPER
start = time.monotonic()
status = subprocess.run(sys.argv[2:]).returncode
seconds = time.monotonic() - start
try:
    while True: os.wait()
except ChildProcessError:
    print(seconds, os.times().children_user + os.times().children_system, file=open(sys.argv[1], "w"), flush=True)
sys.exit(status)`;

/** Each build starts with no kept install and with empty package caches. */
function timeCheck(cli: string, draft: string, repo: string, flags: string[]) {
  const folder = tempFolder('check');
  const [times, checked] = [join(folder, 'times'), join(folder, 'checked.json')];
  const caches = ['CARRYOVER_CACHE', 'npm_config_cache', 'BUN_INSTALL_CACHE_DIR', 'YARN_CACHE_FOLDER'];
  const env = { ...process.env, ...Object.fromEntries(caches.map((name) => [name, join(folder, name)])) };
  const check = [cli, 'trial', 'check', draft, '--repo', repo, '--out', checked, '--yes', ...flags];
  timeCommand('python3', ['-c', TIMER, times, process.execPath, ...check], {
    env,
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  const [seconds, processor] = readFileSync(times, 'utf8').split(' ').map(Number);
  return { seconds, processor };
}

export default async function measure(): Promise<Figure[]> {
  const { CARRYOVER_BENCH_TASKS } = process.env;
  const release = CARRYOVER_BENCH_TASKS && findRelease();
  if (!release) {
    console.log(
      `  Not measured. It needs ${RELEASE} in this clone, and a repository in CARRYOVER_BENCH_TASKS.`,
    );
    return [];
  }
  const repo = resolve(CARRYOVER_BENCH_TASKS);
  const releasedCli = join(release, 'dist/cli/carryover.js');
  try {
    // The release draws the tasks, since only its drafts open in both. Each runs the commands that it guesses.
    const draft = join(tempFolder('draft'), 'draft.json');
    timeCommand(process.execPath, [
      ...[releasedCli, 'trial', 'plan', '--repo', repo, '--tasks', String(HELD_OUT), '--out', draft],
      ...['--baseline', 'A', '--challenger', 'B', '--agent-command', 'A=true', '--agent-command', 'B=:'],
    ]);
    const { setup, grading } = await guessCommands(repo);
    const now = timeCheck(cliPath, draft, repo, ['--setup', setup, '--grading', grading, '--accept-flagged']);
    const released = timeCheck(releasedCli, draft, repo, []);
    const figure = ratio(
      `Checking ten tasks, against ${RELEASE}`,
      [now.seconds, released.seconds],
      LIMIT,
      's',
    );
    const processor = (now.processor / released.processor).toFixed(2);
    return [{ ...figure, detail: `${figure.detail}; ${processor}× in processor time` }];
  } finally {
    removeTempFolders();
  }
}

// Every command carries a variable that its children inherit, so they are found wherever they have moved.
import { type ChildProcess, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { endProcesses, GRACE_SECONDS } from './processes';

const PREFIX = 'CARRYOVER_MARK_';
const OF_THIS_RUNNER = `${PREFIX}${randomBytes(8).toString('hex')}_`;

/** A path with no spaces in it, that starts the same as every path under it. */
const encodePath = (mark: string) => `${encodeURI(resolve(mark))}/`;

const LIST_MARKED =
  process.platform === 'linux'
    ? 'grep -ls "$1" /proc/[0-9]*/environ | cut -d/ -f3'
    : `ps axeww -o pid=,command= | grep "$1[0-9]" | awk '{ print $1 }'`;

/** A watchdog that ends the marked processes when its input closes, which happens even if the runner is killed. */
const GUARD = `
  read -r _
  marked() { ${LIST_MARKED}; }
  first=$(marked "$1")
  [ -n "$first" ] || exit
  for pid in $first; do kill -s TERM -- "-$pid" || kill -s TERM "$pid"; done
  sleep ${GRACE_SECONDS}
  for pid in $first; do kill -s KILL -- "-$pid"; done
  for pid in $(marked "$1"); do kill -s KILL -- "-$pid" "$pid"; done`;

let guard: ChildProcess | undefined;
let commands = 0;

function startGuard(): ChildProcess {
  const started = spawn('/bin/sh', ['-c', GUARD, 'carryover-guard', OF_THIS_RUNNER], {
    cwd: '/',
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const forget = () => (guard = undefined);
  started.once('error', forget).once('exit', forget).unref();
  return started;
}

/** The variable for one command. Whatever carries it is ended when this runner ends. */
export function newMark(mark: string): { name: string; value: string } {
  guard ??= startGuard();
  return { name: `${OF_THIS_RUNNER}${++commands}`, value: encodePath(mark) };
}

/** Ends every command, of any runner, whose mark is this folder or lies under it. */
export async function endLeftovers(mark: string): Promise<void> {
  if (process.platform === 'win32') return;
  const marks = new RegExp(`${PREFIX}\\w+=([^\\0 ]*)`, 'g');
  await endProcesses(({ environment }) =>
    [...environment.matchAll(marks)].some(([, value]) => value?.startsWith(encodePath(mark))),
  );
}

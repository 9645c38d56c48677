import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Process {
  pid: number;
  parent: number;
  group: number;
  /** Its variables as text. Empty for another user's process. */
  environment: string;
}

/** A process may end at any moment, or be another user's. */
function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** Whether a process dropped its variables, and works in this folder. Only Linux tells. */
export function isStrayIn(folder: string, { pid, environment }: Process): boolean {
  if (environment.includes('HOME=')) return false;
  try {
    return `${readlinkSync(`/proc/${pid}/cwd`)}/`.startsWith(`${folder}/`);
  } catch {
    return false;
  }
}

function fromProc(): Process[] {
  return readdirSync('/proc').flatMap((pid) => {
    const stat = /^\d/.test(pid) ? readProc(pid, 'stat') : '';
    // The program's name comes first, in brackets, and may hold anything.
    const [state, parent, group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ', 3);
    if (!state || state === 'Z') return [];
    return { pid: +pid, parent: Number(parent), group: Number(group), environment: readProc(pid, 'environ') };
  });
}

function fromPs(): Process[] {
  const columns = 'pid=,ppid=,pgid=,stat=,command=';
  const listed = execFileSync('/bin/ps', ['axeww', '-o', columns], { encoding: 'utf8', maxBuffer: Infinity });
  return [...listed.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]\S* (.*)$/gm)].map(
    ([, pid, parent, group, environment = '']) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      environment,
    }),
  );
}

const listProcesses = process.platform === 'linux' ? fromProc : fromPs;

/** How long a process has between SIGTERM and SIGKILL. A container's client needs it to stop its container. */
export const GRACE_SECONDS = 3;

function send(pid: number, signal: NodeJS.Signals) {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already, or belongs to another user.
  }
}

/** Ends the chosen processes and all that descend from them, and waits until they are gone. */
export async function endProcesses(isChosen: (process: Process) => boolean): Promise<void> {
  // Remembered, since a child cannot be traced once its parent has ended.
  let known = new Set<number>();
  const started = performance.now();
  for (let pause = 1; ; pause = Math.min(2 * pause, 200)) {
    const all = listProcesses().filter(({ pid }) => pid !== process.pid);
    const found = new Set(all.filter((one) => known.has(one.pid) || isChosen(one)).map(({ pid }) => pid));
    for (const pid of found)
      for (const one of all) if (one.parent === pid || one.group === pid) found.add(one.pid);
    const seconds = (performance.now() - started) / 1000;
    // What outlives SIGKILL is another user's, or stuck in the kernel.
    if (found.size === 0 || seconds > 5 * GRACE_SECONDS) return;
    for (const pid of found) {
      if (seconds > GRACE_SECONDS) send(pid, 'SIGKILL');
      else if (!known.has(pid)) send(pid, 'SIGTERM');
    }
    known = found;
    await sleep(pause);
  }
}

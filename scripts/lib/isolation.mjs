// The app can start coding agents, which would use the machine's logins and its bill. Its tests get neither.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { run } from './run.mjs';

const KEPT = /^(?:CI|CARRYOVER_(?:DATA|DIST|REQUIRE_ALL)|(?:WAYLAND_)?DISPLAY|XAUTHORITY|LD_LIBRARY_PATH)$/;

/** The command in a network namespace with loopback alone. Only root can make one without a user namespace. */
const cutOff = (command) => [
  'unshare',
  process.getuid?.() === 0 ? '-n' : '-rn',
  ...['sh', '-c', 'PATH="$PATH:/sbin" ip link set lo up && exec "$@"', 'sh'],
  ...command,
];

export function canIsolate() {
  const [program, ...args] = cutOff(['true']);
  return process.platform === 'linux' && spawnSync(program, args).status === 0;
}

/** They answer as the shell does for a missing program, and so hide any agent that the machine has. */
function standIns(folder) {
  mkdirSync(folder);
  for (const name of ['claude', 'codex', 'opencode', 'gemini', 'copilot'])
    writeFileSync(join(folder, name), '#!/bin/sh\nexit 127\n', { mode: 0o755 });
  return folder;
}

/** Runs a command with an empty environment, a fresh HOME and TMPDIR and, where the machine allows it, no network. */
export function runIsolated(command, { env = {}, ...options } = {}) {
  // No trial runs on Windows, so no agent starts there.
  if (process.platform === 'win32') return run(command, { ...options, env: { ...process.env, ...env } });
  const home = mkdtempSync(join(tmpdir(), 'carryover-home-'));
  // Agents keep folders of a fixed name there, which another user's run would leave unwritable.
  // Unix sockets live there too, and their whole path must fit in about 100 bytes.
  const temporary = mkdtempSync('/tmp/co-');
  try {
    return run(canIsolate() ? cutOff(command) : command, {
      ...options,
      env: {
        ...(process.env.DISPLAY && { XAUTHORITY: join(homedir(), '.Xauthority') }),
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => KEPT.test(name))),
        PATH: [standIns(join(home, 'stand-ins')), process.env.PATH].join(delimiter),
        HOME: home,
        TMPDIR: temporary,
        LANG: 'C.UTF-8',
        ...env,
      },
    });
  } finally {
    for (const folder of [home, temporary]) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

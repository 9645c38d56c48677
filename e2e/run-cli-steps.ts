// A trial in the terminal, from a repository to a runs folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { cliPath } from '../scripts/lib/paths.mjs';
import { runCli } from './app';

/** Like runCli, but the test goes on meanwhile: it may serve the command, or kill it. */
export function startCli(args: string[], env = {}) {
  const child = spawn(process.execPath, [cliPath, ...args], {
    env: { ...process.env, FORCE_COLOR: undefined, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const ended = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]).then(
    ([[status], stdout, stderr]) => ({ status, stdout, stderr }),
  );
  return { child, ended };
}

export function succeed(args: string[], env = {}) {
  const { status, stdout, stderr } = runCli(args, { env });
  expect(status, stderr + stdout).toBe(0);
  return stdout;
}

/** Plans, checks and locks. An agent is a shell command, or `{ preset: 'codex:MODEL' }`; the first is the baseline. */
export function lockByCli(folder, repo, agents, { tasks = 1, attempts = 1, race = false, more = [] } = {}) {
  const [draft, checked, locked] = ['draft', 'checked', 'locked'].map((name) => join(folder, `${name}.json`));
  const candidates = Object.entries(agents).flatMap(([name, agent], at) => [
    ...[at === 0 ? '--baseline' : '--challenger', name],
    ...(agent.preset ? ['--agent', `${name}=${agent.preset}`] : ['--agent-command', `${name}=${agent}`]),
  ]);
  const size = ['--tasks', String(tasks), ...(race ? [] : ['--attempts', String(attempts)])];
  const commands = ['--setup', repo.commands.setup, '--grading', repo.commands.grading];
  succeed([
    'trial',
    'plan',
    '--repo',
    repo.dir,
    ...candidates,
    ...size,
    ...commands,
    ...more,
    '--out',
    draft,
  ]);
  succeed(['trial', 'check', draft, '--repo', repo.dir, '--yes', '--out', checked]);
  succeed(['trial', 'lock', checked, '--out', locked]);
  return locked;
}

export const runArgs = (plan, repo, runs, ...more) =>
  ['trial', 'run', plan, '--repo', repo.dir, '--runs', runs, '--yes', '--json'].concat(more);

/** The journal's lines of one kind. */
export const journalOf = (runs, kind) =>
  readFileSync(join(runs, 'journal.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter((entry) => entry.kind === kind);

/** By candidate: the state of each of its attempts. */
export function statesIn(stdout) {
  const states = {};
  for (const { candidate, state } of JSON.parse(stdout).attempts) (states[candidate] ??= []).push(state);
  return states;
}

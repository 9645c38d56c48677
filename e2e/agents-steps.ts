// Real coding agents against a scripted model. `npm run test:e2e` installs and isolates them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { removeTempFolders, tempFolder } from '../testing/git-repo';
import { type Script, startModelServer, TOKENS } from '../testing/model-server';
import { trialRepo } from '../testing/trial-repo';
import { expect, test } from './app';
import { journalOf, lockByCli, runArgs, startCli, statesIn } from './run-cli-steps';

const { CARRYOVER_AGENTS, CARRYOVER_REQUIRE_ALL, PATH } = process.env;
const isCutOff = Object.values(networkInterfaces()).every((each) => each.every(({ internal }) => internal));

/** Call it at the top of a file whose tests start real agents. */
export function needRealAgents() {
  test.afterAll(removeTempFolders);
  test.describe.configure({ timeout: 400_000 });
  test.beforeEach(() => {
    if (CARRYOVER_AGENTS && isCutOff) return;
    const reason = 'The coding agents cannot be installed, or cut off from the network, on this machine.';
    if (CARRYOVER_REQUIRE_ALL) throw new Error(reason);
    console.warn(`Skipped: ${reason}`);
    test.skip(true, reason);
  });
}

/** Every agent here takes the tests in agents.spec.ts. `cacheWrite` is what its API reports for one reply. */
export const PRESETS = {
  'Claude Code': { preset: 'claude-code:claude-sonnet-4-6:high', cacheWrite: TOKENS.cacheWrite },
  Codex: { preset: 'codex:gpt-5.5:high', cacheWrite: 0 },
  OpenCode: { preset: 'opencode:anthropic/claude-sonnet-4-6:high', cacheWrite: TOKENS.cacheWrite },
  'Gemini CLI': { preset: 'gemini-cli:gemini-3.1-pro-preview', cacheWrite: 0 },
  'Copilot CLI': { preset: 'copilot-cli:claude-sonnet-4.6:high', cacheWrite: TOKENS.cacheWrite },
};

export const SOLVE = `echo 'exports.price = 1001;' > src/part1.js`;

/** Runs a command in the first turn, and then gives the reply. */
export const after =
  (shell: string, reply = { text: 'Done.' }): Script =>
  ({ turn }) =>
    turn === 0 ? { shell } : reply;

/** The variables that point the agents at the server, with these folders of programs ahead of theirs. */
export const envFor = (server, first = []) => ({
  ...server.settingsIn(tempFolder('home')),
  PATH: [...first, CARRYOVER_AGENTS, PATH].join(delimiter),
});

export function writeAll(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof text === 'string' ? text : JSON.stringify(text));
  }
}

/** One task, for an idler and for "Agent". `setUp` may fill the home folder, and gives more variables. */
export async function runAgainst(script: Script, folder, agent, options = {}) {
  const { first = [], flags = [], planFlags = [], setUp, repo = trialRepo(1) } = options;
  const plan = lockByCli(folder, repo, { Idler: 'true', Agent: agent }, { more: planFlags });
  const runs = join(folder, 'runs');
  const server = await startModelServer(script);
  const env = envFor(server, first);
  const args = runArgs(plan, repo, runs, '--no-wait', ...flags);
  const { status, stdout, stderr } = await startCli(args, { ...env, ...setUp?.(env.HOME, server) }).ended;
  server.close();
  expect(stdout, stderr).not.toBe('');
  const linesOf = (kind) => journalOf(runs, kind).filter(({ candidate }) => candidate === 'Agent');
  const { requests, keys } = server;
  const [works, grades] = [linesOf('work'), linesOf('grade')];
  return {
    status,
    stdout,
    states: statesIn(stdout).Agent,
    plan,
    runs,
    works,
    grades,
    requests,
    keys,
  };
}

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { cliPath, root } from './paths.mjs';

/** Between them, these read a table, a publisher's file and the library, and judge what they read. */
const REHEARSALS = [
  ['analyze', '--example'],
  ['analyze', '--board', 'fixtures/boards/scores.csv', 'fixtures/boards/swe-bench.json'],
  ['analyze', '--current', 'Claude Sonnet 5', '--model', 'GPT-5.5', '--json'],
];

/**
 * Runs the built command line, and keeps the bytecode of what it ran for electron/cli/carryover.ts to start from.
 * The bytecode of every function would be several times larger, and slower to load than it saves.
 */
export function writeBytecode() {
  const recorder = join(root, 'scripts', 'lib', 'record-bytecode.cjs');
  // V8 accepts bytecode only under the flags with which it was saved.
  const env = { ...process.env, NODE_OPTIONS: '' };
  for (const args of REHEARSALS)
    execFileSync(process.execPath, ['--require', recorder, cliPath, ...args], {
      cwd: root,
      env,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
}

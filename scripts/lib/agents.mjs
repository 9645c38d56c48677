// The real coding agents that the end-to-end tests drive. They are large and not ours to ship, so they live in a cache.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { canIsolate, runIsolated } from './isolation.mjs';
import { cache } from './paths.mjs';
import { run } from './run.mjs';

const dependencies = {
  '@anthropic-ai/claude-code': '2.1.358',
  '@github/copilot': '~1.0.0',
  '@google/gemini-cli': '~0.72.0',
  '@openai/codex': '~0.177.0',
  'opencode-ai': '1.19.5',
};

const folder = join(cache, 'agents');
const manifest = JSON.stringify({ private: true, dependencies });
const installed = join(folder, 'installed.json');

function install() {
  console.log(`Installing the coding agents in ${folder}...`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), manifest);
  const fetch = ['npm', 'install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund'];
  // Their install scripts may start them, so those run cut off too.
  // Only the agents' own run: an optional native module of Gemini CLI would download headers to build.
  const rebuild = ['npm', 'rebuild', ...Object.keys(dependencies)];
  if (run(fetch) !== 0 || runIsolated(rebuild, { cwd: folder }) !== 0) return false;
  writeFileSync(installed, manifest);
  return true;
}

/** The folder of the agents' programs, or null where they cannot be had or isolated. */
export function findAgents() {
  if (!canIsolate()) return null;
  const isCurrent = existsSync(installed) && readFileSync(installed, 'utf8') === manifest;
  return isCurrent || install() ? join(folder, 'node_modules', '.bin') : null;
}

// A step is { name, command }. A failing step never stops another.
import { spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { root } from './paths.mjs';

/** Runs a command, and gives its exit code with all that it printed. */
function capture([program, ...args]) {
  return new Promise((resolve) => {
    const child = spawn(program, args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    const keep = (text) => (output += text);
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', keep);
    child.on('error', (error) => keep(`Could not run ${program}: ${error.message}`));
    child.on('close', (status, signal) => {
      if (signal) keep(`\n${program} was ended by ${signal}.`);
      resolve({ exitCode: status ?? 1, output });
    });
  });
}

/**
 * Runs one step a core, and prints the output of each in one piece when it ends. Steps start in the order
 * given, so list slow ones first. Gives the steps, each with its `exitCode`.
 */
export async function runSideBySide(steps, { cores = availableParallelism(), say = console.log } = {}) {
  say(`Running: ${steps.map(({ name }) => name).join(', ')}`);
  const ended = [];
  const waiting = steps.entries();
  const work = async () => {
    for (const [index, step] of waiting) {
      const start = performance.now();
      const { exitCode, output } = await capture(step.command);
      const seconds = Math.round((performance.now() - start) / 1000);
      say(`\n== ${step.name}: ${exitCode === 0 ? 'passed' : 'failed'} in ${seconds} s\n${output}`.trimEnd());
      ended[index] = { ...step, exitCode };
    }
  };
  await Promise.all(Array.from({ length: cores }, work));
  return ended;
}

export const namesOfFailed = (steps) =>
  steps.filter(({ exitCode }) => exitCode !== 0).map(({ name }) => name);

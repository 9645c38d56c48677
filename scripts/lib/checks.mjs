import { tool } from './run.mjs';
import { namesOfFailed, runSideBySide } from './steps.mjs';

const checksOfFiles = (files) => [
  // ESLint's cache would miss a fault that comes from a type changed in another file.
  { name: 'Lint', command: [...tool('eslint'), '--no-warn-ignored', ...files] },
  { name: 'Format', command: [...tool('prettier'), '--check', '--cache', '--ignore-unknown', ...files] },
];

/** The checks that read the code without running it. Lint and format read only `files`, and the rest read all. */
export const checks = (files = ['.']) => [
  ...(files.length > 0 ? checksOfFiles(files) : []),
  { name: 'Layers', command: [...tool('dependency-cruiser', 'depcruise'), 'app', 'electron'] },
  { name: 'Dead code', command: tool('knip') },
  // TypeScript 7 is several times faster. Version 6 is installed for the tools that need its API.
  { name: 'Types', command: [...tool('@typescript/native', 'tsc'), '-p', 'tsconfig.json'] },
];

/** Runs the steps, says which failed, and gives the exit code. */
export async function runChecks(steps) {
  const failed = namesOfFailed(await runSideBySide(steps));
  console.log(failed.length > 0 ? `\nFailed: ${failed.join(', ')}` : '\nEvery check passed.');
  return failed.length > 0 ? 1 : 0;
}

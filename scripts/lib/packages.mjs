import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './paths.mjs';
import { run, SetupError } from './run.mjs';

const packagesIn = (lockFile) => JSON.parse(readFileSync(lockFile, 'utf8')).packages;

/** Compares the lock file with npm's record of what it installed. Optional packages vary by platform. */
export function packagesAreCurrent(folder) {
  const record = join(folder, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(folder, 'package-lock.json'))).every(([path, wanted]) => {
    if (path === '') return true;
    return installed[path] ? installed[path].version === wanted.version : wanted.optional === true;
  });
}

export function ensurePackages() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new SetupError(`Carryover needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
  }
  if (packagesAreCurrent(root)) return;
  console.log('Installing packages (npm ci)...');
  const install = 'npm ci --include=dev --no-audit --no-fund --loglevel=error';
  if (run([install], { shell: true }) !== 0) {
    throw new SetupError('The packages could not be installed. Fix what npm reports above, then try again.');
  }
}

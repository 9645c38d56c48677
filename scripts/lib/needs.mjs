// What the commands need from the system, beyond Node.js. To add a need, add a row to NEEDS.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { hasDisplay } from './display.mjs';
import { isOnPath } from './run.mjs';

const isLinux = process.platform === 'linux';

/** Where the loader's list cannot be read, the library is taken to be there. checkLibraries has the last word. */
function hasLibrary(file) {
  if (!isLinux) return true;
  const { PATH, LD_LIBRARY_PATH = '' } = process.env;
  if (LD_LIBRARY_PATH.split(delimiter).some((folder) => existsSync(join(folder, file)))) return true;
  const env = { PATH: [PATH, '/sbin'].join(delimiter) };
  const { status, stdout } = spawnSync('ldconfig', ['-p'], { encoding: 'utf8', env });
  return status !== 0 || stdout.includes(file);
}

/** The tests use the system's Python, which another on PATH, such as pyenv's, may hide. */
const systemPython = () =>
  process.env.PATH.split(delimiter).includes('/usr/bin') ? '/usr/bin/python3' : 'python3';

const hasFont = () => !isLinux || Boolean(spawnSync('fc-list', { encoding: 'utf8' }).stdout);

const library = (name, file, packages) => ({
  name,
  purpose: 'for Electron',
  isMet: () => hasLibrary(file),
  packages,
  start: 'required',
  test: 'required',
});

/** macOS has its sandbox built in. */
const forSandbox = (name, program) => ({
  name,
  purpose: 'to seal trials',
  isMet: () => !isLinux || isOnPath(program),
  packages: name,
  start: 'optional',
  test: 'required',
});

/**
 * `start` and `test` say whether that command stops without the need ('required') or does less ('optional').
 * `packages` is written as apt reads it. With "new | old" it takes the first name that the release has,
 * which covers the libraries that gained "t64" in Debian 13 and Ubuntu 24.04.
 * `onlyOn` names the one distribution whose package serves.
 */
const NEEDS = [
  library('GTK 3', 'libgtk-3.so.0', 'libgtk-3-0t64 | libgtk-3-0'),
  library('NSS', 'libnss3.so', 'libnss3'),
  library('ALSA', 'libasound.so.2', 'libasound2t64 | libasound2'),
  library('GBM', 'libgbm.so.1', 'libgbm1'),
  // Electron loads this one as it runs, so ldd does not list it. Without it, Electron dies with no message.
  library('X11-XCB', 'libX11-xcb.so.1', 'libx11-xcb1'),
  {
    name: 'a font',
    purpose: 'for menus and dialogs',
    isMet: hasFont,
    packages: 'fontconfig, fonts-dejavu-core',
    start: 'required',
    test: 'required',
  },
  {
    name: 'git',
    purpose: 'to read repositories',
    isMet: () => isOnPath('git'),
    packages: 'git',
    start: 'optional',
    test: 'required',
  },
  forSandbox('bubblewrap', 'bwrap'),
  forSandbox('socat', 'socat'),
  {
    name: 'Xvfb',
    purpose: 'to open windows without a display',
    isMet: () => hasDisplay() || isOnPath('xvfb-run'),
    packages: 'xvfb',
    test: 'required',
  },
  {
    name: 'xauth',
    purpose: 'for Xvfb',
    isMet: () => hasDisplay() || isOnPath('xauth'),
    packages: 'xauth',
    test: 'required',
  },
  {
    name: 'Chromium',
    purpose: 'to test exported pages',
    isMet: () => isOnPath('chromium'),
    packages: 'chromium',
    // Ubuntu's is a snap, which cannot read the tests' temporary files.
    onlyOn: 'debian',
    test: 'optional',
  },
  {
    name: 'Poppler',
    purpose: 'to test exported PDFs',
    isMet: () => isOnPath('pdftotext'),
    packages: 'poppler-utils',
    test: 'optional',
  },
  {
    name: 'ip',
    purpose: 'to test coding agents cut off from the network',
    isMet: () => !isLinux || isOnPath('ip'),
    packages: 'iproute2',
    test: 'optional',
  },
  {
    name: 'Python',
    purpose: 'to test tasks exported for Harbor',
    isMet: () => !isLinux || isOnPath('python3'),
    packages: 'python3',
    test: 'optional',
  },
  {
    name: 'pytest',
    purpose: 'to test trials on Python repositories',
    isMet: () => !isLinux || spawnSync(systemPython(), ['-c', 'import pytest']).status === 0,
    packages: 'python3-pytest',
    test: 'optional',
  },
  {
    name: 'Git LFS',
    purpose: 'to test tasks whose fixtures are in it',
    isMet: () => isOnPath('git-lfs'),
    packages: 'git-lfs',
    test: 'optional',
  },
];

/** What this machine lacks for 'start' or for 'test'. */
export const missingFor = (command) =>
  NEEDS.filter((need) => need[command] && !need.isMet()).map((need) => ({
    ...need,
    required: need[command] === 'required',
  }));

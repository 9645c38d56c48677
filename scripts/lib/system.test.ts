// PATH holds only stand-ins. The stand-in for apt-get "installs" by moving files into place.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ensureSystem } from './system.mjs';

const PROGRAMS = {
  git: '',
  'xvfb-run': '',
  xauth: '',
  chromium: '',
  pdftotext: '',
  ip: '',
  bwrap: '',
  socat: '',
  python3: '',
  'git-lfs': '',
  'fc-list': 'echo DejaVuSans.ttf',
  ldconfig: 'echo libgtk-3.so.0 libnss3.so libasound.so.2 libgbm.so.1 libX11-xcb.so.1',
};
const UPDATE = 'apt-get update -qq';
const SATISFY = 'apt-get satisfy -y -qq --no-install-recommends --no-remove';

/** A Debian machine without these programs. With `typed`, it has a terminal on which that is typed. */
function machineWithout(lacking, { env = {}, programs = {}, typed, ...facts } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'carryover-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [bin, archive, log] = ['bin', 'archive', 'log'].map((name) => join(folder, name));
  mkdirSync(bin);
  mkdirSync(archive);
  const write = (place, name, body) =>
    writeFileSync(join(place, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  for (const [name, body] of Object.entries(PROGRAMS)) write(archive, name, body);
  const all = {
    ...PROGRAMS,
    'apt-get': `echo "apt-get $*" >>${log}; [ $1 = update ] || /bin/cp ${archive}/* ${bin}`,
    sudo: `if [ $1 = -n ]; then shift; echo sudo -n; else echo sudo; fi >>${log}; exec "$@"`,
    ...programs,
  };
  for (const [name, body] of Object.entries(all)) if (!lacking.includes(name)) write(bin, name, body);
  symlinkSync('/usr/bin/env', join(bin, 'env'));
  const variables = { PATH: bin, CI: '', DISPLAY: '', WAYLAND_DISPLAY: '', LD_LIBRARY_PATH: '', ...env };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);

  const ran = () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []);
  const said = [];
  const machine = {
    isRoot: false,
    distribution: 'debian',
    terminal: typed !== undefined && { input: Readable.from([typed]), output: new PassThrough() },
    say: (text) => said.push({ text, ranBefore: ran() }),
    ...facts,
  };
  return {
    ensure: (command) => ensureSystem(command, machine),
    ran,
    said,
    output: () => said.map(({ text }) => text).join('\n'),
  };
}

afterEach(() => vi.unstubAllEnvs());

describe.runIf(process.platform === 'linux')('getting a machine ready', () => {
  test('with nothing missing, nothing is said or run', async () => {
    const machine = machineWithout([], { isRoot: true });
    await machine.ensure('test');
    expect([machine.said, machine.ran()]).toEqual([[], []]);
  });

  test('root is told first, is not asked, and gets only what is missing', async () => {
    const machine = machineWithout(['xauth', 'pdftotext'], { isRoot: true, typed: 'n\n' });
    await machine.ensure('test');
    expect(machine.ran()).toEqual([UPDATE, `${SATISFY} xauth poppler-utils`]);
    expect(machine.output()).toContain(`${SATISFY} xauth poppler-utils`);
    expect(machine.said.flatMap(({ ranBefore }) => ranBefore)).toEqual([]);
  });

  test('starting installs nothing that only the tests need', async () => {
    const machine = machineWithout(['git', 'xvfb-run', 'xauth', 'chromium', 'pdftotext'], { isRoot: true });
    await machine.ensure('start');
    expect(machine.ran()).toEqual([UPDATE, `${SATISFY} git`]);
  });

  test('a real display needs no virtual one', async () => {
    const machine = machineWithout(['xvfb-run', 'xauth'], { isRoot: true, env: { DISPLAY: ':0' } });
    await machine.ensure('test');
    expect(machine.ran()).toEqual([]);
  });

  test('a renamed library is asked for by both names, quoted for the shell', async () => {
    const programs = { ldconfig: 'echo libgtk-3.so.0 libnss3.so libgbm.so.1 libX11-xcb.so.1' };
    const machine = machineWithout([], { isRoot: true, programs });
    await machine.ensure('start');
    expect(machine.ran()).toEqual([UPDATE, `${SATISFY} libasound2t64 | libasound2`]);
    expect(machine.output()).toContain(`${SATISFY} 'libasound2t64 | libasound2'`);
  });

  test('sudo is used after a yes', async () => {
    const machine = machineWithout(['git'], { typed: 'y\n' });
    await machine.ensure('test');
    expect(machine.ran()).toEqual(['sudo', UPDATE, 'sudo', `${SATISFY} git`]);
  });

  test.each([
    ['a no', { typed: 'n\n' }],
    ['a no, even in CI', { typed: 'n\n', env: { CI: 'true' } }],
    ['a bare Enter', { typed: '\n' }],
    ['the end of the input', { typed: '' }],
    ['no terminal', {}],
    ['no terminal and CI=false', { env: { CI: 'false' } }],
  ])('with %s, it shows the command and stops', async (_case, options) => {
    const machine = machineWithout(['git'], options);
    await expect(machine.ensure('test')).rejects.toThrow('Cannot go on without git.');
    expect(machine.ran()).toEqual([]);
    expect(machine.output()).toContain(`sudo env DEBIAN_FRONTEND=noninteractive ${SATISFY} git`);
  });

  test('in CI, sudo is used without a question and may not wait for a password', async () => {
    const machine = machineWithout(['git'], { env: { CI: 'true' } });
    await machine.ensure('test');
    expect(machine.ran()).toEqual(['sudo -n', UPDATE, 'sudo -n', `${SATISFY} git`]);
  });

  test('without sudo, the commands are for root to run', async () => {
    const machine = machineWithout(['git', 'sudo'], { typed: 'y\n' });
    await expect(machine.ensure('test')).rejects.toThrow('without git');
    expect(machine.ran()).toEqual([]);
    expect(machine.output()).toContain(`run as root:\n  ${UPDATE}`);
  });

  test('an install that fails stops the command', async () => {
    const machine = machineWithout(['git', 'xauth'], { isRoot: true, programs: { 'apt-get': 'exit 100' } });
    await expect(machine.ensure('test')).rejects.toThrow('Cannot go on without git and xauth.');
  });

  test('without apt, it names what is missing and what for', async () => {
    const machine = machineWithout(['git', 'apt-get'], { isRoot: true, distribution: 'fedora' });
    await expect(machine.ensure('test')).rejects.toThrow('without git');
    expect(machine.output()).toMatch(/git, to read repositories\n.*this system's package manager/);
  });

  test('what is optional does not stop the command', async () => {
    const machine = machineWithout(['pdftotext']);
    await machine.ensure('test');
    expect(machine.output()).toContain('Going on without Poppler.');
  });

  test("Ubuntu's Chromium is not installed", async () => {
    const machine = machineWithout(['chromium'], { isRoot: true, distribution: 'ubuntu' });
    await machine.ensure('test');
    expect(machine.ran()).toEqual([]);
    expect(machine.output()).toContain('Going on without Chromium.');
  });
});

// The app as it is shipped: the Linux folder, away from the checkout and its node_modules.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractFile, listPackage } from '@electron/asar';
import { flipFuses, FuseV1Options as Fuse, FuseVersion, getCurrentFuseWire } from '@electron/fuses';
import { packageCommand } from '../scripts/lib/packaging.mjs';
import { pythonRepo, removeTempFolders, tempFolder } from '../testing/git-repo';
import { expect, launchApp, runCli, test } from './app';
import { repoThatNeedsTheSeal } from './seal-steps';
import { draftPlan, expectChecked, startCheck } from './trial-steps';
import { chartRows, chooseRepository, goTo, headline } from './window';

test.skip(process.platform !== 'linux', 'Only the Linux folder is driven.');
test.describe.configure({ mode: 'serial' });
test.afterAll(removeTempFolders);

let program, resources;

test.beforeAll(() => {
  test.setTimeout(300_000);
  const output = tempFolder('Carryover é');
  const [node, ...args] = packageCommand(['--dir', `-c.directories.output=${output}`], () => {});
  execFileSync(node, args, { encoding: 'utf8' });
  const folder = join(
    output,
    readdirSync(output).find((name) => name.endsWith('-unpacked')),
  );
  [program, resources] = [join(folder, 'carryover-app'), join(folder, 'resources')];
});

test('its fuses are set', async () => {
  const wire = await getCurrentFuseWire(program);
  const stateOf = (name) => ({ 0: false, 1: true })[String.fromCharCode(wire[Fuse[name]])];
  const wanted = {
    RunAsNode: false,
    EnableNodeOptionsEnvironmentVariable: false,
    EnableNodeCliInspectArguments: false,
    GrantFileProtocolExtraPrivileges: false,
    EnableEmbeddedAsarIntegrityValidation: true,
    OnlyLoadAppFromAsar: true,
  };
  expect(Object.fromEntries(Object.keys(wanted).map((name) => [name, stateOf(name)]))).toEqual(wanted);
});

test('it holds the window’s bundles and their licences, and nothing else', () => {
  const archive = join(resources, 'app.asar');
  const paths = listPackage(archive, { isPack: false });
  const tops = new Set(paths.map((path) => path.split('/')[1]));
  expect([...tops].sort()).toEqual(['main', 'package.json', 'preload', 'ui']);
  expect(paths.filter((path) => /node_modules|\.(?:tsx?|map)$/.test(path))).toEqual([]);
  expect(existsSync(`${archive}.unpacked`)).toBe(false);

  const notices = String(extractFile(archive, 'ui/THIRD-PARTY-NOTICES.md'));
  for (const library of ['react', 'recharts', '@fontsource-variable/inter'])
    expect(notices).toContain(`## ${library} - `);
  expect(readFileSync(join(resources, 'LICENSE'), 'utf8')).toContain('MIT');
});

test('it judges a board against a repository, and saves and exports the report', async ({ folder }) => {
  // Playwright attaches through the inspector. The other fuses stay as shipped.
  await flipFuses(program, { version: FuseVersion.V1, [Fuse.EnableNodeCliInspectArguments]: true });
  const [start, saved, pdf] = ['start.carryover', 'saved.carryover', 'brief.pdf'].map((name) =>
    join(folder, name),
  );
  const board = ['--board', 'fixtures/boards/scores.csv', '--benchmark', 'swe-bench-verified'];
  expect(runCli(['analyze', ...board, '--as-of', '2025-12-01', '--out', start]).status).toBe(0);

  // As when a report is double-clicked.
  const app = await launchApp({ packaged: program, args: [start] });
  try {
    expect(await app.electron.evaluate(({ app }) => app.getAppPath())).toBe(join(resources, 'app.asar'));
    await goTo(app.page, 'scores');
    await expect(chartRows(app.page)).toHaveCount(4);
    await chooseRepository(app, pythonRepo());
    await goTo(app.page, 'scores');
    // Of 500 tasks, 74.4% and 70.6% overlap (about ±4 each); 55.4% is far below.
    await expect(headline(app.page)).toHaveText('This board may narrow your shortlist to 2 of 4');

    for (const [command, path] of [
      ['save-as', saved],
      ['export-pdf', pdf],
    ]) {
      await app.answerSave(path);
      await app.clickMenu(command);
      await expect.poll(() => existsSync(path)).toBe(true);
    }
    expect(runCli(['verify', saved]).status).toBe(0);
    expect(readFileSync(saved, 'utf8')).toContain('python-shop');
    expect(readFileSync(pdf, 'latin1')).toMatch(/^%PDF/);
    expect(app.errors).toEqual([]);
  } finally {
    await app.close();
  }
});

test('it checks a trial’s tasks in the sandbox', async () => {
  test.setTimeout(300_000);
  await flipFuses(program, { version: FuseVersion.V1, [Fuse.EnableNodeCliInspectArguments]: true });
  const app = await launchApp({ packaged: program });
  try {
    await draftPlan(app, repoThatNeedsTheSeal(2));
    await startCheck(app.page);
    await expectChecked(app.page);
    await expect(app.page.getByRole('table', { name: 'Tasks' }).getByRole('row')).toHaveText([
      /Valid/,
      /Valid/,
    ]);
  } finally {
    await app.close();
  }
});

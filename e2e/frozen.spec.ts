// The files of the second release, through the command line. Figures and verdicts are compared, and never sentences.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeTempFolders } from '../testing/git-repo';
import { trialRepo } from '../testing/trial-repo';
import { expect, runCli, test } from './app';

const FROZEN = 'fixtures/frozen/release-2';
const read = (...path) => readFileSync(join(...path), 'utf8');
const LOCK = JSON.parse(read(FROZEN, 'plan.json')).lock;

test.beforeEach(({ folder }) => cpSync(FROZEN, folder, { recursive: true }));
test.afterAll(removeTempFolders);

function run(cwd, expected, args, env = {}) {
  const { status, stdout, stderr } = runCli(args, { cwd, env });
  expect(status, stderr + stdout).toBe(expected);
  return { stdout, stderr };
}
const json = (cwd, expected, args, env = {}) =>
  JSON.parse(run(cwd, expected, [...args, '--json'], env).stdout);

function edit(folder, name, from, to) {
  const text = read(folder, name);
  expect(text.replace(from, to)).not.toBe(text);
  writeFileSync(join(folder, name), text.replace(from, to));
}

const JUDGE = ['trial', 'judge', 'plan.json', 'runs'];

test('the run is judged to the release’s figures and verdicts', ({ folder }) => {
  const released = JSON.parse(read(FROZEN, 'judge.json'), (key, value) => {
    if (key === 'text' || key === 'headline' || key === 'notes') return undefined;
    return typeof value === 'number' ? expect.closeTo(value, 9) : value;
  });
  expect(released).toMatchObject({ verdict: 'supported', grade: 'decision-grade' });
  expect(json(folder, 0, JUDGE)).toMatchObject(released);
});

test('the draft locks with every task and command, and the locked plan keeps its lock', ({ folder }) => {
  run(folder, 0, ['trial', 'lock', 'draft.json', '--out', 'new.json']);
  // The grading command stands once, among the repository's commands.
  const released = { ...JSON.parse(read(FROZEN, 'plan.json')).plan, grading: '' };
  expect(JSON.parse(read(folder, 'new.json')).plan).toMatchObject(released);
  const again = json(folder, 0, ['trial', 'lock', 'plan.json', '--out', 'again.json']);
  expect(again).toMatchObject({ hash: LOCK.hash, at: LOCK.at });
});

test('the run resumes with only the attempt that faulted, and its patches grade the same', ({ folder }) => {
  const repo = ['--repo', trialRepo(14, 'shop').dir, '--yes'];
  const { spent } = json(folder, 1, ['trial', 'run', 'plan.json', '--runs', 'runs', '--no-wait', ...repo]);
  // 12 attempts at $1.25, 11 at $0.50, and now six tries at $0.05.
  expect(spent).toBeCloseTo(20.8);
  expect(read(folder, 'runs/journal.jsonl')).toContain(read(FROZEN, 'runs/journal.jsonl'));

  edit(folder, 'runs/tries/0001/transcript.txt', 'cost', 'price');
  const { regraded, differences } = json(folder, 1, ['trial', 'regrade', 'runs', ...repo]);
  expect(regraded).toBe(23);
  expect(differences).toMatchObject([{ kind: 'edited', file: expect.stringContaining('transcript.txt') }]);
});

for (const [what, name, from, to] of [
  ['a changed margin', 'plan.json', '"margin": 0', '"margin": -5'],
  ['a changed prompt', 'plan.json', '"prompt": "Set', '"prompt": "Put'],
  ['a changed outcome', 'runs/journal.jsonl', '"outcome":"fail"', '"outcome":"pass"'],
  ['a journal without its last line', 'runs/journal.jsonl', /.*\n$/, ''],
])
  test(`${what} is refused`, ({ folder }) => {
    edit(folder, name, from, to);
    expect(run(folder, 2, JUDGE).stderr).toContain(String(name).replace('runs/', ''));
  });

/** The figures in the rows of a memo's tables that are about one of the two options. A bill's ratio is no longer printed. */
const figuresIn = (markdown) =>
  new Set(
    markdown
      .match(/^\| (Alder 2|Birch Pro).*/gm)
      .flatMap((row) => row.replace(/×[\d.]+/, '').match(/\d+([.,]\d+)*/g) ?? []),
  );

for (const name of ['report.carryover', 'page.html']) {
  test(`${name} is unedited, and exports the release’s figures`, ({ folder }) => {
    expect(json(folder, 0, ['verify', name])).toMatchObject({
      status: 'other-method',
      notRecomputed: ['decision'],
      savedOn: '2026-12-31',
    });
    run(folder, 0, ['export', name, '--out', 'today.md']);
    expect(figuresIn(read(folder, 'today.md'))).toEqual(figuresIn(read(FROZEN, 'report.md')));
  });

  for (const [what, from, to] of [
    ['verdict', /("verdict": ?)"supported"/, '$1"refuted"'],
    ['bill', /("monthlySpend": ?)3000/, '$14000'],
  ])
    test(`${name} reads as edited after its ${what} is changed`, ({ folder }) => {
      edit(folder, name, from, to);
      expect(json(folder, 1, ['verify', name]).status).toBe('edited');
    });
}

test('the library update takes the place of the board that shipped, unless it is damaged', ({ folder }) => {
  const data = process.platform === 'darwin' ? join(folder, 'Library/Application Support') : folder;
  cpSync(join(FROZEN, 'library'), join(data, 'Carryover/library'), { recursive: true });
  const env = { HOME: folder, XDG_CONFIG_HOME: folder, APPDATA: folder };
  const { boards } = json(folder, 0, ['analyze', '--model', 'Alder 2', '--model', 'Birch Pro'], env);
  expect(boards).toMatchObject([
    {
      library: { id: 'aider-polyglot', date: '2025-08-23' },
      rows: [
        { score: 80, costPerTask: 0.2 },
        { score: 60.4, costPerTask: null },
      ],
    },
  ]);

  edit(data, 'Carryover/library/aider-polyglot.json', '"score":80', '"score":"high"');
  const entry = json(folder, 0, ['library'], env).boards.find(({ id }) => id === 'aider-polyglot');
  expect(entry.notice).toEqual(expect.any(String));
  expect(entry.models).not.toContain('Birch Pro');
});

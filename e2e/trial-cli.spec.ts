import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { pythonRepo, removeTempFolders } from '../testing/git-repo';
import { hasSharedData, sharedPath } from '../testing/shared-data';
import { expect, runCli, test } from './app';

test.afterAll(removeTempFolders);

const RULE = ['--baseline', 'Alder', '--challenger', 'Birch', '--harness', 'ours', '--grading', 'pytest'];

function within(cwd) {
  const run = (status, ...args) => {
    const result = runCli(args, { cwd });
    expect(result.status, result.stderr).toBe(status);
    return result;
  };
  return {
    run,
    json: (status, ...args) => JSON.parse(run(status, ...args, '--json').stdout),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    write: (name, text) => writeFileSync(join(cwd, name), text),
  };
}

const rowsOf = (text) =>
  Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
const birchWins = (sheet) =>
  rowsOf(sheet).map((row) => ({ ...row, outcome: row.candidate === 'Birch' ? 'pass' : 'fail' }));

test('from a repository through plan, lock and a filled sheet to the report', ({ folder }) => {
  const { run, json, read, write } = within(folder);
  const draw = ['trial', 'plan', '--repo', pythonRepo(), ...RULE, '--tasks', '12', '--attempts', '2'];
  const drawn = json(0, ...draw).plan.tasks.filter(({ part }) => part === 'held-out');
  expect(drawn).toHaveLength(12);
  run(0, ...draw, '--drop', drawn[0].id, '--task', 'mine', '--out', 'draft.json', '--task-list', 'tasks.csv');
  const listed = rowsOf(read('tasks.csv')).filter(({ part }) => part === 'held-out');
  expect(listed.map(({ task }) => task)).toEqual([...drawn.slice(1).map(({ id }) => id), 'mine']);

  const locking = run(0, 'trial', 'lock', 'draft.json', '--out', 'plan.json', '--sheet', 'sheet.csv');
  expect(locking.stdout).toContain(JSON.parse(read('plan.json')).lock.hash);
  expect(locking.stdout).toContain('A lock is a hash');
  expect(json(1, 'trial', 'judge', 'plan.json', 'sheet.csv').verdict).toBe('invalid');

  const filled = birchWins(read('sheet.csv'));
  write('sheet.csv', Papa.unparse(filled));
  const outs = ['trial.html', 'trial.md', 'trial.carryover'];
  expect(
    json(0, 'trial', 'judge', 'sheet.csv', 'plan.json', ...outs.flatMap((out) => ['--out', out])),
  ).toMatchObject({
    verdict: 'supported',
    grade: 'decision-grade',
    candidates: [
      { name: 'Alder', rate: 0, tasks: 12, failed: 24 },
      { name: 'Birch', rate: 100, tasks: 12, passed: 24 },
    ],
  });
  const commit = drawn[1].details.reference.slice(0, 9);
  for (const out of outs) {
    expect(read(out)).toContain('Supported: the runs show a lead for Birch against Alder');
    expect(read(out)).not.toContain(commit);
  }
  run(0, 'verify', 'trial.carryover');
  run(0, 'trial', 'judge', '--plan', 'plan.json', 'sheet.csv', '--share-tasks', '--out', 'shared.md');
  expect(read('shared.md')).toContain(commit);

  write('short.csv', Papa.unparse(filled.filter(({ task }) => task !== 'mine')));
  expect(run(1, 'trial', 'judge', 'plan.json', 'short.csv').stdout).toContain(
    'Birch was not run on 1 held-out task: mine',
  );
  write('early.csv', Papa.unparse(filled.map((row) => ({ ...row, finished_at: '2020-01-02' }))));
  expect(run(1, 'trial', 'judge', 'plan.json', 'early.csv').stdout).toContain('dated before the lock');
  write('bare.csv', Papa.unparse(filled, { columns: ['candidate', 'task', 'attempt', 'outcome'] }));
  run(1, 'trial', 'judge', 'plan.json', 'bare.csv');
  run(0, 'trial', 'judge', 'plan.json', 'bare.csv', '--attest');
  run(1, 'trial', 'judge', 'draft.json', 'sheet.csv', '--attest');
  expect(json(1, 'trial', 'judge', 'sheet.csv')).toMatchObject({
    verdict: 'supported',
    grade: 'exploratory',
  });
});

test('a lock is kept, replaced visibly, and never written over', ({ folder }) => {
  const { run, json, read, write } = within(folder);
  run(0, 'trial', 'plan', '--out', 'draft.json');
  expect(run(2, 'trial', 'lock', 'draft.json').stderr).toContain('choose a baseline');
  run(0, 'trial', 'plan', ...RULE, '--task', 'one', '--out', 'draft.json');
  const { hash, file } = json(0, 'trial', 'lock', 'draft.json');
  expect(json(0, 'trial', 'lock', file, '--sheet', 'sheet.csv').hash).toBe(hash);
  write('sheet.csv', Papa.unparse(birchWins(read('sheet.csv'))));
  run(2, 'trial', 'lock', file, '--sheet', 'sheet.csv');
  run(2, 'trial', 'lock', 'draft.json', '--out', file);
  run(2, 'trial', 'plan', '--out', file);
  const next = json(0, 'trial', 'lock', 'draft.json', '--replaces', file);
  expect(next.replaces).toBe(hash);
  const { stdout } = run(1, 'trial', 'judge', next.file, 'sheet.csv');
  expect(stdout).toContain('the hash of another plan');
  expect(stdout.match(/It replaces .*/g)).toEqual([`It replaces 1 earlier plan: ${hash.slice(0, 12)}.`]);
  write(file, read(file).replace('"margin": 0', '"margin": -50'));
  expect(run(2, 'trial', 'judge', file, 'sheet.csv').stderr).toContain('changed after it was locked');
});

test('a trial is sized with no repository', ({ folder }) => {
  const { stdout } = within(folder).run(0, 'trial', 'plan', '--tasks', '40', '--attempts', '5');
  expect(stdout).toContain('about 17 points');
});

test('the first release’s commands give a fixed trial, and agents alone give a race', ({ folder }) => {
  const { json } = within(folder);
  const pair = ['trial', 'plan', '--repo', pythonRepo(), '--baseline', 'Sonnet', '--challenger', 'Opus'];
  const agents = [
    '--agent',
    'Sonnet=claude-code:claude-sonnet-5:high',
    '--agent',
    'Opus=claude-code:claude-opus-5:high',
  ];
  for (const [flags, attempts] of [
    [['--tasks', '40', '--attempts', '3', '--out', 'draft.json', ...agents], 3],
    [['--harness', 'Harbor', '--grading', 'pytest'], 3],
    [['--overnight', ...agents], 10],
    [[], 3],
  ]) {
    const { plan } = json(0, ...pair, ...flags);
    expect([plan.race, plan.attempts]).toEqual([undefined, attempts]);
  }
  const { plan } = json(0, ...pair, ...agents, '--tasks', '12', '--budget', '300');
  expect(plan.race).toEqual({ failureCost: 50, budget: 300 });
  expect(plan.tasks.map(({ part }) => part)).toEqual(Array(12).fill('held-out'));
});

test('runs groups repeats, and counts a copy once', ({ folder }) => {
  const { run, json, write } = within(folder);
  write('a.csv', 'candidate,task,outcome\nA,t1,1\nA,t1,0\nA,t2,1\n');
  write('b.csv', 'candidate,task,outcome\nB,t2,0\n');
  expect(json(0, 'runs', 'a.csv', 'a.csv')).toMatchObject({
    candidates: [
      {
        name: 'A',
        valid: true,
        reason: null,
        tasks: 2,
        passed: 2,
        failed: 1,
        rate: 75,
        costPerSuccess: null,
      },
    ],
    notes: expect.arrayContaining([expect.stringContaining('counted once')]),
  });
  for (const grouping of [
    ['--as', 'A'],
    ['--name', 'B=A'],
  ])
    expect(json(0, 'runs', 'a.csv', 'b.csv', ...grouping).candidates).toMatchObject([
      { name: 'A', rate: 50 },
    ]);
  run(2, 'runs', 'a.csv', '--name', 'Z=A');
  run(2, 'trial', 'judge', 'missing.csv');
  run(1, 'trial', 'judge', 'a.csv');
});

for (const path of [
  'harbor/2026-03-31__19-53-42',
  'swe-bench/gold.jest-gold.json',
  'inspect/2025-05-12T20-28-13-04-00_no-samples.json',
  'inspect/2024-08-29T15-11-18+00-00_popularity_5EAmX6wjMFqea6WY7XHzZp.json',
  'inspect/2026-07-08T21-14-45-00-00_political-bias_SLVe6emzRhVyfYVwPCCDV8.eval',
]) {
  test(`${path} has no rate, and fails the gate`, ({ folder }) => {
    test.skip(!hasSharedData);
    const { run, json } = within(folder);
    const source = sharedPath(`runs/${path}`);
    expect(json(0, 'runs', source).candidates).toMatchObject([
      { valid: false, rate: null, low: null, high: null },
    ]);
    const { stdout } = run(1, 'trial', 'judge', source);
    expect(stdout).toMatch(/^Not valid/);
    expect(stdout).not.toMatch(/\d\.\d%|100%/);
  });
}

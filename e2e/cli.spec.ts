import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { goRepo, pythonRepo, removeTempFolders } from '../testing/git-repo';
import { hasSharedData, sharedPath } from '../testing/shared-data';
import { expect, runCli, test } from './app';

test.afterAll(removeTempFolders);

function json(...args) {
  const { status, stdout, stderr } = runCli([...args, '--json']);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const failed = (board) =>
  board.questions.flatMap(({ checks }) =>
    checks.filter(({ result }) => result === 'fail').map(({ id }) => id),
  );

test('the example prints its verdict and a chart', () => {
  const { status, stdout } = runCli(['analyze', '--example']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Trial GPT-6\.2 Sol.* against Claude Opus 5\.5/);
  expect(stdout).toMatch(/6\.2.Sol.*━●━.*73\.4%/i);
});

test('seats stay out of what scales', () => {
  const billOf = (...flags) => json('analyze', '--example', ...flags).decision.options[1].monthly;
  const metered = billOf('--monthly-spend', '30000');
  expect(billOf('--monthly-spend', '35000', '--seats', '5000')).toBeCloseTo(metered + 5000);
  expect(billOf()).toBeCloseTo(metered + 10_000);
});

test('boards gives rows with their bands', () => {
  const [board] = json('boards', 'fixtures/boards/ratings.csv', '--benchmark', 'arena-text').boards;
  expect(board).toMatchObject({ benchmark: 'arena-text', instrument: 'votes' });
  expect(board.rows[0]).toMatchObject({ name: 'Alder 2', score: 1507, low: 1502, high: 1512 });
});

test('a saved profile gives the verdict that its repository gives', ({ folder }) => {
  const [repository, file] = [pythonRepo(), join(folder, 'work.json')];
  expect(json('profile', repository, '--out', file)).toMatchObject({
    languages: { Python: 1 },
    changes: { count: 120, medianLines: 9, withTests: 0.8 },
  });
  const analyze = [
    'analyze',
    '--board',
    'fixtures/boards/scores.csv',
    '--benchmark',
    'swe-bench-verified',
    '--pairs',
  ];
  const [board] = json(...analyze, '--profile', file).boards;
  expect(board).toEqual(json(...analyze, '--repo', repository).boards[0]);
  expect(board.verdict).toBe('shortlist');
  expect(board.pairs.slice(0, 2)).toMatchObject([
    { a: 'Alder 2', b: 'Birch Pro', tie: true },
    { a: 'Alder 2', b: 'Cèdre 70B', tie: false },
  ]);
  expect(
    board.questions.map(({ id, checks }) => `${id}: ${checks.map((check) => check.id).join(' ')}`),
  ).toEqual([
    'measure: instrument harness attempts who exposure',
    'shape: kind languages change tests conventions',
    'margin: margin bands repeats date',
  ]);
});

for (const [args, message] of [
  [['boards', 'missing.csv'], /missing\.csv: There is no such file/],
  [['boards', 'fixtures/boards/swe-bench.json#nothing'], /No board in the file is called "nothing"/],
  [['boards', 'fixtures/boards/scores.csv', '--tasks', 'many'], /whole number/],
  [['analyze', '--example', '--as-of', '2026-02-30'], /YYYY-MM-DD/],
  [['analyze', '--example', '--only', 'claude'], /part of \d+ rows/],
  [['analyze', '--example', '--only', 'nobody'], /No row has that name/],
  [['analyze', '--seats', '100'], /--seats: .*not given.*--monthly-spend/s],
  [
    ['analyze', '--monthly-spend', '90', '--seats', '100'],
    /\$100 of seats is more than the whole bill of \$90/,
  ],
  [['profile', 'no-such-folder'], /no-such-folder/],
  [['dance'], /unknown command/],
]) {
  test(`${args.join(' ')} exits 2 with a remedy and no stack`, () => {
    const { status, stdout, stderr } = runCli(args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/\n\s+at /);
  });
}

test('escapes in a name never reach the terminal', ({ folder }) => {
  const file = join(folder, 'names.json');
  writeFileSync(file, JSON.stringify([{ model: 'A\u001b[2J\u009b1m', score: 50, tasks: 100 }]));
  for (const args of [
    ['boards', file],
    ['analyze', '--board', file],
    ['boards', file, '--json'],
  ]) {
    const { status, stdout, stderr } = runCli(args);
    expect(status).toBe(0);
    expect([...(stdout + stderr)].filter((letter) => letter !== '\n' && /\p{Cc}/u.test(letter))).toEqual([]);
  }
});

test.describe('on the real SWE-bench file', () => {
  test.skip(!hasSharedData, 'The publishers’ files are not here.');
  const file = sharedPath('boards/swe-bench/leaderboards.json');

  test('boards lists all five, and FILE#NAME one', () => {
    expect(json('boards', file).boards.map(({ rows }) => rows.length)).toEqual([31, 23, 162, 84, 22]);
    expect(json('boards', `${file}#LITE`).boards).toMatchObject([{ benchmark: 'swe-bench-lite' }]);
  });

  test('analyze gives the window’s verdicts', () => {
    const python = ['--repo', pythonRepo()];
    const [bashOnly, verified] = json(
      'analyze',
      '--board',
      file,
      '--board',
      `${file}#verified`,
      ...python,
    ).boards;
    expect(bashOnly.verdict).toBe('shortlist');
    expect(bashOnly.rows.filter((row) => row.shortlisted)).toHaveLength(4);
    expect(failed(verified)).toEqual(['harness', 'attempts']);
    expect(failed(json('analyze', '--board', file, '--repo', goRepo()).boards[0])).toEqual(['languages']);
    expect(
      failed(
        json('analyze', '--board', file, ...python, '--only', '4.5 Opus', '--only', 'Gemini 3').boards[0],
      ),
    ).toEqual(['margin']);
    const [mended] = json(
      'analyze',
      '--board',
      `${file}#verified`,
      ...python,
      '--only-harness',
      'mini-swe-agent',
    ).boards;
    expect([mended.verdict, mended.rows.length]).toEqual(['shortlist', 31]);
  });
});

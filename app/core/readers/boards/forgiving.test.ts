import { describe, expect, test } from 'vitest';
import { readLines, scoresOf } from '../../../../testing/tables';

const read = async (...lines) => (await readLines(lines)).boards;
const readJson = async (data) => (await readLines([JSON.stringify(data)], {}, 'table.json')).boards;
const markdown = (...rows) =>
  [rows[0], rows[0].replace(/[^|]+/g, '---'), ...rows.slice(1)].map((row) => `|${row}|`);
const BOTH = { Alder: 95, Birch: 90 };

describe('a doubtful cell outside the score is unknown, with a note', () => {
  test.each([
    ['Cost', '~$6', '$1.40', 'costPerTask', 1.4],
    ['Cost per task', '<$0.01', '0.5', 'costPerTask', 0.5],
    ['Date', 'Spring 2026', '2026-03-04', 'date', '2026-03-04'],
    ['Released', '01/02/2026', '2026-03-04', 'released', '2026-03-04'],
    ['Verified', 'partly', 'yes', 'verified', true],
    ['Open weights', 'soon', 'no', 'openWeights', false],
    ['Tasks', 'about 40', '40', 'tasks', 40],
    ['Runs', '3-5', '3', 'runs', 3],
    ['Attempts', 'adaptive', '2', 'attempts', '2'],
    ['95% CI', 'wide', '±2', 'spread', { minus: 2, plus: 2 }],
  ])('%s: %s', async (title, odd, plain, field, value) => {
    const [board] = await read(`Model,Score,${title}`, `Alder,95,${odd}`, `Birch,90,${plain}`);
    expect(scoresOf(board)).toEqual(BOTH);
    expect(board.rows.map((row) => row[field])).toEqual([null, value]);
    expect(board.notes.join()).toContain(`line 2, column "${title}": "${odd}"`);
  });

  test.each([
    ['Model,Accuracy,SE', 'Alder,95,0.019', /unit of the scores/],
    ['Model,Score,99% CI', 'Alder,95,3', /99% interval/],
  ])('%s', async (header, line, note) => {
    expect(await read(header, line)).toMatchObject([
      { rows: [{ score: 95, spread: null }], notes: [expect.stringMatching(note)] },
    ]);
  });

  test('one interval that misses its score', async () => {
    const [{ rows, notes }] = await read(
      'Model,Score,Low,High',
      'Alder,95,80,85',
      'Birch,90,88,92',
      'Cedar,85,83,87',
    );
    expect(rows.map(({ spread }) => spread?.plus)).toEqual([undefined, 2, 2]);
    expect(notes.join()).toContain('line 2');
  });

  test('in a table by task', async () => {
    const [board] = await read('model,task,outcome,cost', 'Alder,t1,pass,free', 'Alder,t2,fail,2');
    expect(board.rows).toMatchObject([{ score: 50, costPerTask: 2 }]);
    expect(board.notes.join()).toContain('"free"');
  });

  test('a doubtful score still stops the table', async () => {
    await expect(read('Model,Score', 'Alder,~95', 'Birch,90')).rejects.toThrow('"~95" is not a score');
  });

  test.each(['/', 'x', '✗', 'n/r', 'not reported', 'OOM'])('"%s" under a benchmark is a gap', async (gap) => {
    const boards = await read('Benchmark,Alder,Birch,Cedar', 'HumanEval,95,90,80', `MBPP+,70,${gap},${gap}`);
    expect(scoresOf(boards[1])).toEqual({ Alder: 70, Birch: null, Cedar: null });
  });
});

describe('a column with an unknown title', () => {
  test.each([
    ['Contender,Score', '', 'Contender'],
    ['Model,Merit', '', 'Merit'],
    ['Model,Marks,Params (B),Time (s)', ',7,41', 'Marks'],
    ['Models,Main Problem Resolve Rate,Subproblem', ',33', 'Main Problem Resolve Rate'],
    ['Solver,Score,Organization', ',Lab', 'Solver'],
    ['Contender,Fixed (%)', '', 'Contender'],
  ])('is taken where only one can be it: %s', async (header, rest, taken) => {
    const [board, other] = await read(header, `Alder,95${rest}`, `Birch,90${rest}`);
    expect([scoresOf(board), other]).toEqual([BOTH, undefined]);
    expect(board.notes.join()).toContain(`"${taken}" is read as`);
  });

  test('names the models of a table by task', async () => {
    const lines = ['Alder,t1,pass', 'Alder,t2,pass', 'Birch,t1,pass', 'Birch,t2,fail'];
    expect(scoresOf((await read('solver,task,outcome', ...lines))[0])).toEqual({ Alder: 100, Birch: 50 });
  });

  test('names the tasks of a table of passes', async () => {
    const lines = ['Alder,bowling,go,1', 'Alder,forth,go,1', 'Birch,bowling,go,1', 'Birch,forth,go,0'];
    expect(scoresOf((await read('model,kata,language,passed', ...lines))[0])).toEqual({
      Alder: 100,
      Birch: 50,
    });
  });

  test('names no model where it describes the tasks', async () => {
    const boards = await read(
      'Task,GPT-4,GPT-5,Prompt',
      'Eval/0,100%,100%,Add two numbers',
      'Eval/1,60%,80%,Sort a list',
    );
    expect(boards.map(scoresOf)).toEqual([{ 'GPT-4': 80, 'GPT-5': 90 }]);
  });

  test.each([
    ['Model,Left,Right', 'Alder,95,3', 'Birch,90,4'],
    ['Model,Duration', 'Alder,95', 'Birch,90'],
    ['Model,Compile errors', 'Alder,95', 'Birch,90'],
    ['Model,Downloads', 'Alder,9500', 'Birch,9000'],
    ['Language,Score', 'Python,95', 'Go,90'],
    ['Level,Score', 'Easy,95', 'Hard,90'],
    ['Fruit,Crates', 'Apple,95', 'Pear,90'],
  ])('is not guessed at in %s', async (...lines) => {
    await expect(read(...lines)).rejects.toThrow('not both found');
  });

  test('a nested score and cost are known by their last parts', async () => {
    const record = (model, rate) => ({
      model,
      quality: { recall: 0.7, pass_at_1: rate },
      usage: { steps: 14, avg_cost_per_instance: 0.76 },
    });
    const [board] = await readJson([record('Alder', 0.95), record('Birch', 0.9)]);
    expect(scoresOf(board)).toEqual(BOTH);
    expect(board.rows[0].costPerTask).toBe(0.76);
  });

  test('several rates at a number of attempts are a board each', async () => {
    const boards = await read('Model,in@1,in@5', 'Alder,60,95', 'Birch,50,90');
    expect(boards.map(({ name, rows }) => [name, rows[0].score, rows[0].attempts])).toEqual([
      ['in@1', 60, '1'],
      ['in@5', 95, '5'],
    ]);
  });
});

describe('small type', () => {
  const html = (...rows) => [
    '<table>',
    ...rows.map(
      (row, at) => `<tr>${row.map((cell) => (at ? `<td>${cell}</td>` : `<th>${cell}</th>`)).join('')}</tr>`,
    ),
    '</table>',
  ];
  const bars = (...rows) => markdown(...rows.map((row) => row.join('|')));

  describe.each([
    ['HTML', html],
    ['Markdown', bars],
  ])('in %s', (_, write) => {
    test.each([
      ['<sup>Alder 2<br><sup>(thinking)</sup></sup>', 'Alder 2 (thinking)'],
      ['Alder 2<br><sup>high effort</sup>', 'Alder 2 high effort'],
      ['<b><sup>o3</sup></b>', 'o3'],
      ['<sup>Alder 2<sup>1</sup></sup>', 'Alder 2'],
      ['Alder 2<sup>a,b</sup>', 'Alder 2'],
      ['Alder 2<sup>NEW</sup>', 'Alder 2'],
    ])('%s is the name %s', async (written, name) => {
      const [board] = await read(
        ...write(['Benchmark', written, 'Birch'], ['HumanEval', '<sup>95</sup>', '90<sup>+2.1</sup>']),
      );
      expect(scoresOf(board)).toEqual({ [name]: 95, Birch: 90 });
    });

    test('may hold a whole footnote', async () => {
      const table = write(['Model', 'Score'], ['Alder', '95<sup>1</sup>'], ['Birch', '90']);
      const [board] = await read(...table, '', '<sup>1 best of 8</sup>');
      expect(board.rows.map(({ attempts }) => attempts)).toEqual(['8', '1']);
    });
  });
});

describe('a benchmark is known under a field’s spelling', () => {
  const TIED = [
    { benchmark: 'swe-bench-verified', rows: [{ score: 80.2 }, { score: 72.2 }] },
    { benchmark: 'terminal-bench-2.0', rows: [{ score: 51.7 }, { score: 32.6 }] },
  ];
  const MODELS = [
    ['alder', 72.2, 32.6],
    ['birch', 80.2, 51.7],
  ];

  test.each([
    (a, b) => ({ scores: { swe_bench_verified: a, terminal_bench_2_0: b } }),
    (a, b) => ({ published: { evals: { sweBenchVerified: a, 'terminal-bench-2-0': b } } }),
    (a, b) => ({ benchmarks: { swe_verified: { score: a }, terminal_bench_v2: { score: b } } }),
    (a, b) => ({ swe_bench_verified_pct: a, terminal_bench_2_pct: b }),
    (a, b) => ({
      results: [
        { name: 'SWE-bench Verified', score: a },
        { name: 'Terminal-Bench 2.0', score: b },
      ],
    }),
  ])('%#', async (fields) => {
    const models = MODELS.map(([name, a, b]) => ({ name, ...fields(a, b) }));
    expect(await readJson({ models })).toMatchObject(TIED);
  });

  test('or with its models inside it', async () => {
    const benchmarks = ['SWE-bench Verified', 'Terminal-Bench 2.0'].map((name, at) => ({
      name,
      entries: MODELS.map(([model, ...scores]) => ({ model, score: scores[at] })),
    }));
    expect(await readJson({ benchmarks })).toMatchObject(TIED);
  });

  test.each([
    ['(n=500)', 'swe-bench-verified'],
    ['(500 tasks)', 'swe-bench-verified'],
    ['(n=477)', null],
  ])('and beside its size only if that is the whole: %s', async (size, benchmark) => {
    const boards = await read('Benchmark,Alder,Birch', `SWE-bench Verified ${size},70,72`, 'HumanEval,95,90');
    expect(boards[0].benchmark).toBe(benchmark);
  });
});

describe('of several tables', () => {
  const across = (...names) => markdown('Benchmark|Alder|Birch', ...names.map((name) => `${name}|95|90`));
  const scores = markdown('Model|Score', 'Alder|95', 'Birch|90');
  const readFile = (lines, options = {}) => readLines(lines, options, 'post.md');
  const namesIn = async (...lines) => (await readFile(lines)).boards.map(({ name }) => name);

  test('all that are about coding are read, and the others are named', async () => {
    const { boards } = await readFile([
      ...['## Knowledge', ...across('MMLU', 'GPQA', 'DROP')],
      ...['## Agents', ...across('SWE-bench Verified')],
      ...['## Older tests', ...across('HumanEval', 'MBPP+')],
      ...['## Sizes', ...markdown('Model|Layers', 'Alder|61', 'Birch|80')],
    ]);
    expect(boards.map(({ benchmark }) => benchmark).sort()).toEqual([
      'humaneval',
      'mbpp-plus',
      'swe-bench-verified',
    ]);
    expect(boards[0].notes.join()).toMatch(/not read.*Knowledge.*Sizes/);
  });

  test('each is named by its heading, and the longest stays the main one', async () => {
    const lines = ['# Python', ...scores, '# Go', ...scores, '|Cedar|80|', '# Maths', ...scores];
    const { boards, main } = await readFile(lines);
    expect([boards.map(({ name }) => name), main]).toEqual([['post: Go', 'post: Python'], 'post: Go']);
  });

  test('a heading in Markdown names a table in HTML', async () => {
    const table = '<table><tr><th>Model</th><th>Score</th></tr><tr><td>Alder</td><td>95</td></tr></table>';
    expect(await namesIn('## Python', table, '## Go', table)).toEqual(['post: Python', 'post: Go']);
  });

  test('one benchmark in two tables gives two names', async () => {
    expect(await namesIn('# Base', ...across('HumanEval'), '# Tuned', ...across('HumanEval'))).toEqual([
      'HumanEval (Base)',
      'HumanEval (Tuned)',
    ]);
  });

  test.each([['|Cedar|80|a|b|'], ['|Cedar|80 or so|']])('a later one with %s stops nothing', async (line) => {
    const { boards } = await readFile([...scores, '# More', ...scores, '|Elm|70|', line]);
    expect(boards.map(scoresOf)).toEqual([BOTH]);
    expect(boards[0].notes.join()).toMatch(/More.* is not read.*line 11/);
  });

  test('a fault in the first and longest is not hidden behind the others', async () => {
    await expect(readFile([...scores, '|Cedar|80|a|', '# More', ...scores])).rejects.toThrow('line 5');
  });

  test.each([{ table: 1 }, { benchmark: 'humaneval' }, { tasks: 20 }])(
    '%j holds for one',
    async (options) => {
      expect((await readFile(['# Python', ...scores, '# Go', ...scores], options)).boards).toHaveLength(1);
    },
  );
});

describe('a look-alike of SWE-bench’s file', () => {
  const board = (name, scores) => ({
    name,
    results: scores.map((resolved, at) => ({ name: `Bot ${at}`, folder: '', resolved })),
  });
  const idsOf = async (...leaderboards) =>
    (await readJson({ leaderboards })).map(({ benchmark }) => benchmark);

  test('is not saved by whole percentages, which fit any count of 300', async () => {
    expect(await idsOf(board('Lite', [46, 14, 13, 11, 9.5, 8, 4.5]))).toEqual([null]);
    expect(await idsOf(board('Lite', [46, 14.33, 13.67, 11, 9.5]))).toEqual(['swe-bench-lite']);
  });

  test('is given away by its sister board', async () => {
    const other = board('Verified', [10.49, 8.21, 6.78]);
    expect(await idsOf(board('Lite', [46, 14, 13]), other)).toEqual([null, null]);
  });
});

describe('boards in one table or file stay apart', () => {
  const APART = [{ Alder: 95 }, { Birch: 90 }];

  test.each([
    ['table_type', 'lite', 'verified'],
    ['split', 'dev', 'test'],
    ['tab', 'HumanEval', 'MBPP'],
  ])('where "%s" names them', async (title, first, second) => {
    const boards = await read(`${title},model,score`, `${first},Alder,95`, `${second},Birch,90`);
    expect(boards.map(scoresOf)).toEqual(APART);
  });

  test.each(['name', 'display_name'])(
    'in a list of leaderboards by %s that is not SWE-bench’s',
    async (field) => {
      const leaderboards = [
        { [field]: 'Lite', results: [{ name: 'Alder', resolved: '95%' }] },
        { [field]: 'Verified', results: [{ name: 'Birch', resolved: '90%' }] },
      ];
      const boards = await readJson({ leaderboards });
      expect(boards.map(scoresOf)).toEqual(APART);
      expect(boards.map(({ benchmark }) => benchmark)).toEqual([null, null]);
    },
  );
});

test.each([(success) => ({ success, turns: 3 }), (success) => success])(
  'a model’s record may hold its results by task (%#)',
  async (result) => {
    const record = (model, second) => ({ model, bugs: { b1: result(true), b2: result(second) } });
    const data = {
      bugs: [{ id: 'b1' }, { id: 'b2' }],
      runs: { all: [record('Alder', true), record('Birch', false)] },
    };
    expect((await readJson(data)).map(scoresOf)).toEqual([{ Alder: 100, Birch: 50 }]);
  },
);

test('a heading between the rows is no model, and a model’s name gives a table no subject', async () => {
  const boards = await read(
    ...['# Code', ...markdown('Model|HumanEval|Size', 'Open-source models||', 'Alder|95|7B', 'Birch|90|9B')],
    ...[
      '# General',
      ...markdown('Benchmark|Alder Coder|CodeBirch', 'BBH|1|2', 'MMLU|3|4', 'Arena-Hard|5|6', 'ARC|7|8'),
    ],
  );
  expect(boards.map(scoresOf)).toEqual([BOTH]);
});

test('a score may come with its count, if they agree', async () => {
  const [{ rows }] = await read('Model,Score', 'Alder,95% (19/20)', 'Birch,2/3 (66.7%)');
  expect(rows).toMatchObject([
    { score: 95, passes: 19, tasks: 20 },
    { passes: 2, tasks: 3 },
  ]);
  await expect(read('Model,Score', 'Alder,80% (19/20)')).rejects.toThrow('is not a score');
});

test.each([
  ['Engine,Hit rate,Latency (s)', 'Alder,0.95,3.2', 'Birch,0.9,4.1'],
  ['Contestant,Points', 'Alder,95', 'Birch,90'],
  [
    'Model,Task,ok',
    ...Array.from({ length: 20 }, (_, at) => `Alder,t${at},${at > 0}\nBirch,t${at},${at > 1}`),
  ],
])('the only measure of success is the score: %s', async (...lines) => {
  expect((await read(...lines)).map(scoresOf)).toEqual([BOTH]);
});

test.each(['Hallucination', 'Bugs introduced', 'Refusals'])(
  '"%s" is not taken for the score',
  async (title) => {
    await expect(read(`Model,${title}`, 'Alder,3', 'Birch,5')).rejects.toThrow('not both found');
  },
);

test.each([
  ['Remarks', 'Model,Comment', 'Alder,good'],
  ['Older', 'Model,Score', 'Alder,80,5'],
])('a later table in one sheet stops nothing: %s', async (...later) => {
  const boards = await read('Coding', 'Model,Score', 'Alder,95', 'Birch,90', '', ...later);
  expect(boards.map(scoresOf)).toEqual([BOTH]);
  expect(boards[0].notes.join()).toContain(`"${later[0]}" is not read`);
});

test('a model typed once in capitals is not a second row at 100%', async () => {
  const lines = ['ALDER,t1,pass', 'Alder,t2,pass', 'Alder,t3,pass', 'Alder,t4,fail'];
  expect((await read('model,task,outcome', ...lines)).map(scoresOf)).toEqual([{ Alder: 75 }]);
});

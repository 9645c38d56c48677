import { describe, expect, test } from 'vitest';
import { readLines, scoresOf } from '../../../../testing/tables';

const read = async (...lines) => (await readLines(lines)).boards;
const readJson = async (data) => (await readLines([JSON.stringify(data)], {}, 'table.json')).boards;
const byName = (boards) => Object.fromEntries(boards.map((board) => [board.name, scoresOf(board)]));

describe('models across and benchmarks down', () => {
  test('a model with no figure at all does not turn the benchmarks into models', async () => {
    const boards = await read(',Alder,Birch', 'HumanEval,95,—', 'MBPP+,70,n/a');
    expect(byName(boards)).toEqual({
      HumanEval: { Alder: 95, Birch: null },
      'MBPP+': { Alder: 70, Birch: null },
    });
  });

  test('a column of settings is no model, whatever its title', async () => {
    const boards = await read('Benchmark,Prompting,Alder,Birch', 'BBH,3-shot,88,80', 'DROP,1-shot,70,60');
    expect(boards.map(scoresOf)).toEqual([
      { Alder: 88, Birch: 80 },
      { Alder: 70, Birch: 60 },
    ]);
  });

  test.each(['Pile (BPB)', 'WikiText perplexity'])('lower is better for %s', async (name) => {
    const boards = await read('Benchmark,Alder,Birch', `${name},0.55,0.64`, 'HumanEval,95,90');
    expect(boards.map(({ higherIsBetter }) => higherIsBetter)).toEqual([false, true]);
    expect(scoresOf(boards[0])).toEqual({ Alder: 0.55, Birch: 0.64 });
  });
});

test('figures with exponents, as a spreadsheet writes them, can be the score', async () => {
  const [board] = await read('Model,HumanEval', 'Alder,8.15E+01', 'Birch,7.72e1');
  expect(scoresOf(board)).toEqual({ Alder: 81.5, Birch: 77.2 });
});

describe('two figures in each cell, under a title that names both', () => {
  test.each([
    ['Pass@1 / Pass@5', '45% / 58%', '40% / 51%'],
    ['pass@1/pass@5', '45%/58%', '40%/51%'],
    ['Pass@1 (Pass@5)', '45 (58)', '40 (51)'],
  ])('%s is read as two columns', async (title, alder, birch) => {
    const apart = ['Model,Pass@1,Pass@5', 'Alder,45%,58%', 'Birch,40%,51%'];
    const boards = await read(`Model,${title}`, `Alder,${alder}`, `Birch,${birch}`);
    expect(scoresOf(boards[0])).toEqual({ Alder: 45, Birch: 40 });
    expect(boards).toHaveLength((await read(...apart)).length);
  });

  test('"(+)" is the benchmark with more tests', async () => {
    const boards = await read('Model,HumanEval (+)', 'Alder,76.8 (70.7)', 'Birch,66.5 (-)');
    expect(byName(boards)).toEqual({
      HumanEval: { Alder: 76.8, Birch: 66.5 },
      'HumanEval+': { Alder: 70.7, Birch: null },
    });
  });

  test('a title that does not say what the second is still stops the table', async () => {
    await expect(read('Model,Accuracy (%)', 'Alder,76.8 (70.7)')).rejects.toThrow('is not a score');
  });
});

describe('passes out of runs', () => {
  test('at each task, where no title says which column is the task', async () => {
    const rowsOf = (model, wins) => wins.map((count, at) => ({ model, id: `p${at}`, wins: count, of: 4 }));
    const [board] = await readJson([
      ...rowsOf('Alder', [4, 3, 4, 1, 4]),
      ...rowsOf('Birch', [0, 1, 2, 3, 4]),
    ]);
    expect(board.rows).toMatchObject([
      { score: 80, tasks: 5 },
      { score: 50, tasks: 5 },
    ]);
  });

  test.each(['successful_runs', 'runs passed', 'Passing attempts', 'n_success'])(
    'in all, titled %s',
    async (title) => {
      const [board] = await read(`system,tasks,${title},total_runs`, 'Alder,30,90,120', 'Birch,30,60,120');
      expect(board.rows).toMatchObject([
        { score: 75, tasks: 30 },
        { score: 50, tasks: 30 },
      ]);
    },
  );

  test('passes beside failures are out of both, for a model or at a task', async () => {
    const [byModel] = await read('model,passed,failed', 'Alder,18,2', 'Birch,15,5');
    expect(byModel.rows).toMatchObject([
      { score: 90, tasks: 20 },
      { score: 75, tasks: 20 },
    ]);
    const [byTask] = await read('model,task,passed,failed', 'Alder,a,4,0', 'Alder,b,3,1');
    expect(byTask.rows).toMatchObject([{ score: 87.5, tasks: 2 }]);
    // Whether the errors count is for the user to say.
    await expect(read('model,passed,failed,errors', 'Alder,18,1,1')).rejects.toThrow('out of how many');
  });

  test('a count of runs is never taken for the only score', async () => {
    await expect(read('Model,Green runs,All runs', 'Alder,90,120', 'Birch,60,120')).rejects.toThrow(
      'were not both found',
    );
  });
});

test('models keyed under a field of any name', async () => {
  const evals = (score) => ({ evals: { HumanEval: { score }, 'MBPP+': { score: score - 10 } } });
  const boards = await readJson({ updated: '2026-11-01', entries: { Alder: evals(95), Birch: evals(90) } });
  expect(byName(boards)).toEqual({ HumanEval: { Alder: 95, Birch: 90 }, 'MBPP+': { Alder: 85, Birch: 80 } });
});

test('a benchmark’s "value" is its score', async () => {
  const model = (name, value) => ({ name, benchmarks: [{ name: 'HumanEval', value }] });
  const boards = await readJson([model('Alder', 95), model('Birch', 90)]);
  expect(byName(boards)).toEqual({ HumanEval: { Alder: 95, Birch: 90 } });
});

test('a table with a score and a price is no price list', async () => {
  const [board] = await read('Contender,Solved,Price', 'Alder,45/50,$3', 'Birch,40/50,$1');
  expect(scoresOf(board)).toEqual({ Alder: 90, Birch: 80 });
});

test('of two columns of words, the one before the score has the names', async () => {
  const [board] = await read('Contender,Score,Tested', 'Alder,95,last week', 'Birch,90,in May');
  expect(scoresOf(board)).toEqual({ Alder: 95, Birch: 90 });
});

test.each(['Total spend (USD)', 'sum_cost'])('%s covers every repeat', async (title) => {
  const [board] = await read(`Model,Problems,Seeds,Accuracy,${title}`, 'Alder,50,4,72%,400');
  expect(board.rows[0].costPerTask).toBe(2);
});

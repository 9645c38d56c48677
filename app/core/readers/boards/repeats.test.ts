import { describe, expect, test } from 'vitest';
import { readLines, scoresOf } from '../../../../testing/tables';

const read = async (...lines) => (await readLines(lines)).boards[0];

describe('a total cost covers every attempt', () => {
  test.each([
    ['n_tasks,n_runs,repeats', '20,60,3', '20,20,1'],
    ['tasks,repeats', '20,3', '20,1'],
    ['tasks,runs', '20,60', '20,20'],
    ['problems,seeds', '20,3', '20,1'],
    ['instances,trials per task', '20,3', '20,1'],
    ['tasks,n_trials', '20,60', '20,20'],
    ['tasks,attempts', '20,60', '20,20'],
    ['tasks,total rollouts,epochs', '20,60,3', '20,20,1'],
  ])('under %s', async (titles, alder, birch) => {
    const { rows, notes } = await read(
      `model,${titles},pass rate,total cost`,
      `alder,${alder},90,60`,
      `birch,${birch},75,40`,
    );
    expect(rows).toMatchObject([
      { costPerTask: 1, runs: 3, tasks: 20, attempts: null },
      { costPerTask: 2, runs: 1, tasks: 20, attempts: null },
    ]);
    expect(notes.join()).toMatch(/"total cost" .* every repeat/);
  });

  test('but the cost of a run covers one', async () => {
    const { rows } = await read('model,tasks,runs,score,run cost', 'alder,20,3,90,60');
    expect(rows[0].costPerTask).toBe(3);
  });

  test('and is unknown where the repeats cannot be read', async () => {
    const { rows } = await read('model,tasks,runs,score,total cost', 'alder,20,3-5,90,60');
    expect(rows[0].costPerTask).toBeNull();
  });

  test.each([
    ['passes', '3', '1'],
    ['score', '1', '0.333'],
  ])('at each task too, beside "%s"', async (title, first, second) => {
    const { rows } = await read(
      `model,task,${title},runs,total_cost`,
      `alder,t1,${first},3,6`,
      `alder,t2,${second},3,6`,
    );
    expect(rows[0].costPerTask).toBe(2);
  });

  test('a row for each attempt keeps its own total', async () => {
    const lines = ['alder,t1,pass,2,6', 'alder,t1,fail,2,6'];
    expect((await read('model,task,outcome,runs,total_cost', ...lines)).rows[0].costPerTask).toBe(6);
  });
});

describe('passes are counted over the repeats', () => {
  test.each([
    ['n_tasks,n_runs,repeats,solved,pass_at_1', '20,60,3,54,0.9', '20,60,3,45,0.75'],
    ['tasks,repeats,passes,score', '20,3,54,90', '20,3,45,75'],
    ['tasks,repeats,passed', '20,3,54', '20,3,45'],
    ['tasks,runs,solved', '20,60,54', '20,60,45'],
    ['tasks,graded,correct,accuracy', '20,60,54,90%', '20,60,45,75%'],
    ['tasks,attempts,successes', '20,60,54', '20,60,45'],
    ['tasks,repeats,score', '20,3,54/60', '20,3,45/60'],
    ['tasks,repeats,solved,score', '20,3,19,90', '20,3,18,75'],
  ])('under %s', async (titles, alder, birch) => {
    const { rows } = await read(`model,${titles}`, `alder,${alder}`, `birch,${birch}`);
    expect(rows).toMatchObject([
      { score: 90, tasks: 20, passes: null, runs: 3 },
      { score: 75, tasks: 20, passes: null, runs: 3 },
    ]);
  });

  test('counts that could be of tasks or of attempts are asked about', async () => {
    await expect(read('model,tasks,n_runs,passed', 'alder,20,60,18', 'birch,20,60,15')).rejects.toThrow(
      /20 tasks or .* 60 attempts/,
    );
  });

  test.each(['solved,n_runs', 'passed,repeats', 'correct,samples', 'successes,tries', 'green,goes'])(
    'at each task, under %s',
    async (titles) => {
      const lines = ['alder,t1,4,4', 'alder,t2,2,4', 'birch,t1,1,4', 'birch,t2,0,4'];
      const board = await read(`model,task,${titles}`, ...lines);
      expect(scoresOf(board)).toEqual({ alder: 75, birch: 12.5 });
      expect(board.rows[0]).toMatchObject({ tasks: 2, runs: 4 });
    },
  );

  test('at each task, beside their rate', async () => {
    const board = await read('model,task,solved,runs,pass_rate', 'alder,t1,4,4,1', 'alder,t2,2,4,0.5');
    expect(board.rows).toMatchObject([{ score: 75, runs: 4 }]);
  });
});

describe('a column that follows the outcome is no setting', () => {
  const linesOf = (cells) => cells.map((cell, at) => `alder,t${at},${cell}`);

  test.each([
    ['attempts', ['true,1', 'true,1', 'true,1', 'false,2'], '1'],
    ['tries', ['1,1', '1,2', '1,3', '0,3'], '3'],
    ['tries', ['pass,1', 'pass,2', 'pass,2', 'fail,1'], '2'],
    ['attempts', ['yes,1', 'yes,1', 'yes,2', 'no,0'], '2'],
    ['effort', ['pass,low', 'pass,low', 'pass,low', 'fail,high'], null],
    ['max turns', ['pass,10', 'pass,10', 'pass,10', 'fail,50'], null],
  ])('%s: %j', async (title, cells, attempts) => {
    const { rows, notes } = await read(`model,task,passed,${title}`, ...linesOf(cells));
    expect(rows).toMatchObject([{ name: 'alder', score: 75, tasks: 4, attempts }]);
    expect(notes.join()).toContain(`"${title}"`);
  });

  test('with repeats of each task', async () => {
    const lines = linesOf(['pass,1', 'pass,1', 'pass,2', 'fail,2']);
    const again = linesOf(['pass,1', 'fail,2', 'pass,1', 'pass,2']);
    expect((await read('model,task,passed,tries', ...lines, ...again)).rows).toMatchObject([{ score: 75 }]);
  });

  test('two budgets that each ran every task stay apart', async () => {
    const lines = [...linesOf(['fail,1', 'fail,1']), ...linesOf(['pass,2', 'pass,2'])];
    expect((await read('model,task,passed,attempts', ...lines)).rows).toMatchObject([
      { score: 100, attempts: '2' },
      { score: 0, attempts: '1' },
    ]);
  });
});

describe('repeats under other titles', () => {
  test.each([
    ['tasks,samples_per_problem,score', '20,3,90', 1],
    ['tasks,n_samples,score', '20,60,90', 1],
    ['tasks,k,pass@1', '20,3,90', 1],
    ['tasks,iterations,solved,score', '20,3,54,90', 1],
    ['tasks,solved,repeats', '20,54/60,3', 1],
    ['runs,passed', '60,54', 1],
    ['tasks,max_steps,score', '20,60,90', 3],
    // Three attempts may be a budget, which one task's cost includes.
    ['tasks,attempts_per_task,score', '20,3,90', null],
  ])('%s', async (titles, cells, costPerTask) => {
    const { rows } = await read(`model,${titles},total cost`, `alder,${cells},60`);
    expect(rows).toMatchObject([{ score: 90, costPerTask }]);
    expect(rows[0].runs).not.toBe(60);
  });

  test('stated once for the file', async () => {
    const results = [{ model: 'alder', score: 0.9, total_cost: 60 }];
    const { rows } = await read(JSON.stringify({ config: { n_tasks: 20, repeats: 3 }, results }));
    expect(rows).toMatchObject([{ costPerTask: 1, runs: 3 }]);
  });

  test('in their hundreds at each task', async () => {
    const board = await read('model,task,num_correct,num_samples', 'alder,t1,150,200', 'alder,t2,100,200');
    expect(board.rows).toMatchObject([{ score: 62.5, tasks: 2, runs: 200 }]);
  });

  test('are not the tests of a task', async () => {
    await expect(read('model,task,passed,total', 'alder,t1,7,10', 'alder,t2,12,12')).rejects.toThrow('"7"');
  });
});

test.each(['attempt', 'tries'])('tries that stop at a pass are no repeats, under "%s"', async (title) => {
  const lines = ['t1,1,fail', 't1,2,pass', 't2,1,pass', 't3,2,fail', 't3,1,fail', 't4,1,pass'];
  const board = await read(`model,task,${title},outcome,cost`, ...lines.map((line) => `alder,${line},2`));
  expect(board.rows).toMatchObject([{ score: 75, tasks: 4, attempts: '2', costPerTask: 3 }]);
  expect(board.notes.join()).toMatch(/first pass/);
});

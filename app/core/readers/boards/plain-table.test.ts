import { describe, expect, it } from 'vitest';
import { boardFixture, fieldOf, noteAbout, readOne, readSet, refusalOf } from '../../../../testing/boards';
import { hasSharedData, sharedBytes } from '../../../../testing/shared-data';
import { boardNotes } from '../../words/doubts';

describe('a table of models and scores', () => {
  it('reads the optional columns, and is named after its file', async () => {
    const board = await readOne(boardFixture('scores.csv'), {}, 'Our runs.csv');
    expect(board).toMatchObject({ name: 'Our runs', benchmark: null, unit: 'percent', notes: [] });
    expect(board.rows[0]).toMatchObject({
      name: 'Alder 2',
      score: 74.4,
      tasks: 500,
      harness: 'Loop',
      attempts: '1',
      date: '2025-11-24',
      costPerTask: 0.72,
      verified: true,
      openWeights: false,
    });
  });

  it.each([
    ['model,score\nA,74.4', null, { score: 74.4, tasks: null, spread: null }],
    ['Model,Score\nA,74.4%', 'percent', { score: 74.4 }],
    ['Model,Our suite (%)\nA,74.4', 'percent', { score: 74.4 }],
    ['model,score\nA,372/500', 'percent', { score: 74.4, passes: 372, tasks: 500 }],
    ['model,passed,total\nA,0,25', 'percent', { score: 0, passes: 0, tasks: 25 }],
    ['model,resolved,tasks\nA,372,500', 'percent', { score: 74.4, passes: 372 }],
    ['model,resolved,n\nA,74.4,500', 'percent', { score: 74.4, tasks: 500 }],
    ['model,pass_rate,passes,num_tasks\nA,0.744,372,500', 'percent', { score: 74.4, passes: 372 }],
    ['model,score,passes,tasks\nA,0.8,4,500', 'percent', { score: 0.8, passes: 4 }],
    ['model,score,tasks,total cost\nA,50,"2,294",1147', 'percent', { tasks: 2294, costPerTask: 0.5 }],
    ['model,resolved,score\nA,372/500,74.4', 'percent', { passes: 372, tasks: 500 }],
    ['model,pass@5\nA,60', 'percent', { attempts: '5' }],
    ['model,score,votes\nA,1507,900', 'rating', { tasks: null }],
    ['model,score,n\nA,1507,9000', 'rating', { tasks: null }],
    ['model,score\nA,-3.5', null, { score: -3.5 }],
  ])('reads %j', async (text, unit, row) => {
    expect(await readOne(text)).toMatchObject({ unit, rows: [row] });
  });

  it.each([
    ['model,score\nA,1507±5', null, 5, 5],
    ['model,elo,95% CI\nA,1507,+5/-4', '95', 4, 5],
    ['model,elo,ci\nA,1507,"[1503,1512]"', null, 4, 5],
    ['model,score,90% CI\nA,74.4,"(-2.1, +1.3)"', '90', 2.1, 1.3],
    ['model,score,interval\nA,74.4,70.4–78.0', null, 4, 3.6],
    ['model,score,lower,upper\nA,0.744,0.704,0.78', null, 4, 3.6],
    ['model,score,ci_low,ci_high\nA,1508,5,6', null, 5, 6],
    ['model,score,min,max\nA,50,48,53', 'range', 2, 3],
    ['model,accuracy,Std. Error\nA,0.744,0.02', 'standard-error', 2, 2],
    ['model,score,se\nA,263/307,0', 'standard-error', 0, 0],
    ['model,score,+/-\nA,0.744,2%', null, 2, 2],
  ])('reads the interval in %j', async (text, spreadMeaning, minus, plus) => {
    expect(await readOne(text)).toMatchObject({ spreadMeaning, rows: [{ spread: { minus, plus } }] });
  });

  it('takes each row’s interval from whichever column has it', async () => {
    const board = await readOne(
      'model,elo,95% CI,95% CI low,95% CI high\nA,1507,±5,,\nB,1400,,1398,1403\nC,1300,,1290,',
    );
    expect(fieldOf(board, 'spread')).toEqual([{ minus: 5, plus: 5 }, { minus: 2, plus: 3 }, null]);
    expect(noteAbout(board, /one end/)).toMatch(/: C\.$/);
  });

  it('reads ratings, and fractions with a note', async () => {
    const ratings = await readOne(boardFixture('ratings.csv'));
    expect(ratings.rows.map((row) => [row.score, row.spread.plus, row.tasks])).toEqual([
      [1507, 5, null],
      [1505, 4, null],
      [1502, 4, null],
      [1498, 10, null],
      [1497, 3, null],
    ]);
    const fractions = await readOne(boardFixture('scores.json'));
    expect(fieldOf(fractions, 'score')).toEqual([74.4, 70.6, 55.4]);
    expect(boardNotes(fractions)).toEqual([expect.stringMatching(/fractions/)]);
  });

  it('keeps 0.9 as 0.9 in a column of percentages', async () => {
    expect(fieldOf(await readOne('model,score\nA,74.2\nB,0.9'), 'score')).toEqual([74.2, 0.9]);
  });

  it('gives no score, never 0, for a blank, and one note for them all', async () => {
    const board = await readOne('model,score\nA,\nB,-\nC,N/A\nD,NaN\nE,0\nF,12');
    expect(fieldOf(board, 'score')).toEqual([12, 0, null, null, null, null]);
    expect(boardNotes(board)).toEqual([expect.stringMatching(/No score.*A, B, C and D\.$/)]);
  });

  it('notes a score that no count gives, and a score that was cut short', async () => {
    const board = await readOne('model,score,passes,tasks\nA,28.73,,500\nB,66.6,2,3');
    expect(fieldOf(board, 'passes')).toEqual([null, null]);
    expect(noteAbout(board, /No whole number/)).toContain('A [28.73%]');
    expect(noteAbout(board, /count is set aside/)).toContain('B [66.6% against 2 of 3]');
  });

  it('reads attempt budgets, and costs of 0 and null as unknown', async () => {
    const board = await readOne('model,score,attempts,cost\nA,3,best-of-three,0\nB,2,1,null\nC,1.5,2+,$8.09');
    expect(fieldOf(board, 'attempts')).toEqual(['3', '1', '2+']);
    expect(fieldOf(board, 'costPerTask')).toEqual([null, null, 8.09]);
  });

  it('trims names, shows true duplicates once, and tells namesakes apart', async () => {
    const board = await readOne('model,agent,score\nA,Loop,50\n A ,  loop ,50\nA,Relay,40\nB,Loop,30');
    expect(fieldOf(board, 'name')).toEqual(['A (Loop)', 'A (Relay)', 'B']);
    expect(noteAbout(board, /shown once/)).toContain('A (Loop)');
  });

  it('keeps different benchmarks apart, but not mere kinds of model', async () => {
    const set = await readSet('benchmark,model,score\nX,A,50\nY,B,40');
    expect([set.main, ...set.boards.map((board) => board.name)]).toEqual([null, 'table: X', 'table: Y']);
    expect((await readSet('category,model,score\nopen,A,50\nclosed,B,40')).boards).toHaveLength(1);
    expect((await readSet('category,model,score\ncoding,A,50\noverall,A,40')).main).toBe('table: overall');
  });

  it('notes a summary line, a second score column and a missing page', async () => {
    const board = await readOne('model,score,accuracy\nA,50,1\nAverage,50,1');
    expect(fieldOf(board, 'name')).toEqual(['A']);
    expect(boardNotes(board).join()).toMatch(/"Average".*"score" is read, and not "accuracy"/);
    const page = await readOne('{"rows":[{"model":"A","score":5}],"num_rows_total":10262,"partial":false}');
    expect(boardNotes(page)).toEqual(['The board is incomplete: the file holds 1 of 10,262 rows.']);
  });

  it.each([
    ['model,score\nA,74.2\nB,0.744', /line 3, column "score": "0.744" looks like a fraction.*"74.2"/],
    ['model,score\nA,74.2\nB,0.7\nC,0.6', /looks like a fraction/],
    ['model,score %\nA,0.74\nB,0.7', /ambiguous.*0.74% or 74%/],
    ['model,resolved,tasks\nA,45,89', /number of tasks or a percentage/],
    ['model,score,tasks\nA,372,500', /cannot be a rate/],
    ['model,passes,tasks\nA,501,500', /more than the 500 tasks/],
    ['model,passes\nA,372', /not out of how many/],
    ['model,score,tasks\nA,50,0', /cannot give a score/],
    ['model,score,low,high\nA,74.4,0.70,0.78', /does not hold the score/],
    ['model,score,low,high\nA,74.4,78,70', /does not hold the score/],
    ['model,score,score\nA,1,2', /both called "score"/],
    ['model,score\nA,', /No row has a score/],
    ['model,input price,output price\nA,3,15', /price list/],
    ['{"languages":{"Go":1},"changes":{"count":3}}', /profile of a repository/],
    ['model,votes\nA,300', /not both found among "model" and "votes"/],
  ])('refuses %j', async (text, message) => {
    expect(await refusalOf(text)).toMatch(message);
  });

  it
    .skipIf(!hasSharedData)
    .each(['openrouter/openrouter_models.json', 'litellm/model_prices_and_context_window.json'])(
    'knows %s for a price list',
    async (path) => {
      expect(await refusalOf(sharedBytes(`boards/${path}`))).toMatch(/price list/);
    },
  );
});

describe('options', () => {
  it('ties a table to the catalog, and fills in missing task counts', async () => {
    const board = await readOne('model,score,tasks\nA,50,\nB,40,80', {
      benchmark: 'swe-bench-lite',
      tasks: 300,
    });
    expect(board.benchmark).toBe('swe-bench-lite');
    expect(fieldOf(board, 'tasks')).toEqual([300, 80]);
    expect(noteAbout(board, /task count given/)).toContain('1 row');
  });

  it.each([undefined, 'arena-text'])('does not give ratings a task count (%s)', async (benchmark) => {
    const board = await readOne(boardFixture('ratings.csv'), { benchmark, tasks: 300 });
    expect(board.rows[0].tasks).toBeNull();
    expect(boardNotes(board)[0]).toMatch(/not used/);
  });

  it.each([
    ['model,score\nA,50', { benchmark: 'swebench-verifed' }, /Did you mean swe-bench-verified/],
    ['model,score\nA,50', { tasks: 2.5 }, /not a whole number/],
    ['model,score\nA,50%', { benchmark: 'arena-text' }, /is not a rating/],
    ['model,score\nA,1507', { benchmark: 'swe-bench-verified' }, /cannot be a rate/],
  ])('refuses %j with %j', async (text, options, message) => {
    expect(await refusalOf(text, options)).toMatch(message);
  });
});

describe('a table with one row for each model and task', () => {
  it('makes the task the unit', async () => {
    const board = await readOne(boardFixture('by-task.csv'));
    expect(board.taskIds).toEqual(['t1', 't2']);
    expect(board.rows).toMatchObject([
      {
        score: 75,
        tasks: 2,
        passes: null,
        costPerTask: 0.5,
        perTask: { rates: [0.5, 1], attempts: [2, 1], costs: [0.6, 0.4] },
      },
      { score: 50, tasks: 2, passes: 1, perTask: { rates: [0, 1], attempts: null } },
    ]);
  });

  it('counts a time-out against the model, and a fault against nobody', async () => {
    const board = await readOne(
      'model,task,outcome\nA,t1,pass\nA,t2,agent time-out\nA,t3,AgentTimeout\nB,t1,fault\nB,t2,fault\nB,t3,error',
    );
    expect(board.rows).toMatchObject([
      { passes: 1, tasks: 3 },
      { name: 'B', score: null },
    ]);
    expect(boardNotes(board)).toEqual(['No attempt was graded, so there is no rate: B [3 attempts].']);
  });

  it('notes a model that ran fewer tasks', async () => {
    const board = await readOne('model,instance_id,resolved\nA,t1,true\nB,t1,false\nB,t2,true');
    expect(board.rows[0].perTask.rates).toEqual([1, null]);
    expect(boardNotes(board)[0]).toContain('A [1 of 2 run]');
  });

  it.each([
    ['model,task,score\nA,t1,74.4\nA,t2,50', /line 2.*not the outcome of one task/],
    ['model,task,attempt,outcome\nA,t1,1,pass\nA,t1,1,pass', /line 3.*given twice/],
  ])('refuses %j', async (text, message) => {
    expect(await refusalOf(text)).toMatch(message);
  });
});

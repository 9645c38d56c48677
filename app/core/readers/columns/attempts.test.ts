import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readRuns } from '../../../trial/importers/read';
import { readBoards } from '../boards/read';

const filesOf = (text) => [{ name: 'results.csv', bytes: new TextEncoder().encode(text) }];

/** Each reader gives, by candidate, its passes, its graded attempts and its graded tasks. */
const READERS = {
  async boards(text, columns?) {
    const [{ rows, notes }] = (await readBoards(filesOf(text), { columns })).boards;
    const tally = ({ rates, attempts }) => {
      const tries = rates.map((rate, at) => (rate === null ? 0 : (attempts?.[at] ?? 1)));
      const sum = (values) => values.reduce((total, value) => total + value, 0);
      return [sum(rates.map((rate, at) => rate * tries[at])), sum(tries), tries.filter(Boolean).length];
    };
    return { got: Object.fromEntries(rows.map((row) => [row.name, tally(row.perTask)])), notes };
  },
  async runs(text, columns?) {
    const { candidates, attempts, notes } = await readRuns(filesOf(text), { columns });
    const tally = (name) => {
      const graded = attempts.filter((each) => each.candidate === name && /pass|fail/.test(each.outcome));
      const passes = graded.filter(({ outcome }) => outcome === 'pass');
      return [passes.length, graded.length, new Set(graded.map(({ task }) => task)).size];
    };
    return { got: Object.fromEntries(candidates.map((name) => [name, tally(name)])), notes };
  },
};

describe.each(Object.entries(READERS))('a table of attempts, read as %s', (_, read) => {
  const got = async (text, columns?) => (await read(text, columns)).got;

  it.each([
    ['status,correct', 'ok,false', 'ok,true'],
    ['status,tests_passed', 'success,0', 'success,1'],
    ['result,is_correct', 'ok,no', 'ok,yes'],
    ['status,reward', 'success,0.0', 'success,1.0'],
    ['status,judge', 'success,FAIL', 'success,PASS'],
    ['outcome,grade', 'completed,incorrect', 'completed,correct'],
    ['score,passed', '0.4,false', '0.9,true'],
  ])('finds the grade among %s', async (titles, a, b) => {
    expect(await got(`model,task,${titles}\nA,t1,${a}\nA,t2,${a}\nB,t1,${b}\nB,t2,${b}`)).toEqual({
      A: [0, 2, 2],
      B: [2, 2, 2],
    });
  });

  it.each([
    ['exit_status', 'RateLimitError', 'Submitted'],
    ['exit_status', 'litellm.APIConnectionError: reset by peer', 'Submitted'],
    ['error', '429 Too Many Requests', ''],
    ['error', '429\u00a0Too Many Requests', ''],
    ['exception', 'Error code: 529 - overloaded', 'None'],
  ])('does not count a provider’s outage against the model: %s, %s', async (title, outage, none) => {
    const rows = [`A,t1,false,${outage}`, `A,t2,false,${none}`, `A,t3,true,${none}`];
    expect(await got([`model,task,passed,${title}`, ...rows].join('\n'))).toEqual({ A: [1, 2, 2] });
  });

  it('counts a failed test that only mentions a rate limit', async () => {
    const text = 'model,task,passed,error\nA,t1,false,AssertionError: rate limit is 429\nA,t2,true,';
    expect(await got(text)).toEqual({ A: [1, 2, 2] });
  });

  it('asks before a status passes an attempt whose tests failed', async () => {
    await expect(read('model,task,status,tests_failed\nA,t1,failed,3\nA,t2,success,3')).rejects.toThrow(
      'may say only that a run ended',
    );
  });

  it('says that costs in another currency are not used', async () => {
    const { notes } = await read('model,task,passed,cost (EUR)\nA,t1,true,3\nA,t2,false,2');
    expect(notes.join(' ')).toContain('EUR');
  });

  it('lets a status class the attempts that have no verdict', async () => {
    const rows = ['ok,true', 'timeout,', 'error,', 'infra error,false', 'timeout,true', 'ok,'];
    const text = ['model,task,status,correct', ...rows.map((row, at) => `A,t${at},${row}`)].join('\n');
    expect(await got(text)).toEqual({ A: [2, 3, 3] });
    expect(await got(text.replace('infra error', 'ok'))).toEqual({ A: [2, 4, 4] });
  });

  it.each([
    ['status', 'ok', 'ok'],
    ['status', 'completed', 'error'],
    ['status', 'success', 'timeout'],
    ['result', 'ok', 'ok'],
    ['status,good', 'success,false', 'failed,false'],
  ])('takes no grade from %s: %s, %s', async (titles, a, b) => {
    await expect(read(`model,task,${titles}\nA,t1,${a}\nA,t2,${b}`)).rejects.toThrow(/only that a run ended/);
  });

  it('reads a status that is a verdict', async () => {
    expect(await got('model,task,status\nA,t1,passed\nA,t2,failed')).toEqual({ A: [1, 2, 2] });
    expect(await got('model,task,status\nA,t1,ok\nA,t2,ok', { outcome: 'status' })).toEqual({ A: [2, 2, 2] });
  });

  it.each([
    ['success', 'correct', 'true', 'false'],
    ['outcome', 'human review', 'pass', 'fail'],
    ['status', 'resolved', 'passed', '0'],
    ['passed', 'reward', 'yes', '0'],
  ])('asks where %s and %s disagree', async (first, second, yes, no) => {
    const text = `model,task,${first},${second}\nA,t1,${no},${no}\nA,t2,${yes},${no}`;
    await expect(read(text)).rejects.toThrow(/line 3.*could each be the grade/);
    expect(await got(text, { outcome: first })).toEqual({ A: [1, 2, 2] });
    expect(await got(text, { outcome: second })).toEqual({ A: [0, 2, 2] });
  });

  it.each([
    ['temperature', '0', '1'],
    ['prompt_variant', 'terse', 'long'],
    ['flavour', 'x', 'y'],
    ['reward_model', 'x', 'y'],
  ])('tells candidates apart by %s', async (title, a, b) => {
    const text = `model,task,outcome,${title}\nA,t1,pass,${a}\nA,t2,pass,${a}\nA,t1,fail,${b}\nA,t2,fail,${b}`;
    expect(await got(text)).toEqual({ [`A (${title} ${a})`]: [2, 2, 2], [`A (${title} ${b})`]: [0, 2, 2] });
    expect(await got(text, { ignore: title })).toEqual({ A: [2, 4, 2] });
  });

  it('tells efforts apart, even at different tasks', async () => {
    expect(await got('model,effort,task,outcome\nA,low,t1,fail\nA,high,t2,pass')).toEqual({
      'A (low)': [0, 1, 1],
      'A (high)': [1, 1, 1],
    });
  });

  it.each(['repo', 'language', 'category'])('tells tasks apart by %s', async (title) => {
    const text = `model,${title},task,outcome\nA,x,1,pass\nA,x,2,pass\nA,y,1,fail\nA,y,2,fail`;
    expect(await got(text)).toEqual({ A: [2, 4, 4] });
  });

  it.each(['seed', 'latency_ms', 'notes'])('keeps repeats that differ in %s', async (title) => {
    const text = `model,task,outcome,${title}\nA,t1,pass,1\nA,t2,pass,1\nA,t1,fail,2\nA,t2,fail,2`;
    expect(await got(text)).toEqual({ A: [2, 4, 2] });
  });

  it('says that runs with names are taken for repeats', async () => {
    const { notes } = await read('model,task,run,outcome\nA,t1,plain,pass\nA,t1,tuned,fail');
    expect(notes.join()).toContain('differ in "run" are counted as repeats');
  });

  it('asks about a column that could be either', async () => {
    const text = 'model,task,outcome,box\nA,t1,pass,p\nA,t1,fail,q\nA,t2,pass,p';
    await expect(read(text)).rejects.toThrow(/line 3, column "box".*line 2/);
    expect(await got(text, { taskGroup: 'box' })).toEqual({ A: [2, 3, 3] });
    expect(await got(text, { variant: 'box' })).toEqual({ 'A (box p)': [2, 2, 2], 'A (box q)': [0, 1, 1] });
  });

  it('never merges in silence two rows that an extra column tells apart', async () => {
    const titles = fc.constantFrom('temperature', 'repo', 'zone', 'seed', 'steps', 'prompt', 'x1', 'subset');
    const cells = fc.constantFrom('', '0', '0.7', 'red', 'blue');
    const row = fc.tuple(fc.constantFrom('A', 'B'), fc.constantFrom('t1', 't2', 't3'), cells);
    const distinct = fc.uniqueArray(row, { minLength: 2, selector: String });
    await fc.assert(
      fc.asyncProperty(titles, distinct, async (title, rows) => {
        const text = [`model,task,${title},outcome`, ...rows.map((each) => `${each},pass`)].join('\n');
        const result = await read(text).catch((error) => error);
        if (result instanceof Error) return void expect(result.message).toContain(`column "${title}"`);
        const merged = Object.values<number[]>(result.got).some(([, tries, tasks]) => tries > tasks);
        if (merged) expect(result.notes.join()).toContain(`differ in "${title}" are counted as repeats`);
      }),
      { seed: 12, numRuns: 300 },
    );
  });
});

describe('identity', () => {
  it('names a board’s rows by the column that tells them apart', async () => {
    const { boards } = await readBoards(filesOf('model,temperature,score\nA,0,50\nA,1,50\nB,0,40'));
    expect(boards[0].rows.map(({ name }) => name)).toEqual(['A (temperature 0)', 'A (temperature 1)', 'B']);
  });

  it('is the same in each part of a sheet as in the whole', async () => {
    const { attempts } = await readRuns(filesOf('model,temperature,repo,task,outcome\nA,0,x,1,pass'));
    expect(attempts).toMatchObject([{ candidate: 'A (temperature 0)', task: 'x/1' }]);
  });

  it('keeps an attempt’s number, however it is written', async () => {
    const { attempts } = await readRuns(filesOf('model,task,run,outcome\nA,t,run-3,pass\nA,t,#2,fail'));
    expect(attempts.map(({ number }) => number)).toEqual([3, 2]);
  });

  it('takes no row for a copy of one from which it differs', async () => {
    const text = 'model,task,attempt,seed,outcome\nA,t,1,7,pass\nA,t,1,8,pass';
    await expect(readRuns(filesOf(text))).rejects.toThrow(/the two differ/);
  });
});

import { describe, expect, it } from 'vitest';
import { hasSharedData, sharedBytes } from '../../../testing/shared-data';
import { summarise } from '../results/candidate';
import { readRuns } from './read';

const read = (text, name = 'results.csv') => readRuns([{ name, bytes: new TextEncoder().encode(text) }]);
const sheet = (...rows) => read(['candidate,task,attempt,outcome', ...rows].join('\n'));
const cellOf = async (title, cell) =>
  (await read(`candidate,task,attempt,outcome,${title}\nA,t1,1,pass,${cell}`)).attempts[0];

describe('the plain sheet', () => {
  it('reads every column of the blank sheet', async () => {
    const { attempts, notes } = await read(
      'candidate,task,part,attempt,outcome,cost_usd,detail,seconds,tokens,review_minutes,new_dependencies,disqualified,finished_at,plan\n' +
        'A,t1,held-out,1,pass,$1.50,done,61.5,"12,345",4,0,deleted a test,2026-03-02T14:05:00+02:00,plan-123456789e12\n' +
        'A,t1,held-out,2,,0,,,,,,,,',
    );
    expect(attempts).toEqual([
      {
        candidate: 'A',
        task: 't1',
        number: 1,
        outcome: 'pass',
        cost: 1.5,
        cause: 'done',
        seconds: 61.5,
        tokens: 12345,
        reviewMinutes: 4,
        newDependencies: 0,
        disqualified: 'deleted a test',
        at: '2026-03-02T12:05:00.000Z',
        plan: '123456789e12',
      },
      { candidate: 'A', task: 't1', number: 2, outcome: 'not-run' },
    ]);
    expect(notes).toEqual([]);
  });

  it.each([
    ['PASSED', 'pass'],
    ['✅', 'pass'],
    ['not resolved', 'fail'],
    ['agent time-out', 'fail'],
    ['AgentTimeoutError', 'fail'],
    ['Environment fault', 'fault'],
    ['error', 'undetermined'],
    ['test_timeout', 'undetermined'],
    ['not-run', 'not-run'],
    ['-', 'not-run'],
  ])('classes %s as %s', async (word, outcome) => {
    expect((await sheet(`A,t1,1,${word}`)).attempts[0].outcome).toBe(outcome);
  });

  it.each(['maybe', '0.5', '-1'])('refuses the outcome %s, with its line', async (word) => {
    await expect(sheet('A,t1,1,pass', `A,t2,1,${word}`)).rejects.toThrow(
      /line 3, column "outcome".*not an outcome/,
    );
  });

  it('takes unnumbered repeats as attempts at one task, and says so', async () => {
    const { attempts, notes } = await read('model,task_id,passed\nA,t1,1\nA,t1,0\nA,t2,1');
    expect(summarise('A', attempts, 0.2)).toMatchObject({ tasks: 2, rate: 75 });
    expect(notes.join()).toMatch(/1 row repeats.*no attempt number/);
  });

  it('never counts a numbered attempt twice', async () => {
    const { attempts, notes } = await sheet('A,t1,1,pass', 'A,t1,01,pass');
    expect(attempts).toHaveLength(1);
    expect(notes.join()).toMatch(/counted once: line 3/);
    await expect(sheet('A,t1,1,pass', 'A,t1,1,fail')).rejects.toThrow(/line 3.*also on line 2/);
  });

  it('keeps names as written, and tells agents on one model apart', async () => {
    const { attempts } = await read('agent,model,task,result\nx,M,parse[1],pass\ny,M,parse[2],fail');
    expect(attempts.map(({ candidate, task }) => [candidate, task])).toEqual([
      ['x + M', 'parse[1]'],
      ['y + M', 'parse[2]'],
    ]);
  });

  it('joins two spellings of a candidate, and points out two of a task', async () => {
    const { candidates, notes } = await sheet('Alpha,t1,1,pass', 'ALPHA,T1,1,fail');
    expect(candidates).toEqual(['Alpha']);
    expect(notes.join()).toMatch(/one candidate: "Alpha" . "ALPHA".*different tasks: "t1" . "T1"/);
  });

  it('does not take a finished run for a pass', async () => {
    expect((await read('model,task,status,reward\nA,t1,success,0')).attempts[0].outcome).toBe('fail');
  });

  it('tells a disqualifying note from none', async () => {
    for (const none of ['no', 'FALSE', '-', ''])
      expect((await cellOf('disqualified', none)).disqualified).toBeUndefined();
    expect((await cellOf('disqualified', 'no tests were left')).disqualified).toBe('no tests were left');
  });

  it('keeps only the day of a time with no zone', async () => {
    expect((await cellOf('finished_at', '2026-03-02 23:30')).at).toBe('2026-03-02');
  });

  it('refuses a mangled hash, a negative time and a row with no task', async () => {
    await expect(cellOf('plan', '1.23E+20')).rejects.toThrow(/not a plan’s hash/);
    await expect(cellOf('seconds', '-4')).rejects.toThrow(/zero or more/);
    await expect(sheet('A,t1,1,pass', 'A,,1,pass')).rejects.toThrow(/line 3: This row names no task/);
  });

  it('reads JSON Lines, and names a field that it leaves out', async () => {
    const { attempts, notes } = await read(
      '{"candidate":"A","task":7,"outcome":true,"mood":"x"}\n{"candidate":"A","task":8,"outcome":null}',
      'results.jsonl',
    );
    expect(attempts).toEqual([
      { candidate: 'A', task: '7', outcome: 'pass' },
      { candidate: 'A', task: '8', outcome: 'not-run' },
    ]);
    expect(notes).toEqual(['Columns that were not read: "mood".']);
  });
});

describe.skipIf(!hasSharedData)('real sheets', () => {
  async function countsIn(name) {
    const { candidates, attempts } = await readRuns([
      { name, bytes: sharedBytes(`runs/repeated-runs/${name}`) },
    ]);
    return [...candidates].sort().map((candidate) =>
      summarise(
        candidate,
        attempts.filter((each) => each.candidate === candidate),
        0.2,
      ),
    );
  }
  const counts = ({ passed, failed, undetermined }) => [passed, failed, undetermined];

  it('reads the 13 Terminal-Bench submissions', async () => {
    const results = await countsIn('terminal-bench-core-0.1.1.csv');
    expect(results.map(counts)).toEqual([
      [165, 218, 17],
      [105, 270, 25],
      [51, 199, 150],
      [181, 214, 5],
      [165, 221, 14],
      [144, 227, 29],
      [77, 281, 42],
      [159, 223, 18],
      [197, 159, 44],
      [235, 156, 9],
      [202, 187, 11],
      [210, 174, 16],
      [227, 135, 38],
    ]);
    expect(results.filter(({ valid }) => !valid).map(({ name }) => name)).toEqual([
      '20250825_swe-agent-mini_claude-4-sonnet',
    ]);
  });

  it('reads ten astropy tasks, five times each, all with a cost', async () => {
    const results = await countsIn('swe-bench-astropy-10x5.csv');
    expect(results.map(counts)).toEqual([
      [29, 21, 0],
      [2, 48, 0],
      [16, 34, 0],
    ]);
    for (const result of results) expect(result).toMatchObject({ tasks: 10, uncosted: 0 });
  });
});

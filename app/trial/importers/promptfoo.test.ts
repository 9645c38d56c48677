import { describe, expect, it } from 'vitest';
import { countsOf, jsonFile, resultOf } from '../../../testing/harness-runs';
import { hasSharedData, sharedBytes } from '../../../testing/shared-data';
import { groupBy } from '../../core/base';
import { readPromptfoo } from './promptfoo';
import { readRuns } from './read';

const row = (more = {}) => ({
  provider: { id: 'lab:alpha' },
  vars: { bug: 'secret text' },
  success: true,
  ...more,
});
const read = (results, more = {}) =>
  readPromptfoo([
    jsonFile('out.json', {
      results: {
        version: 3,
        timestamp: '2026-05-01T10:00:00.000Z',
        results,
        stats: { successes: 99 },
        ...more,
      },
    }),
  ]);

const broken = { pass: false, metadata: { graderError: true } };

describe('promptfoo', () => {
  it.each([
    [{ failureReason: 1, error: 'Expected secret' }, 'fail'],
    [{ failureReason: 2, error: 'No file /srv/secret' }, 'fault'],
    [{ failureReason: 2, error: 'AbortError: stopped' }, 'not-run'],
    [{ failureReason: 0, error: 'No output' }, 'undetermined'],
    [{ error: 'Expected secret', gradingResult: {} }, 'fail'],
    [{ error: 'Connection aborted' }, 'fault'],
    [{ failureReason: 2, error: 'Evaluation timed out after 5000ms' }, 'fail'],
    [{ failureReason: 1, metadata: { graderError: true } }, 'fault'],
    [{ failureReason: 1, gradingResult: { metadata: { graderError: true } } }, 'fault'],
    [{ failureReason: 1, gradingResult: { componentResults: [{ pass: true }, broken] } }, 'fault'],
    [{ failureReason: 1, gradingResult: { componentResults: [{ pass: false }, broken] } }, 'fail'],
    [{ success: true, gradingResult: { reason: 'No assertions' } }, 'undetermined'],
  ])('classes %j as %s', async (more, outcome) => {
    const runs = await read([row({ success: false, ...more })]);
    expect(runs.attempts[0].outcome).toBe(outcome);
    expect(JSON.stringify(runs)).not.toContain('secret');
  });

  it('groups repeats by their test case, whatever their index', async () => {
    const failed = { success: false, failureReason: 1 };
    const runs = await read([
      row({ testIdx: 0 }),
      row({ testIdx: 1, ...failed }),
      row({ vars: { bug: 'other' } }),
    ]);
    expect(resultOf(runs)).toMatchObject({ tasks: 2, rate: 75 });
    expect((await read([row()])).attempts[0].task).toBe(runs.attempts[0].task);
  });

  it('names a task by its description, unless two tests share it', async () => {
    const test = (description, n) => row({ testCase: { description, vars: { n } } });
    const tasks = (await read([test('a', 1), test('b', 2), test('b', 3)])).attempts.map(({ task }) => task);
    expect(tasks[0]).toBe('a');
    expect(new Set(tasks).size).toBe(3);
  });

  it('finds the descriptions of version 2 in its table', async () => {
    const table = { body: [{ test: { description: 'a', vars: row().vars } }] };
    expect((await read([row()], { version: 2, table })).attempts[0].task).toBe('a');
  });

  it('keeps prompts apart without showing their text or folder', async () => {
    const labels = ['Terse', '/srv/secret/long.txt', 'Mend this secret: {{bug}}'];
    expect((await read(labels.map((label) => row({ prompt: { label } })))).candidates).toEqual([
      'lab:alpha (Terse)',
      'lab:alpha (long.txt)',
      expect.stringMatching(/^lab:alpha \(prompt \w{10}\)$/),
    ]);
  });

  it.each([
    ['exec:python /srv/secret/run.py --api-key secret --model m', 'exec:python run.py --model m'],
    ['https://user:secret@example.com/v1?key=secret', 'https://example.com/v1'],
    ['file://../secret/run.py', 'run.py'],
    ['router:lab/alpha', 'router:lab/alpha'],
  ])('names the provider %s', async (id, name) => {
    expect((await read([row({ provider: { id } })])).candidates).toEqual([name]);
  });

  it('keeps two setups of one provider apart', async () => {
    expect((await read([row({ promptIdx: 0 }), row({ promptIdx: 1 })])).candidates).toHaveLength(2);
  });

  it('takes a zero cost, and the time of a cached answer, as unknown', async () => {
    const [fresh, cached] = (
      await read([
        row({ cost: 0.5, latencyMs: 1500, response: { tokenUsage: { total: 9 } } }),
        row({ cost: 0, latencyMs: 2, response: { cached: true } }),
      ])
    ).attempts;
    expect(fresh).toMatchObject({ cost: 0.5, seconds: 1.5, tokens: 9, at: '2026-05-01T10:00:00.000Z' });
    expect([cached.cost, cached.seconds, cached.at]).toEqual([undefined, undefined, undefined]);
  });

  it('names the place of a value that it cannot read', async () => {
    await expect(read([row({ success: 'maybe' })])).rejects.toThrow('out.json, results.results[0].success');
  });
});

describe.skipIf(!hasSharedData)('real promptfoo output', () => {
  it.each([
    ['baseline.json', [8, 4, 3, 0, 0], 3, 5, /In 3 attempts an assertion crashed/],
    ['results.json', [0, 30, 0, 0, 0], 8, 8, /In 16 attempts an assertion crashed.*17 answers came from/],
    ['latest.json', [12, 45, 0, 3, 0], 4, 3, /^$/],
  ])('recounts %s', async (name, counts, tasks, candidates, notes) => {
    const runs = await readRuns([{ name, bytes: sharedBytes(`runs/promptfoo/${name}`) }]);
    expect(countsOf(runs)).toEqual(counts);
    expect(groupBy(runs.attempts, ({ task }) => task).size).toBe(tasks);
    expect(runs.candidates).toHaveLength(candidates);
    expect(runs.notes.join(' ')).toMatch(notes);
    expect(JSON.stringify(runs)).not.toContain('/home/');
  });
});

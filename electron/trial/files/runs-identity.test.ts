import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { addRuns } from '../../../app/report/edits/trial';
import { newReport } from '../../../app/report/model/report';
import { resultsOf } from '../../../app/report/results/results-of';
import { importRuns } from './runs';

const top = mkdtempSync(join(tmpdir(), 'carryover-identity-'));
afterAll(() => rmSync(top, { recursive: true }));

const sample = (name) => join('fixtures/runs', name);
function folderOf(files) {
  const folder = mkdtempSync(join(top, 'runs-'));
  for (const [name, value] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof value === 'string' ? value : JSON.stringify(value));
  }
  return folder;
}

async function judgedFrom(paths) {
  let report = newReport('2026-01-01');
  for (const path of paths) report = addRuns(report, await importRuns(path));
  return resultsOf(report).trial;
}

describe.each([
  ['as a folder', (folder) => judgedFrom([folder])],
  ['one by one', (folder) => judgedFrom(readdirSync(folder).map((name) => join(folder, name)))],
])('results added %s', (_, judge) => {
  const rates = async (folder) =>
    Object.fromEntries((await judge(folder)).candidates.map(({ name, rate }) => [name, rate]));
  const log = (name) => JSON.parse(readFileSync(sample(`inspect-efforts-merged/${name}.json`), 'utf8'));
  const logs = (change) => {
    const [a, b] = [log('high'), log('low')];
    b.plan = a.plan;
    b.eval = { ...a.eval, ...change };
    return folderOf({ 'a.json': a, 'b.json': b });
  };

  test('keep efforts apart', async () => {
    expect(await rates(sample('inspect-efforts-merged'))).toEqual({
      'acme/alder-2 (reasoning_effort=high)': 100,
      'acme/alder-2 (reasoning_effort=low)': 0,
    });
  });

  test.each([
    [{ model_generate_config: { temperature: 1 } }, [100, 0]],
    [{ solver: 'react' }, [100, 0]],
    [{ task_args: { tools: 'none' } }, [100, 0]],
    [{ task: 'reviews', task_args: { tools: 'none' } }, [50]],
    [{ config: { token_limit: 1000 } }, [100, 0]],
    [{ model_generate_config: { reasoning_effort: 'high', seed: 2, max_connections: 5 } }, [50]],
  ])('take a log with %j as %j', async (change, expected) => {
    expect(Object.values(await rates(logs(change)))).toEqual(expected);
  });

  test('name a SWE-bench run after its folder', async () => {
    expect(await rates(sample('swe-bench-run-folders'))).toEqual({ 'model-a': 90, 'model-b': 20 });
  });

  test.each([
    [{ kwargs: { effort: 'low' } }, '1.0', [100, 0]],
    [{}, '2.0', [100, 0]],
    [{}, '1.0', [50]],
  ])('take a Harbor job with %j at version %s as %j', async (settings, version, expected) => {
    const job = (id, reward, more, version) => ({
      [`${id}/result.json`]: { n_total_trials: 1, stats: {} },
      [`${id}/t__1/result.json`]: {
        id,
        trial_name: 't__1',
        task_name: 't',
        config: { agent: { name: 'coder', ...more } },
        agent_info: { name: 'coder', version },
        agent_execution: {},
        verifier_result: { rewards: { reward } },
      },
    });
    const folder = folderOf({ ...job('a', 1, {}, '1.0'), ...job('b', 0, settings, version) });
    expect(Object.values(await rates(folder))).toEqual(expected);
  });

  test('keep a promptfoo provider’s temperatures apart', async () => {
    const output = (temperature, success) => ({
      config: { providers: [{ id: 'lab:alpha', config: { temperature } }] },
      results: {
        version: 3,
        stats: { successes: 0 },
        results: [{ provider: { id: 'lab:alpha' }, success, failureReason: 1 }],
      },
    });
    expect(await rates(folderOf({ 'a.json': output(0, true), 'b.json': output(1, false) }))).toEqual({
      'lab:alpha (temperature=0)': 100,
      'lab:alpha (temperature=1)': 0,
    });
  });

  test('count a retried log once', async () => {
    const { candidates, notes } = await judge(sample('inspect-retry-double-counted'));
    expect(candidates).toMatchObject([{ passed: 2, failed: 2, undetermined: 0, notRun: 0 }]);
    expect(notes).toContainEqual(expect.stringContaining('counted once'));
  });

  test.each([
    ['a sheet that was finished', 'A,t1,pass\nA,t2,', 'A,t1,pass\nA,t2,fail', [1, 1]],
    ['a sheet that grew', 'A,t1,pass', 'A,t1,pass\nA,t2,fail', [1, 1]],
    ['a second run', 'A,t1,pass\nA,t2,pass', 'A,t1,pass\nA,t2,fail', [3, 1]],
  ])('know %s', async (_, first, second, [passed, failed]) => {
    const sheet = (rows) => `candidate,task,outcome\n${rows}\n`;
    const { candidates } = await judge(folderOf({ 'a.csv': sheet(first), 'b.csv': sheet(second) }));
    expect(candidates).toMatchObject([{ passed, failed, notRun: 0 }]);
  });

  test('choose neither of one attempt’s two grades', async () => {
    const regraded = log('high');
    regraded.samples[0].scores.m.value = 'I';
    const { candidates, departures } = await judge(folderOf({ 'a.json': log('high'), 'b.json': regraded }));
    expect(candidates).toMatchObject([{ passed: 3, failed: 0, undetermined: 1 }]);
    expect(departures).toContainEqual(expect.stringContaining('1 attempt ends differently'));
  });
});

test.each([
  ['ungraded-as-failed', { passed: 1, failed: 1, undetermined: 2 }],
  ['repeats-refused', { passed: 1, failed: 3, tasks: 2 }],
])('Terminal-Bench 1 is read by its trials: %s', async (name, counts) => {
  expect((await judgedFrom([sample(`terminal-bench-1-${name}.json`)])).candidates).toMatchObject([counts]);
});

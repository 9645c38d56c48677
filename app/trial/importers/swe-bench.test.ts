import { describe, expect, it } from 'vitest';
import { hasSharedData, sharedBytes } from '../../../testing/shared-data';
import { summarise } from '../results/candidate';
import { readRuns } from './read';

const read = (data, name = 'model-1.5.night.json') =>
  readRuns([{ name, bytes: new TextEncoder().encode(JSON.stringify(data)) }]);
const counts = ({ attempts }) => {
  const { passed, failed, undetermined, notRun } = summarise('', attempts, 0.2);
  return [passed, failed, undetermined, notRun];
};

describe('SWE-bench', () => {
  it('classes a task once, though the lists overlap', async () => {
    const { candidates, attempts } = await read({
      resolved_ids: ['a'],
      unresolved_ids: ['b', 'c', 'd'],
      error_ids: ['e', 'f'],
      empty_patch_ids: ['g'],
      incomplete_ids: ['h'],
      completed_ids: ['a', 'b', 'c', 'd', 'e'],
      infra_failure_ids: ['c', 'f'],
      ambiguous_failure_ids: ['d'],
      failure_reasons: { c: 'out_of_memory' },
    });
    expect(candidates).toEqual(['model-1.5.night']);
    expect(attempts.map(({ task, outcome }) => `${task} ${outcome}`).sort()).toEqual([
      'a pass',
      'b fail',
      'c fault',
      'd undetermined',
      'e undetermined',
      'f fault',
      'g fail',
      'h not-run',
    ]);
    expect(attempts.find(({ task }) => task === 'c').cause).toBe('out_of_memory');
  });

  it.each([
    [{ resolved_ids: ['a'] }, /no failures/],
    [{ resolved_ids: ['a'], unresolved_ids: ['a'] }, /both here and as resolved/],
    [{ resolved_ids: ['a'], unresolved_ids: [], error_instances: 9 }, /error_ids.*counts 9 tasks/],
    [{ resolved_ids: 'a', unresolved_ids: [] }, /not a list/],
    [{ resolved: ['a'], no_logs: [] }, /neither the failures nor a total/],
  ])('refuses %j', async (data, message) => {
    await expect(read(data)).rejects.toThrow(message);
  });

  it('gives two submissions no shared task, since only their passes could be matched', async () => {
    const tasksOf = async (name) =>
      (
        await read({ resolved: ['a'], no_logs: [] }, `evaluation/lite/${name}/results/results.json`)
      ).attempts.map(({ task }) => task);
    expect(new Set([...(await tasksOf('ours')), ...(await tasksOf('theirs'))]).size).toBe(600);
  });

  it('takes a submission’s denominator from its split', async () => {
    const runs = await read(
      { resolved: ['a', 'b'], no_logs: ['c'], no_generation: [] },
      'evaluation/lite/ours/results/results.json',
    );
    expect(runs.candidates).toEqual(['ours']);
    expect(counts(runs)).toEqual([2, 297, 1, 0]);
  });
});

describe.skipIf(!hasSharedData)('real SWE-bench results', () => {
  const report = (name) => readRuns([{ name, bytes: sharedBytes(`runs/swe-bench/${name}`) }]);

  it.each([
    ['gold.jest-gold', [12, 0, 288, 0]],
    ['gold.validate-gold', [1, 0, 0, 0]],
    ['Agent_Selection_v1.gpt-5.1', [384, 111, 3, 2]],
    ['gpt5.gpt5-local-run1', [3, 7, 0, 2284]],
    ['gpt5.gpt5-local-run2', [2, 8, 0, 2284]],
    ['gpt5.gpt5-local-run3', [3, 7, 0, 2284]],
    ['gpt5.gpt5-local-run4', [3, 7, 0, 2284]],
    ['gpt5.gpt5-local-run5', [5, 5, 0, 2284]],
    ['swe-bench_lite__test__claude-run3', [1, 0, 1, 298]],
  ])('counts %s', async (name, expected) => {
    expect(counts(await report(`${name}.json`))).toEqual(expected);
  });

  it('gives no rate for 12 passes and 288 errors', async () => {
    const { attempts } = await report('gold.jest-gold.json');
    expect(summarise('gold', attempts, 0.2)).toMatchObject({ valid: false, rate: null, band: null });
  });

  it.each([
    ['results_MASAI_gpt4o.json', [163, 311, 26, 0]],
    ['results_OpenHands-CodeAct-2.1-sonnet-20241022.json', [265, 228, 7, 0]],
  ])('reads %s only under its split', async (name, expected) => {
    const bytes = sharedBytes(`runs/swe-bench-experiments/${name}`);
    await expect(readRuns([{ name, bytes }])).rejects.toThrow(/cannot give a rate/);
    expect(counts(await readRuns([{ name: 'evaluation/verified/x/results/results.json', bytes }]))).toEqual(
      expected,
    );
  });
});

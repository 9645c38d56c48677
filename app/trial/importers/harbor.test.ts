import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { countsOf, jsonFile, resultOf } from '../../../testing/harness-runs';
import { hasSharedData, sharedBytes, sharedPath } from '../../../testing/shared-data';
import { readHarbor } from './harbor';
import { readRuns } from './read';

const agent = { name: 'coder', model_name: 'lab/alpha' };
const trial = (folder, reward, error?, more = {}) =>
  jsonFile(`${folder}/result.json`, {
    trial_name: folder,
    task_name: folder.split('/').at(-1).split('__')[0],
    config: { agent },
    agent_info: { name: 'coder', model_info: { name: 'alpha' } },
    verifier_result: reward === null ? null : { rewards: { reward } },
    exception_info: error ? { exception_type: error, exception_message: 'at /srv/secret' } : null,
    agent_execution: { started_at: '2026-05-01T10:00:00Z', finished_at: '2026-05-01T10:01:30Z' },
    started_at: '2026-05-01T23:30:00-02:00',
    ...more,
  });
const job = (planned, folder = '') =>
  jsonFile(`${folder}result.json`, { n_total_trials: planned, stats: { n_completed_trials: 1 } });
const only = async (file) => (await readHarbor([job(1), file])).attempts[0];

describe('Harbor', () => {
  it.each([0, null])(
    'counts pass, time-out, time-out as 1 of 3 where a time-out’s reward is %s',
    async (reward) => {
      const late = ['a__2', 'a__3'].map((name) => trial(name, reward, 'AgentTimeoutError'));
      expect(resultOf(await readHarbor([job(3), trial('a__1', 1), ...late])).rate).toBeCloseTo(100 / 3);
    },
  );

  it.each([
    [1, 'AgentTimeoutError', {}, 'pass'],
    [0, 'NonZeroAgentExitCodeError', {}, 'fail'],
    ...[
      'ApiRateLimitError',
      'ApiError',
      'UnknownApiError',
      'ApiResponseStalledError',
      'ApiProviderResourceNotFoundError',
      'GKEPodNotFoundError',
      'DaytonaError',
    ].map((error) => [0, error, {}, 'fault']),
    ...['OutputTokenExceededError', 'ContextWindowExceededError', 'AgentSafetyRefusalError'].map((error) => [
      0,
      error,
      {},
      'fail',
    ]),
    [0, 'RuntimeError', {}, 'undetermined'],
    [
      2 / 3,
      undefined,
      { step_results: [1, 1, 0].map((reward) => ({ verifier_result: { rewards: { reward } } })) },
      'fail',
    ],
    [null, 'EnvironmentStartTimeoutError', {}, 'fault'],
    [null, 'RuntimeError', { agent_execution: null }, 'fault'],
    [null, 'RuntimeError', {}, 'undetermined'],
    [0, 'VerifierTimeoutError', {}, 'undetermined'],
    [0.5, undefined, {}, 'undetermined'],
    [1, undefined, { reward_valid: false }, 'undetermined'],
    [1, undefined, { verifier_result: { rewards: { style: 1, tests: 0 } } }, 'undetermined'],
    [null, 'CancelledError', {}, 'not-run'],
  ])('classes a reward of %s with %s and %j as %s', async (reward, error, more, outcome) => {
    const attempt = await only(trial('a__1', reward, error, more));
    expect(attempt.outcome).toBe(outcome);
    expect(JSON.stringify(attempt)).not.toContain('secret');
  });

  it('adds up the steps of a trial, and gives its time in UTC', async () => {
    const step = {
      agent_result: { cost_usd: 0.25, n_input_tokens: 100, n_cache_tokens: 60, n_output_tokens: 5 },
    };
    expect(await only(trial('a__1', 1, undefined, { step_results: [step, step] }))).toMatchObject({
      candidate: 'alpha (coder)',
      cost: 0.5,
      tokens: 210,
      seconds: 90,
      at: '2026-05-02T01:30:00.000Z',
    });
  });

  it('keeps only the day of a time with no zone', async () => {
    expect((await only(trial('a__1', 1, undefined, { started_at: '2026-05-01T23:30:00.5' }))).at).toBe(
      '2026-05-01',
    );
  });

  it('names the planned trials that have no folder', async () => {
    const config = { job_name: 'j', n_attempts: 2, agents: [agent], datasets: [{ task_names: ['a', 'b'] }] };
    const { attempts } = await readHarbor([job(4), jsonFile('config.json', config), trial('a__1', 1)]);
    expect(attempts.map(({ task, outcome }) => `${task} ${outcome}`)).toEqual([
      'a pass',
      'a not-run',
      'b not-run',
      'b not-run',
    ]);
  });

  it('reads several jobs, keeps settings apart, and says what it did not read', async () => {
    const other = { config: { agent: { ...agent, kwargs: { effort: 'high' } } } };
    const runs = await readHarbor([
      job(1, 'one/'),
      trial('one/a__1', 1),
      trial('one/a__1/artifacts/b__1', 1),
      job(1, 'two/'),
      trial('two/a__1', 0, undefined, other),
      jsonFile('more.json', {}),
    ]);
    expect(countsOf(runs)).toEqual([1, 1, 0, 0, 0]);
    expect(runs.candidates).toHaveLength(2);
    expect(runs.notes.join()).toContain('not read: more.json');
  });

  it('asks for the folder when given a job’s summary alone', async () => {
    await expect(readRuns([job(5)])).rejects.toThrow(/result\.json: .*whole folder/);
  });

  it('names a result that is cut short', async () => {
    await expect(readHarbor([job(1), jsonFile('a__1/result.json', '{"id": ')])).rejects.toThrow(
      /a__1\/result\.json.*cut short/,
    );
  });

  it('leaves other files alone', async () => {
    expect(await readHarbor([jsonFile('result.json', { resolved: [] })])).toBeNull();
  });
});

describe.skipIf(!hasSharedData)('real Harbor jobs', () => {
  const read = (folder) =>
    readRuns(
      readdirSync(sharedPath(`runs/harbor/${folder}`), { recursive: true })
        .map((name) => String(name).replaceAll('\\', '/'))
        .filter((name) => name.endsWith('.json'))
        .map((name) => ({ name, bytes: sharedBytes(`runs/harbor/${folder}/${name}`) })),
    );

  it('gives no rate for the job that died in Docker', async () => {
    const runs = await read('2026-03-31__19-53-42');
    expect(countsOf(runs)).toEqual([0, 0, 5, 0, 0]);
    expect(resultOf(runs)).toMatchObject({ valid: false, rate: null });
  });

  it('recounts the interrupted job', async () => {
    const runs = await read('2026-04-01__20-10-47');
    expect(countsOf(runs)).toEqual([10, 6, 2, 3, 4]);
    expect(runs.candidates).toEqual(['claude-opus-4.6 (ktb-openrouter)']);
    expect(new Set(runs.attempts.map(({ task }) => task)).size).toBe(25);
    expect(resultOf(runs).cost).toBeCloseTo(14.55, 2);
    expect(resultOf(runs).valid).toBe(false);
    expect(resultOf(runs, 0.25).rate).toBe(62.5);
  });

  it('reads both jobs from the folder above them', async () => {
    expect(countsOf(await read('.'))).toEqual([10, 6, 7, 3, 4]);
  });
});

import { existsSync, readdirSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { countsOf, jsonFile, resultOf } from '../../../testing/harness-runs';
import { hasSharedData, sharedBytes, sharedPath } from '../../../testing/shared-data';
import { readInspect } from './inspect';
import { readRuns } from './read';

const header = {
  eval: {
    task: 'fixes',
    model: 'lab/alpha',
    created: '2026-05-01T20:00:00-05:00',
    dataset: { sample_ids: ['a', 'b'] },
    config: { epochs: 2 },
  },
};
const sample = (value, more = {}) => ({ id: 'a', epoch: 1, scores: { tests: { value } }, ...more });
const log = (samples) => JSON.stringify({ ...header, status: 'success', samples });
const read = (samples) => readInspect([jsonFile('log.json', log(samples))]);
const archive = (entries) => ({
  name: 'log.eval',
  bytes: zipSync(
    Object.fromEntries(Object.entries(entries).map(([name, value]) => [name, jsonFile(name, value).bytes])),
  ),
});

/** A zip whose one entry is two Zstandard frames, each of one raw block. */
function zstandardArchive(text, size = text.length) {
  const frame = (part) => [
    0x28,
    0xb5,
    0x2f,
    0xfd,
    0,
    0,
    ((part.length << 3) | 1) & 255,
    part.length >> 5,
    0,
    ...strToU8(part),
  ];
  const packed = new Uint8Array([...frame(text.slice(0, 50)), ...frame(text.slice(50))]);
  const bytes = zipSync(
    { 'summaries.json': packed, 'header.json': strToU8(JSON.stringify(header)) },
    { level: 0 },
  );
  const view = new DataView(bytes.buffer);
  const directory = view.getUint32(bytes.length - 6, true);
  for (const method of [8, directory + 10]) {
    view.setUint16(method, 93, true);
    view.setUint32(method + 14, size, true);
  }
  return { name: 'log.eval', bytes };
}

describe('an error in a scorer that is not counted', () => {
  const outcomesOf = async (samples, scorers) => {
    const data = { eval: { ...header.eval, scorers: scorers?.map((name) => ({ name })) }, samples };
    const { attempts } = await readInspect([jsonFile('log.json', JSON.stringify(data))]);
    return attempts.slice(0, samples.length).map(({ outcome }) => outcome);
  };
  const both = { id: 'b', scores: { tests: { value: 'C' }, style: { value: 'C' } } };

  it.each(['ValueError: style broke', 'RateLimitError: the judge is busy'])(
    '%s leaves a failure',
    async (error) => {
      expect(await outcomesOf([sample('I', { error }), both])).toEqual(['fail', 'pass']);
      expect(await outcomesOf([sample('I', { error })], ['tests', 'style'])).toEqual(['fail']);
    },
  );

  it('is not the error of a sample that every scorer scored', async () => {
    const scores = { tests: { value: 'I' }, style: { value: 'I' } };
    expect(await outcomesOf([{ id: 'a', scores, error: 'ValueError: solver' }])).toEqual(['undetermined']);
  });

  const GIVEN = '../faults/tables/inspect-second-scorer.json';
  it.skipIf(!existsSync(sharedPath(GIVEN)))('leaves five passes in ten', async () => {
    const { attempts } = await readInspect([{ name: 'log.json', bytes: sharedBytes(GIVEN) }]);
    expect(attempts.map(({ outcome }) => outcome[0]).join('')).toBe('pfpfpfpfpf');
  });
});

describe('Inspect', () => {
  it.each([
    ['C', {}, 'pass'],
    [true, {}, 'pass'],
    ['yes', {}, 'pass'],
    ['N', {}, 'fail'],
    [0, {}, 'fail'],
    ['I', { limit: { type: 'time' } }, 'fail'],
    ['I', { limit: 'operator' }, 'undetermined'],
    ['P', {}, 'undetermined'],
    [7, {}, 'undetermined'],
    ['left', {}, 'undetermined'],
    [{ tests: 1 }, {}, 'undetermined'],
    ['I', { error: { message: 'KeyError(/srv/secret)' } }, 'undetermined'],
    ['I', { error: 'Incorrect API key: secret' }, 'fault'],
    [null, { error: 'CancelledError()' }, 'not-run'],
  ])('classes %j with %j as %s', async (value, more, outcome) => {
    const runs = await read([sample(value, more)]);
    expect(runs.attempts[0].outcome).toBe(outcome);
    expect(JSON.stringify(runs)).not.toContain('secret');
  });

  it('reads NaN as not scored, and planned attempts as not run', async () => {
    const runs = await readInspect([jsonFile('log.json', log([sample(12345)]).replace('12345', 'NaN'))]);
    expect(countsOf(runs)).toEqual([0, 0, 0, 1, 3]);
    expect(runs.attempts.map(({ task }) => task)).toEqual(['a', 'a', 'b', 'b']);
  });

  it('gives cost, time and tokens, and says which scorer decides', async () => {
    const usage = { total_tokens: 40, total_cost: 0.25 };
    const scores = { tests: { value: 'C' }, style: { value: 'I' } };
    const runs = await read([
      sample('C', { scores, total_time: 3, model_usage: { one: usage, two: usage } }),
    ]);
    expect(runs.attempts[0]).toMatchObject({
      outcome: 'pass',
      cost: 0.5,
      tokens: 80,
      seconds: 3,
      at: '2026-05-02T01:00:00.000Z',
    });
    expect(runs.notes.join()).toContain('The first, tests, decides; style is not counted');
  });

  it('reads an unfinished log from its journal, and a sample run again only once', async () => {
    const runs = await readRuns([
      archive({
        '_journal/start.json': header,
        '_journal/summaries/1.json': [sample(null, { error: 'Error code: 429' })],
        '_journal/summaries/2.json': [sample('C'), sample('I', { id: 'b' })],
      }),
    ]);
    expect(countsOf(runs)).toEqual([1, 1, 0, 0, 2]);
    expect(runs.notes).toContain('The Inspect run did not finish.');
  });

  const summaries = JSON.stringify([sample('C'), sample('I', { epoch: 2 })]);

  it('reads an entry of several Zstandard frames', async () => {
    expect(countsOf(await readRuns([zstandardArchive(summaries)]))).toEqual([1, 1, 0, 0, 2]);
  });

  it('refuses an archive that is over the limit, misstates a size or is cut short', async () => {
    const whole = zstandardArchive(summaries);
    await expect(readInspect([zstandardArchive(summaries, 2 ** 30)])).rejects.toThrow(/over the limit/);
    await expect(readInspect([zstandardArchive(summaries, 10)])).rejects.toThrow(/damaged/);
    await expect(readInspect([{ ...whole, bytes: whole.bytes.slice(0, 90) }])).rejects.toThrow(/damaged/);
  });

  it('leaves other archives alone', async () => {
    expect(await readInspect([archive({ 'xl/workbook.xml': '<workbook/>' })])).toBeNull();
  });
});

describe.skipIf(!hasSharedData)('real Inspect logs', () => {
  it.each([
    ['log_streaming.eval', [3, 1, 0, 0, 0], 75],
    ['mj7khqpMM4GBCfVQozKgzB.eval', [8, 2, 0, 0, 0], 80],
    ['dPiJifoWeEQBrfWsAopzWr.eval', [0, 0, 0, 10, 0], null],
    ['log_read_sample.json', [1, 0, 0, 0, 0], 100],
    ['04-00_popularity.json', [2, 1, 0, 0, 0], 200 / 3],
    ['no-samples.json', [0, 0, 0, 0, 0], null],
    ['5EAmX6wjMFqea6WY7XHzZp.json', [0, 0, 0, 0, 0], null],
    ['fB2nHCoLJYDpJbJ44yNQpw.eval', [0, 0, 1, 0, 6], null],
    ['9sEXT2VSiBpAdRxp9FyZmJ.eval', [0, 0, 0, 0, 5], null],
    ['VPonwRLFdxZ7siW8cB5jpU.eval', [0, 0, 10, 0, 20], null],
    ['SLVe6emzRhVyfYVwPCCDV8.eval', [0, 0, 0, 30, 0], null],
  ])('recounts %s', async (ending, counts, rate) => {
    const name = readdirSync(sharedPath('runs/inspect')).find((each) => each.endsWith(ending));
    const runs = await readRuns([{ name, bytes: sharedBytes(`runs/inspect/${name}`) }]);
    expect(runs.candidates).toHaveLength(1);
    expect(countsOf(runs)).toEqual(counts);
    expect(resultOf(runs).rate).toEqual(rate === null ? null : expect.closeTo(rate));
  });
});

import { describe, expect, it } from 'vitest';
import { checkOf, checksOf, judgeAs, realBoard, rounded, shortlistOf } from '../../../../testing/judge';
import { hasSharedData, sharedJson } from '../../../../testing/shared-data';
import { effectiveTasks, sum } from '../../stats';
import { relation } from './standings';

const sweBench = (id) => realBoard('boards/swe-bench/leaderboards.json', `swe-bench-${id}`);
const work = { sizes: [55, 35, 10, 0] };
const failures = (result) =>
  checksOf(result)
    .filter((check) => check.result === 'fail')
    .map(({ id }) => id);
const inPercent = ([low, high]) => ({
  low: expect.closeTo(100 * low, 8),
  high: expect.closeTo(100 * high, 8),
});

describe.skipIf(!hasSharedData)('on the publishers’ files', () => {
  it('narrows bash-only to four for Python with tests', async () => {
    const result = judgeAs(await sweBench('bash-only'), { work });
    expect(result.verdict).toBe('shortlist');
    const names = ['Claude 4.5 Opus', 'Gemini 3 Pro', 'Claude 4.5 Sonnet', 'Claude 4 Opus'];
    expect(shortlistOf(result)).toEqual(names.map((name) => expect.stringContaining(name)));
    expect(rounded(result.rows[0].band)).toEqual([70.4, 78]);
  });

  it('matches the reference bands, and which pairs lie apart', async () => {
    const { rows, scale } = judgeAs(await sweBench('bash-only'));
    const reference = sharedJson('reference.json').bashOnly;
    const ours = reference.rows.map(({ name }) => rows.find((row) => row.name === name));
    const bands = ours.map(({ band }) => band);
    // The reference counts the results by task. Two headlines match no count, and keep bands of their own.
    const counted = (_, index) => Math.abs(ours[index].score - reference.rows[index].resolved / 5) < 1e-9;
    expect(ours.filter((row, index) => !counted(row, index)).map(({ score }) => score)).toEqual([
      64.93, 21.04,
    ]);
    expect(bands.filter(counted)).toMatchObject(
      reference.rows.filter(counted).map(({ band }) => inPercent(band)),
    );
    expect(reference.pairs.map(({ a, b }) => relation(bands[a], bands[b], scale) !== 'tie')).toEqual(
      reference.pairs.map(({ bandsApart }) => bandsApart),
    );
  });

  it('bands Claude 3.7 Sonnet around its headline, not its details', async () => {
    const row = judgeAs(await sweBench('bash-only')).rows.find(({ name }) => name.includes('3.7 Sonnet'));
    expect([row.score, ...rounded(row.band)]).toEqual([52.8, 48.4, 57.1]);
  });

  it('is a prior for Go, and for the top two alone', async () => {
    const board = await sweBench('bash-only');
    const go = judgeAs(board, { work: { ...work, languages: { Go: 1 } } });
    expect([go.verdict, ...failures(go)]).toEqual(['prior', 'languages']);
    const two = judgeAs(board, { work, entry: { picked: board.rows.slice(0, 2).map(({ key }) => key) } });
    expect([two.verdict, ...failures(two)]).toEqual(['prior', 'margin']);
  });

  it('fails Verified on harnesses and attempts, and one click fixes it', async () => {
    const board = await sweBench('verified');
    const all = judgeAs(board, { work });
    expect(failures(all)).toEqual(['harness', 'attempts']);
    const { label, filters } = all.nextSteps[0].action;
    expect(label).toBe('Keep the 31 mini-SWE-agent rows');
    const filtered = judgeAs(board, { work, entry: { filters } });
    expect([filtered.rows.length, filtered.questions[0].result]).toEqual([31, 'pass']);
  });

  it('ties Aider’s two gpt-5 rows, and shows or judges o3-pro’s first try', async () => {
    const board = await realBoard('boards/aider/polyglot_leaderboard.yml');
    const result = judgeAs(board);
    const [first, second] = result.rows;
    expect([first.score, second.score, relation(first.band, second.band, result.scale)]).toEqual([
      88,
      86.7,
      'tie',
    ]);
    const o3Pro = ({ rows }) => rows.find(({ name }) => name.startsWith('o3-pro'));
    expect(o3Pro(result)).toMatchObject({ score: 84.9, firstTry: { score: 43.6 } });
    expect(checkOf(result, 'attempts').text).toContain('includes a retry');
    expect(o3Pro(judgeAs(board, { intent: { attempts: 1 } }))).toMatchObject({
      score: 43.6,
      publishedScore: 84.9,
      costPerSuccess: null,
    });
  });

  it('matches the reference for ten tasks of five attempts', async () => {
    const board = await realBoard('runs/repeated-runs/swe-bench-astropy-10x5.csv');
    const { rows } = judgeAs(board);
    for (const [name, expected] of Object.entries(sharedJson('reference.json').astropy10x5.candidates)) {
      const { rates, attempts } = board.rows.find((row) => row.name === name).perTask;
      expect(effectiveTasks(rates, sum(attempts))).toBeCloseTo(expected.effectiveN, 8);
      expect(rows.find((row) => row.name === name)).toMatchObject({
        band: inPercent(expected.band),
        costPerSuccess: expect.closeTo(expected.costPerSuccess, 6),
      });
    }
  });
});

import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { draftRow } from '../../app/core/readers/draft/draft';
import { mean, sampleVariance } from '../../app/core/stats';
import { hasSharedData, sharedPath } from '../../testing/shared-data';
import { reversalReport } from './calibrate';
import { simulateCoverage } from './coverage';
import { simulateLeads } from './leads';
import { reversals } from './reversals';
import { drawBoard, quantile, SCENARIOS, seeded } from './world';

const [unrelated, shared, clustered] = SCENARIOS;
const BOARDS = 4000;

/** Within four standard errors of the exact share. */
const expectNear = (share, exact) =>
  expect(Math.abs(share - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / BOARDS));

describe('reversals', () => {
  it.skipIf(!hasSharedData)('match the figures worked out independently for bash-only', async () => {
    const report = await reversalReport(sharedPath('boards/swe-bench/leaderboards.json'));
    expect(report).toMatch(/24 rows.* 8 repositories/);
    expect([...report.matchAll(/([\d,]+) +([\d.]+)%/g)].map(([, claims, rate]) => [claims, rate])).toEqual([
      ['263', '38.0'],
      ['2,198', '10.1'],
      ['1,815', '5.1'],
      ['1,526', '2.9'],
      ['1,414', '2.8'],
    ]);
  });

  it('count a loss in the unseen repository, but not a draw, and no claim from a level pair', () => {
    // Only the first repository is large enough to leave out.
    const ids = (name, count) => Array.from({ length: count }, (_, at) => `example__${name}-${at}`);
    const passing = (passes, count) => Array.from({ length: count }, (_, at) => Number(at < passes));
    const row = (large, small) =>
      draftRow({
        perTask: { rates: [...passing(large, 19), ...passing(small, 18)], attempts: null, costs: null },
      }).row;
    const found = reversals({
      taskIds: [...ids('large', 19), ...ids('small', 18)],
      rows: [row(5, 18), row(6, 0), row(5, 0), draftRow({}).row],
    });
    expect(found).toMatchObject({ rows: 3, repositories: 1 });
    expect(found.rules.map(({ claims, reversed }) => `${reversed}/${claims}`)).toEqual([
      '0/0',
      '1/2',
      '1/2',
      '1/2',
      '1/2',
    ]);
  });

  it('name a missing file, and the remedy', async () => {
    await expect(reversalReport('absent.json')).rejects.toThrow(
      /absent\.json.*no such file.*npm run calibrate/s,
    );
  });
});

describe('the simulations', () => {
  // Unrelated results are binomial, so these are sums over the 26 possible counts.
  it('agree with exact arithmetic on 25 unrelated tasks', () => {
    expectNear(simulateCoverage(unrelated, 25, 0.2, BOARDS, seeded(1)).single, 0.92584);
    const [two, thirty] = simulateLeads(unrelated, 25, [2, 30], BOARDS, seeded(1));
    expectNear(two.anyLead, 0.00665);
    expectNear(two.marginPasses, 0.00665);
    expectNear(thirty.anyLead, 0.61567);
    expectNear(thirty.bestDropped, 0.04466);
  });

  it.each(SCENARIOS)('give a candidate its true rate: $name', (scenario) => {
    const [chance, bar] = [seeded(2), quantile(0.2)];
    for (const attempts of [1, 5])
      expectNear(
        mean(Array.from({ length: BOARDS }, () => drawBoard(scenario, 1, chance)(() => bar, attempts)[0])),
        0.2,
      );
  });

  it('share difficulty as stated', () => {
    // Two normals with correlation r have the same sign with probability 1/2 + asin(r)/π.
    const run = drawBoard(shared, BOARDS, seeded(3));
    const [a, b] = [run(() => 0), run(() => 0)];
    expectNear(mean(a.map((outcome, at) => Number(outcome === b[at]))), 0.5 + Math.asin(0.6) / Math.PI);
  });

  it('cluster tasks as stated', () => {
    // 1/(4n), plus asin(0.04)/(2π) for the 16.25% of pairs of tasks that share a repository: 3.91 points.
    const chance = seeded(4);
    const rates = Array.from(
      { length: BOARDS },
      () => 100 * mean(drawBoard(clustered, 500, chance)(() => 0)),
    );
    expect(Math.abs(Math.sqrt(sampleVariance(rates)) - 3.91)).toBeLessThan(0.2);
  });

  it('repeat with the seed', () => {
    const from = (seed) => simulateCoverage(clustered, 100, 0.5, 200, seeded(seed));
    expect(from(5)).toEqual(from(5));
    expect(from(5)).not.toEqual(from(6));
  });
});

it('refuses an option that it does not know', () => {
  const script = fileURLToPath(new URL('../calibrate.mjs', import.meta.url));
  const { status, stderr } = spawnSync(process.execPath, [script, '--fast'], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Usage: npm run calibrate')]);
});

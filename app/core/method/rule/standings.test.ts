import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readOne } from '../../../../testing/boards';
import { checkOf, judge, judgeAs, plusMinus, rounded, rowOf, shortlistOf } from '../../../../testing/judge';
import { bandOf } from './band';

const band = (row, rules = {}) => bandOf(rowOf(row), { isRate: true, spreadMeaning: '95', ...rules });
const ran = (rates, rest = {}) => {
  const known = rates.filter((rate) => rate !== null);
  const score = (100 * known.filter(Boolean).length) / known.length;
  return { score, tasks: known.length, perTask: { rates, attempts: null, costs: null }, ...rest };
};

describe('bands', () => {
  it('ignores a published ± of zero', () => {
    expect(rounded(band({ score: 85.7, passes: 263, tasks: 307, spread: plusMinus(0) }))).toEqual([
      81.3, 89.1,
    ]);
    expect(rounded(band({ score: 0, passes: 0, tasks: 25 }))).toEqual([0, 13.3]);
    expect(band({ score: 50, tasks: null, spread: plusMinus(0) })).toBeNull();
  });

  it('uses the score where the count disagrees or is impossible', () => {
    expect(band({ score: 52.8, passes: 51 })).toEqual(band({ score: 52.8 }));
    expect(band({ score: 100, passes: 501 })).toEqual(band({ score: 100 }));
  });

  it.each([
    ['95', [1498, 1504]],
    ['90', [1497.6, 1504.8]],
    ['standard-error', [1496.1, 1507.8]],
  ])('converts a published %s interval and keeps it asymmetric', (spreadMeaning, bounds) => {
    expect(
      rounded(band({ score: 1500, spread: { minus: 2, plus: 4 } }, { isRate: false, spreadMeaning })),
    ).toEqual(bounds);
  });

  it('invents none', () => {
    expect(band({ score: 50, tasks: null, spread: plusMinus(3) }, { spreadMeaning: 'range' })).toBeNull();
    expect(band({ score: null })).toBeNull();
    expect(band({ score: 50 }, { isRate: false })).toBeNull();
  });

  it('takes the wider side of the published and the sampling interval', () => {
    const both = band({ score: 50, tasks: 100, spread: { minus: 20, plus: 0.5 } });
    expect(rounded(both)).toEqual([30, 59.6]);
    expect(both.published).toEqual({ low: 30, high: 50.5 });
    const narrow = band({ score: 70, tasks: 113, spread: plusMinus(0.5) });
    expect((narrow.high - narrow.low) / 2).toBeCloseTo(8.3, 1);
  });

  it('counts tasks, not attempts', async () => {
    const [row] = judgeAs(await readOne('model,task,passed\nA,t1,1\nA,t1,0\nA,t2,1\n')).rows;
    expect(row).toMatchObject({ score: 75, tasks: 2, band: { from: 'repeats' } });
    expect(rounded(row.band)).toEqual([19.8, 97.3]);
  });

  it('takes no percentage for a pass rate where the benchmark scores points', () => {
    expect(judge([70, 40], { unit: 'points' }).rows.map((row) => row.band)).toEqual([null, null]);
  });
});

describe('ties', () => {
  const rated = (pairs, board = {}) =>
    judge(
      pairs.map(([score, half]) => ({ score, tasks: null, spread: plusMinus(half) })),
      { board: { unit: 'rating', ...board } },
    );

  it('ties every neighbour, yet puts the first ahead of the last', () => {
    const result = rated([
      [1507, 5],
      [1505, 4],
      [1502, 4],
      [1498, 10],
      [1497, 3],
    ]);
    expect(result.rows.map((row) => [row.bestRank, row.worstRank])).toEqual([
      [1, 4],
      [1, 4],
      [1, 5],
      [1, 5],
      [3, 5],
    ]);
    expect(result.headline).toContain('separates too few');
  });

  it('ties bands that touch in decimal but not in binary', () => {
    expect(
      shortlistOf(
        rated([
          [70.5, 0.2],
          [70.1, 0.2],
        ]),
      ),
    ).toEqual(['A', 'B']);
  });

  it('shortlists the lowest where lower is better', () => {
    expect(
      shortlistOf(
        rated(
          [
            [30, 1],
            [10, 1],
            [11, 1],
          ],
          { higherIsBetter: false },
        ),
      ),
    ).toEqual(['B', 'C']);
  });

  it('does not call a wide low band one of the top, nor its width the rule', () => {
    const { text } = checkOf(
      rated([
        [100, 1],
        [96, 1],
        [95, 1],
        [90, 20],
      ]),
      'margin',
    );
    expect(text).toContain('not among the other two');
    expect(
      checkOf(
        rated([
          [100, 1],
          [99, 20],
          [95, 1],
        ]),
        'margin',
      ).text,
    ).toContain('Between the top two');
  });
});

describe('costs', () => {
  it('leaves unknown costs off the frontier, and gives no cost per success without one', async () => {
    const { rows } = judgeAs(
      await readOne('model,score,tasks,cost per task\nA,70%,100,0\nB,60%,100,\nC,50%,100,8.09\nD,0%,100,9\n'),
    );
    expect(rows.map((row) => row.onFrontier)).toEqual([null, null, true, false]);
    expect(rows.map((row) => row.costPerSuccess)).toEqual([null, null, 16.18, null]);
  });

  it('takes no error rate for successes', () => {
    const { rows } = judge([{ score: 10, costPerTask: 1 }], { board: { higherIsBetter: false } });
    expect(rows[0].costPerSuccess).toBeNull();
  });
});

describe('shared tasks', () => {
  it('rescores on them, with a note and the published score', () => {
    const result = judge([ran([1, 0, 1, 1], { costPerTask: 2 }), ran([1, 1, null, null])]);
    expect(result.rows).toMatchObject([
      { name: 'B', score: 100, tasks: 2 },
      { name: 'A', score: 50, tasks: 2, publishedScore: 75, costPerTask: null },
    ]);
    expect(checkOf(result, 'attempts').result).toBe('caution');
    expect(result.notes.join()).toContain('2 tasks that they share');
  });

  it('fails where there are none', () => {
    expect(checkOf(judge([ran([1, null]), ran([null, 1])]), 'attempts').result).toBe('fail');
  });
});

describe('for any board', () => {
  const seeded = { seed: 20260101, numRuns: 100 };
  const anyRow = fc.record({
    score: fc.constantFrom(null, 0, 35, 40, 40.5, 70, 100),
    tasks: fc.constantFrom(null, 100, 490, 500),
    harness: fc.constantFrom(null, 'Loom', 'loom', 'Kiln'),
    attempts: fc.constantFrom(null, '1', '2+'),
    costPerTask: fc.constantFrom(null, 1, 2),
    date: fc.constantFrom(null, '2025-01-01', '2025-12-01'),
  });
  const anyRows = fc.array(anyRow, { maxLength: 9 }).map((rows) => rows.map(rowOf));

  it('row order never changes a result', () => {
    const orders = anyRows.chain((rows) =>
      fc.tuple(fc.constant(rows), fc.shuffledSubarray(rows, { minLength: rows.length })),
    );
    fc.assert(
      fc.property(orders, ([rows, shuffled]) => {
        expect(judge(shuffled)).toEqual(judge(rows));
      }),
      seeded,
    );
  });

  it('the offered filter always fixes the harness and attempts', () => {
    let offered = 0;
    fc.assert(
      fc.property(anyRows, (rows) => {
        const action = judge(rows).nextSteps.find((step) => step.action?.type === 'filter')?.action;
        if (!action) return;
        offered++;
        const filtered = judge(rows, { entry: { filters: action.filters } });
        expect(filtered.questions[0].result).toBe('pass');
        expect(action.label).toContain(`Keep the ${filtered.rows.length} `);
      }),
      seeded,
    );
    expect(offered).toBeGreaterThan(10);
  });

  it('more tasks at the same rate never widen a band', () => {
    const count = fc.integer({ min: 1, max: 5000 });
    fc.assert(
      fc.property(
        fc.integer({ min: 0, max: 1000 }),
        count,
        count,
        fc.nat(15),
        (tenths, tasks, more, half) => {
          const [few, many] = [tasks, tasks + more].map((n) =>
            band({ score: tenths / 10, tasks: n, spread: plusMinus(half) }),
          );
          expect(many.low).toBeGreaterThanOrEqual(few.low);
          expect(many.high).toBeLessThanOrEqual(few.high);
        },
      ),
      { ...seeded, numRuns: 1000 },
    );
  });
});

import { describe, expect, it } from 'vitest';
import { fieldOf, noteAbout, readOne, readSet } from '../../../../../testing/boards';
import { hasSharedData, sharedBytes } from '../../../../../testing/shared-data';
import { boardNotes } from '../../../words/doubts';

it('reads HAL as a board for each benchmark, with a range and a cost for the whole run', async () => {
  const { boards, main } = await readSet(
    [
      'Benchmark,Agent Name,Accuracy,Total Cost,Accuracy CI,Runs',
      'swebench_verified_mini,Loom\u00a0(Alder High (May 2025)),48,100,-2.00/+4.00,2',
      'chess,Loom (Birch),30,10,,1',
    ].join('\n'),
  );
  expect(main).toBeNull();
  expect(boards).toMatchObject([
    {
      benchmark: 'swe-bench-verified-mini',
      spreadMeaning: 'range',
      rows: [
        {
          harness: 'Loom',
          model: 'Alder (May 2025)',
          effort: 'high',
          costPerTask: 2,
          spread: { minus: 2, plus: 4 },
        },
      ],
    },
    { benchmark: null, rows: [{ costPerTask: null }] },
  ]);
});

it('reads the overall column of MLE-bench, and names a known leak', async () => {
  const board = await readOne(
    [
      '| Agent | LLM(s) used | Low == Lite (%) | All (%) | Known Leakage[^1] |',
      '|---|---|---|---|---|',
      '| [Loom](https://example.com) | Alder | 80 ± 2 | 60.0 ±  0.5[^3] | ✓ |',
      '| Kiln | undisclosed | 70 ± 2 | 50 ± 1 | - |',
    ].join('\n'),
  );
  expect(board).toMatchObject({ benchmark: 'mle-bench', spreadMeaning: 'standard-error' });
  expect(board.rows).toMatchObject([{ harness: 'Loom', score: 60, spread: { plus: 0.5 } }, { model: null }]);
  expect(board.rows.map((row) => row.leaked)).toEqual([true, undefined]);
  expect(noteAbout(board, /leaked test answers: Loom \+ Alder\.$/)).toBeDefined();
});

describe('the feed of Terminal-Bench', () => {
  const feed = (leaderboard, spread = 'accuracy_ci95_half_width') => {
    const entry = (id, model, status) => ({
      id,
      status,
      n_trials: 330,
      metadata: { model_display: model, agent_display: { label: 'Loom' }, date: '2026-09-01' },
      metrics: { accuracy: 40, [spread]: 3, pass_at_2: 0.5 },
    });
    const rows = [
      entry('a', { label: 'Alder' }, 'display'),
      entry('b', 'Birch', 'display'),
      entry('c', 'Cedar', 'hide'),
    ];
    return JSON.stringify({ leaderboard, rows, pagination: { total: 9 } });
  };

  it('reads the rows on display, and says what is missing', async () => {
    const board = await readOne(feed({ package: 'terminal-bench/terminal-bench', name: '4-0-0' }));
    expect(board).toMatchObject({ benchmark: 'terminal-bench-4.0', spreadMeaning: '95' });
    expect(board.rows).toMatchObject([
      { key: 'a', model: 'Alder', harness: 'Loom', runs: 5, score: 40 },
      { model: 'Birch' },
    ]);
    expect(boardNotes(board).join(' ')).toMatch(/1 row that the publisher hides.*3 of 9/);
  });

  it('takes the version and the meaning of ± from the answer, or asks', async () => {
    expect(
      await readOne(feed({ package: 'terminal-bench/terminal-bench-2-1', name: 'main' }, 'accuracy_stderr')),
    ).toMatchObject({
      benchmark: 'terminal-bench-2.1',
      spreadMeaning: 'standard-error',
    });
    expect((await readSet(feed({ name: 'main' }))).ask).toContain('terminal-bench-2.1');
    expect((await readOne(feed({ package: 'other/kitchen', name: '2-0' }))).benchmark).toBeNull();
  });
});

describe.skipIf(!hasSharedData)('the real files', () => {
  it('HAL: 199 rows on nine benchmarks, four of them with a range', async () => {
    const { boards } = await readSet(sharedBytes('boards/hal/hal_leaderboard_data_20250911_160852.csv'));
    const rows = boards.flatMap((board) => board.rows);
    expect([boards.length, rows.length, rows.filter(({ spread }) => spread).length]).toEqual([9, 199, 4]);
    expect(boards.filter(({ benchmark }) => benchmark).map((board) => board.rows.length)).toEqual([27]);
  });

  it('MLE-bench: 26 rows, each with its error', async () => {
    const board = await readOne(sharedBytes('boards/mle-bench/README.excerpt.md'));
    expect(fieldOf(board, 'spread').filter(Boolean)).toHaveLength(26);
    expect(board.rows[1]).toMatchObject({ score: 62.66, spread: { plus: 0.76 }, tasks: 75 });
  });
});

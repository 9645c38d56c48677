import { describe, expect, it } from 'vitest';
import { noteAbout, readOne, readSet, rowNamed } from '../../../../testing/boards';
import { hasSharedData, sharedBytes } from '../../../../testing/shared-data';
import { readBoards } from './read';

describe('FrontierCode', () => {
  it("is points in Epoch's copy, at the effort of the run, with a repeat shown once", async () => {
    const board = await readOne(
      `Model version,Main score,Harness,Reasoning effort,Release date,Name
alder-2_max,0.5,loom,medium,2026-01-01,Alder 2
,0.25,loom,none,,Birch
birch-1,0.25,loom,none,2026-02-01,Birch`,
      {},
      'frontiercode_external.csv',
    );
    expect(board).toMatchObject({ benchmark: 'frontiercode', unit: 'points' });
    expect(board.rows).toMatchObject([
      { model: 'alder-2', score: 50, effort: 'medium', tasks: null },
      { model: 'birch-1', effort: null, doubts: [{ reason: 'duplicate' }] },
    ]);
  });

  it('is 2.0 in its own file only if the main subset has 132 tasks', async () => {
    const file = (main, score = 0.42) =>
      JSON.stringify({
        subsets: { main },
        harness: { Alder: 'loom' },
        data: { Alder: { high: { main: { new_score: score, correct: 0.9, cost: 3 } } } },
      });
    expect(await readOne(file(132), {}, 'data.json')).toMatchObject({
      benchmark: 'frontiercode-2.0',
      rows: [{ name: 'Alder (high)', harness: 'loom', score: 42, costPerTask: 3 }],
    });
    expect((await readSet(file(90), {}, 'data.json')).ask).toContain('frontiercode');
    await expect(readSet(file(132, 42), {}, 'data.json')).rejects.toThrow('not a fraction');
  });
});

it('CursorBench says when its rows come from different lists', async () => {
  const read = (rank) =>
    readOne(
      `Model version,Score,Name,Rank\na_max,0.7,A Max,1\nb,0.6,B,${rank}`,
      {},
      'cursorbench_external.csv',
    );
  expect(noteAbout(await read(1), /mixes/)).toContain('different versions');
  expect(noteAbout(await read(2), /mixes/)).toBeUndefined();
});

it("Epoch's index has 90% intervals, and its date is the model's release", async () => {
  expect(await readOne('Model,eci,eci_ci_low,eci_ci_high,date\nAlder,150,148,153,2026-01-02')).toMatchObject({
    benchmark: 'epoch-capabilities-index',
    spreadMeaning: '90',
    rows: [{ score: 150, spread: { minus: 2, plus: 3 }, date: null, released: '2026-01-02' }],
  });
});

describe('LiveBench 2.0', () => {
  const TABLE = 'model,long_agentic,reasoning,coding\nalder-2,40,80,90\nbirch,30,70,n/a\n';

  it('gives its two boards of code from the table alone, and refuses the costs', async () => {
    expect((await readSet(TABLE, {}, '20261106-table.csv')).boards).toMatchObject([
      { benchmark: 'livebench-2.0-long-agentic', date: '2026-11-06', rows: [{ score: 40 }, { score: 30 }] },
      { benchmark: 'livebench-2.0-coding', rows: [{ score: 90 }, { score: null }] },
    ]);
    await expect(readSet(TABLE, {}, 'cost.csv')).rejects.toThrow('dollars');
  });

  it('weighs the overall score as its categories file says', async () => {
    const categories = {
      Long: ['long_agentic'],
      R: ['reasoning'],
      C: ['coding'],
      _overall_weights: { Long: 2 },
    };
    const files = Object.entries({ 'table.csv': TABLE, 'categories.json': JSON.stringify(categories) });
    const { boards } = await readBoards(
      files.map(([name, text]) => ({ name: `20261106/${name}`, bytes: new TextEncoder().encode(text) })),
    );
    expect(boards[0]).toMatchObject({
      benchmark: 'livebench-2.0',
      rows: [{ score: 62.5 }, { score: expect.closeTo((2 * 30 + 70) / 3) }],
    });
    expect(noteAbout(boards[0], /lack a category/)).toContain('birch');
  });
});

it('SWE-bench-Live keeps whether a row is verified', async () => {
  const rows = [true, false, undefined].map((verified, at) =>
    JSON.stringify({ name: `Loom + M${at}`, set: 'tsjs', total: 10, resolved: 9 - at, verified }),
  );
  const board = await readOne(rows.join('\n'), {}, 'reports.jsonl');
  expect(board.rows.map(({ verified }) => verified)).toEqual([true, false, null]);
});

it.skipIf(!hasSharedData)("reads Epoch's current files", async () => {
  const real = (name) => readOne(sharedBytes(`current/epoch/${name}`), {}, name);
  const frontier = await real('frontiercode_external.csv');
  expect(frontier.rows.filter(({ doubts }) => doubts?.[0].reason === 'duplicate')).toHaveLength(5);
  expect(frontier.rows).toHaveLength(20);
  expect(rowNamed(frontier, 'Claude Opus 5')).toMatchObject({ score: 53.4, effort: 'medium' });
  const cursor = await real('cursorbench_external.csv');
  expect(cursor.rows).toHaveLength(31);
  expect(noteAbout(cursor, /mixes/)).toContain('2, 3, 6, 13 and 17');
  const index = await real('eci_scores.excerpt.csv');
  expect(rowNamed(index, 'Kimi K3').spread).toEqual({ minus: 2.3, plus: 2.58 });
});

import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sharedBytes, sharedPath } from '../../../../testing/shared-data';
import { scoresOf } from '../../../../testing/tables';
import { readBoards } from './read';

const FOLDER = '../faults/tables';
const read = async (name) => (await readBoards([{ name, bytes: sharedBytes(`${FOLDER}/${name}`) }])).boards;

describe.skipIf(!existsSync(sharedPath(FOLDER)))('files in the shapes that were misread', () => {
  test('a total over repeats', async () => {
    const [{ rows }] = await read('total-over-repeats.csv');
    expect(rows.map(({ costPerTask }) => costPerTask)).toEqual([1, 2]);
  });

  test.each([
    ['tries-used.json', { alder: 90, birch: 40 }],
    ['small-type-names.md', { 'Alder 2 (thinking)': 76.8, 'Birch Pro': 80 }],
    ['solved-over-repeats.json', { alder: 90, birch: 75 }],
    ['rough-cost.md', { 'Alder 2': 95, 'Birch Pro': 90 }],
  ])('%s', async (name, scores) => {
    expect(scoresOf((await read(name))[0])).toEqual(scores);
  });

  test('a coding table before a longer one', async () => {
    const boards = await read('coding-table-first.md');
    expect(boards.map((board) => [board.benchmark, scoresOf(board)])).toEqual([
      ['swe-bench-verified', { 'Alder 2': 70, 'Birch Pro': 72, 'Cedar 3': 64 }],
      ['swe-bench-multilingual', { 'Alder 2': 56, 'Birch Pro': 58, 'Cedar 3': null }],
      ['multi-swe-bench', { 'Alder 2': 36, 'Birch Pro': null, 'Cedar 3': 30 }],
    ]);
  });

  test.each([
    ['lookalike-lite.json', [null, null]],
    ['nested-benchmarks.json', ['swe-bench-verified', 'terminal-bench-2.0']],
  ])('%s', async (name, ids) => {
    expect((await read(name)).map(({ benchmark }) => benchmark)).toEqual(ids);
  });
});

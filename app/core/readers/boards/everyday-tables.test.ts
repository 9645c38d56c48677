import { expect, test } from 'vitest';
import { readBoards } from './read';

const read = async (lines, options = {}, name = 'table.csv') =>
  (await readBoards([{ name, bytes: new TextEncoder().encode(lines.join('\n')) }], options)).boards;
const scoresOf = ({ rows }) => Object.fromEntries(rows.map(({ name, score }) => [name, score]));

test('a total under a grid of passes costs no model its row', async () => {
  const [board] = await read(['task,Alder 2,Birch', 't1,✅,❌', 't2,✅,✅', 'Total,2,1']);
  expect(scoresOf(board)).toEqual({ 'Alder 2': 100, Birch: 50 });
});

test('a spreadsheet’s summary rows are no models, but a lone “Max” is one', async () => {
  const rows = ['Model,Score', 'Alder 2,75', 'Birch,50', 'Max,75'];
  expect(scoresOf((await read([...rows, 'Min,50', 'Std,17']))[0])).toEqual({ 'Alder 2': 75, Birch: 50 });
  expect(scoresOf((await read(rows))[0])).toHaveProperty('Max', 75);
});

test('the rules of a text grid are no rows', async () => {
  const rule = '+---------+-------+';
  const lines = [
    rule,
    '| Model | Score |',
    '+=====+=====+',
    '| Alder 2 | 74.4 |',
    rule,
    '| Birch | 70.6 |',
    rule,
  ];
  expect(scoresOf((await read(lines, {}, 'table.txt'))[0])).toEqual({ 'Alder 2': 74.4, Birch: 70.6 });
});

test.each(['Eval', 'Suite', 'Benchmark name'])(
  'benchmarks under “%s” are not ranked together',
  async (title) => {
    const boards = await read([
      `Model,${title},Score`,
      'Alder 2,HumanEval,94',
      'Birch,MBPP,70',
      'Cedar,HumanEval,83',
    ]);
    expect(boards.map(scoresOf)).toEqual([{ 'Alder 2': 94, Cedar: 83 }, { Birch: 70 }]);
  },
);

test('a system names an agent and its model', async () => {
  const [{ rows }] = await read([
    'System,% Resolved',
    'OpenHands + Claude Opus 4.6,74.4',
    'SWE-agent w/ GPT-5,70.6',
  ]);
  expect(rows.map(({ harness, model }) => [harness, model])).toEqual([
    ['OpenHands', 'Claude Opus 4.6'],
    ['SWE-agent', 'GPT-5'],
  ]);
});

test('a dear bare cost is unknown, until the user chooses that column', async () => {
  const lines = ['Model,Score,Cost', 'Alder 2,74.4,26.40'];
  expect((await read(lines))[0].rows[0].costPerTask).toBeNull();
  expect((await read(lines, { columns: { cost: 'Cost' } }))[0].rows[0].costPerTask).toBe(26.4);
});

test('a cost is unknown where a column of units names another currency', async () => {
  const [{ rows }] = await read(['Model,Score,Cost per task,Unit', 'Alder 2,74,3,CNY', 'Birch,70,2,USD']);
  expect(rows.map(({ costPerTask }) => costPerTask)).toEqual([null, 2]);
});

test.each(['Pos', '#'])('ranks under “%s” catch lost minus signs', async (title) => {
  const lines = [`${title},Model,Score`, '1,Alder 2,9', '2,Birch,5', '3,Cedar,1', '4,Dune,6', '5,Elm,12'];
  await expect(read(lines)).rejects.toThrow(/rank/);
});

test('a “#” that only numbers the rows is no rank', async () => {
  const [board] = await read(['#,Model,Score', '1,Alder 2,50', '2,Birch,70', '3,Cedar,60', '4,Dune,65']);
  expect(board.rows).toHaveLength(4);
});

test('a score with words costs only its own benchmark’s board, with a note', async () => {
  const boards = await read([
    'Benchmark,Alder 2,Birch 1,Cedar 3',
    'SWE-bench Verified,74.4%,70.6%,61.0%',
    'GPQA Diamond,83.0%,83 with tools,70.1%',
  ]);
  expect(boards.map(scoresOf)).toEqual([{ 'Alder 2': 74.4, 'Birch 1': 70.6, 'Cedar 3': 61 }]);
  expect(boards[0].notes.join(' ')).toMatch(/GPQA Diamond" is left out/);
});

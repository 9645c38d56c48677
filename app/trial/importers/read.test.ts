import { expect, it } from 'vitest';
import { readRuns } from './read';

const file = (name, text) => ({ name, bytes: new TextEncoder().encode(text) });
const sheet = (name, row) => file(name, `candidate,task,attempt,outcome\n${row}\n`);

it('reads a folder file by file, and names what it could not read', async () => {
  const { candidates, notes } = await readRuns([
    sheet('a.csv', 'A,t1,1,pass'),
    sheet('b.csv', 'B,t1,1,fail'),
    sheet('c.csv', 'C,t1,1,perhaps'),
  ]);
  expect(candidates).toEqual(['A', 'B']);
  expect(notes).toEqual([expect.stringMatching(/^Not read: c.csv, line 2/)]);
});

it('counts a copied file once, and points out files that overlap', async () => {
  const { attempts, notes } = await readRuns([
    sheet('a.csv', 'A,t1,1,pass'),
    sheet('b.csv', 'A,t1,1,pass'),
    sheet('c.csv', 'A,t1,1,fail'),
  ]);
  expect(attempts).toHaveLength(2);
  expect(notes).toEqual([
    expect.stringMatching(/^b.csv is a copy of a.csv/),
    expect.stringMatching(/^a.csv and c.csv hold the same/),
  ]);
});

it.each([
  ['model,score\nA,70\nB,60', /looks like a leaderboard/],
  ['{"format":"carryover-plan","version":1}', /plan, not its results/],
  ['candidate,task,attempt\nA,t1,1', /no outcome column/],
  ['{"name":"thing"}', /not results in a format/],
])('says what %j is instead', async (text, message) => {
  await expect(readRuns([file('given', text)])).rejects.toThrow(message);
});

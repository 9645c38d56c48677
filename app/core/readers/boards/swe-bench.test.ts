import { describe, expect, it } from 'vitest';
import { boardFixture, fieldOf, noteAbout, readSet, refusalOf, rowNamed } from '../../../../testing/boards';
import { hasSharedData, sharedBytes } from '../../../../testing/shared-data';
import { pickBoard } from './pick';
import { systemOf } from './swe-bench-system';

const fixture = (options?) => readSet(boardFixture('swe-bench.json'), options);
const fixtureBoard = async (name) => pickBoard(await fixture(), 'file', name);

describe('the SWE-bench file', () => {
  it('finds boards by name, and keeps one that it does not know', async () => {
    const { boards, main } = await fixture();
    expect(main).toBe('SWE-bench bash-only');
    expect(boards.map((board) => [board.name, board.benchmark, board.rows[0].tasks])).toEqual([
      ['SWE-bench Verified', 'swe-bench-verified', 500],
      ['SWE-bench bash-only', 'swe-bench-bash-only', 500],
      ['SWE-bench Full', 'swe-bench-full', 2294],
      ['SWE-bench Weekend', null, null],
    ]);
    expect(boards[3].notes[0]).toMatch(/does not know.*Weekend/);
  });

  it('keeps per-task results that agree with the headline, and sets the others aside', async () => {
    const board = await fixtureBoard(null);
    expect(board.rows[0].perTask).toEqual({
      rates: [1, 1, 0, 1],
      attempts: null,
      costs: [0.25, 0.5, 0.75, 1],
    });
    expect(rowNamed(board, 'Birch Pro')).toMatchObject({ score: 52.8, perTask: null });
    expect(rowNamed(board, 'Birch Pro').doubts).toEqual([
      { reason: 'detailsDisagree', figures: { score: 52.8, passes: 1, tasks: 4 } },
    ]);
    expect(board.notes).toEqual([]);
    expect(noteAbout(board, /set aside/)).toContain('Birch Pro [52.8% against 1 of 4]');
  });

  it('invents no count for 28.73%, and no cost from a zero', async () => {
    const board = await fixtureBoard(null);
    expect(rowNamed(board, 'Cedar 70B')).toMatchObject({
      passes: null,
      costPerTask: null,
      verified: null,
      openWeights: true,
    });
    expect(noteAbout(board, /No whole number/)).toContain('Cedar 70B');
  });

  it('reads "false (…)" as not verified, dates namesakes and notes warnings', async () => {
    const board = await fixtureBoard('verified');
    expect(board.rows[0]).toMatchObject({
      verified: false,
      attempts: '2+',
      harness: 'Relay',
      harnessSetting: 'v2',
    });
    expect(fieldOf(board, 'name').slice(2)).toEqual(['Sprint (2025-06-23)', 'Sprint (2025-02-10)']);
    expect(noteAbout(board, /warning/)).toContain('Sprint (2025-02-10) [Withdrawn]');
  });

  it('reads figures saved as text, and notes a date that it cannot read', async () => {
    const results = [
      { name: 'A', folder: 'a', resolved: '50', instance_cost: '0.5', date: '24/11/2025' },
      { name: 'B', folder: 'b', resolved: 40, date: 'soon' },
    ];
    const [board] = (await readSet(JSON.stringify({ leaderboards: [{ name: 'Lite', results }] }))).boards;
    expect(board.rows).toMatchObject([{ passes: 150, costPerTask: 0.5, date: '2025-11-24' }, { date: null }]);
    expect(noteAbout(board, /date/)).toContain('B [soon]');
  });

  it('says so when an option contradicts the file', async () => {
    const [verified, bashOnly, , unknown] = (await fixture({ benchmark: 'swe-bench-verified', tasks: 100 }))
      .boards;
    expect(bashOnly.benchmark).toBe('swe-bench-bash-only');
    expect(noteAbout(bashOnly, /benchmark given/)).toContain('swe-bench-verified, is not used');
    expect(noteAbout(verified, /benchmark given/)).toBeUndefined();
    expect(noteAbout(verified, /task count given/)).toContain('4 rows');
    expect([verified.rows[0].tasks, unknown.rows[0].tasks]).toEqual([500, 100]);
  });

  it('refuses a damaged row', async () => {
    const results = [{ name: 'A', folder: 'a', resolved: 372 }];
    expect(await refusalOf(JSON.stringify({ leaderboards: [{ name: 'Verified', results }] }))).toMatch(
      /Verified, record 1.*not a percentage/,
    );
  });

  it.each([
    ['Relay-v2.1 (Claude-9 Sonnet)', 'Relay', 'v2.1', 'Claude-9 Sonnet'],
    ['Relay (v20240620) + GPT 9 (2030-05-13)', 'Relay', 'v20240620', 'GPT 9 (2030-05-13)'],
    ['Relay (Qwen9 finder + Qwen9 editor)', 'Relay', null, 'Qwen9 finder + Qwen9 editor'],
    ['Relay(2030-12-08)', 'Relay', '2030-12-08', null],
  ])('splits %s', (name, harness, harnessSetting, model) => {
    expect(systemOf(name, [], null)).toMatchObject({ harness, harnessSetting, model });
  });
});

describe('picking a board', () => {
  it.each(['Test', 'FULL', 'swe-bench full', 'swe-bench-full'])('knows %s', async (name) => {
    expect((await fixtureBoard(name)).name).toBe('SWE-bench Full');
  });

  it('lists the choices', async () => {
    const set = await fixture();
    expect(() => pickBoard(set, 'file', 'lite')).toThrow(
      /No board.*"lite".*"SWE-bench Verified".* or "SWE-bench Weekend"/,
    );
    expect(() => pickBoard({ ...set, main: null }, 'file', null)).toThrow(
      /none is the main one.*SWE-bench Full/,
    );
  });
});

// The counts are those measured on the publisher's file of 2025-12-10.
describe.skipIf(!hasSharedData)('the real SWE-bench file', () => {
  let set;
  const real = async (name) =>
    pickBoard((set ??= await readSet(sharedBytes('boards/swe-bench/leaderboards.json'))), 'file', name);
  const count = (board, test) => board.rows.filter(test).length;

  it.each([
    ['bash-only', 31, 500, 74.4, 29, 31, 0],
    ['Test', 23, 2294, 44.25, 13, 21, 0],
    ['Verified', 162, 500, 78.8, 59, 78, 0],
    ['Lite', 84, 300, 60.33, 25, 7, 67],
    ['Multimodal', 22, 517, 35.98, 21, 22, 0],
  ])('accounts for every row of %s', async (name, rows, tasks, best, verified, single, unstated) => {
    const board = await real(name);
    expect(new Set(fieldOf(board, 'name')).size).toBe(rows);
    expect(new Set(fieldOf(board, 'key')).size).toBe(rows);
    expect(board.rows[0]).toMatchObject({ score: best, tasks });
    expect(count(board, (row) => row.verified)).toBe(verified);
    expect(count(board, (row) => row.attempts === '1')).toBe(single);
    expect(count(board, (row) => row.attempts === null)).toBe(unstated);
    expect(count(board, (row) => row.harness)).toBe(rows);
  });

  it('finds the bash-only rows, and no others, under mini-SWE-agent in Verified', async () => {
    const mini = (await real('Verified')).rows.filter((row) => row.harness === 'mini-SWE-agent');
    expect(mini.map((row) => row.key).sort()).toEqual(fieldOf(await real(null), 'key').sort());
  });

  it('doubts what is doubtful on bash-only', async () => {
    const board = await real(null);
    expect(board.taskIds).toHaveLength(500);
    expect(count(board, (row) => row.passes === null)).toBe(8);
    expect(count(board, (row) => row.perTask)).toBe(24);
    expect(noteAbout(board, /set aside/)).toContain('Claude 3.7 Sonnet (20250219) [52.8% against 51 of 500]');
    expect(rowNamed(board, 'Gemini 2.0 flash').costPerTask).toBeNull();
    expect(board.rows[0].perTask.rates.filter(Boolean)).toHaveLength(372);
  });
});

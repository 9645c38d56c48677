import { expect, it } from 'vitest';
import { readSet } from '../../../testing/boards';
import { hasSharedData, sharedBytes } from '../../../testing/shared-data';
import { threeBoards } from '../../../testing/three-boards';
import { analyze } from '../../core/decision/analyze';
import { refreshDoubts, rowChangesOf, snapshotChanges } from '../../core/method/refresh/snapshot-changes';
import { contextOf } from '../../core/method/rule/context';
import { reportBoardOf } from '../../core/model/board-entry';
import { entriesOf } from '../../core/model/inputs';
import { refreshChanges } from '../../core/words/changes';
import { removeBoard } from './boards';
import { pickRows, tickRow } from './choices';
import { addEarlier, findMatchingBoard, refreshBoard } from './refresh';
import { choosePair } from './settings';

const report = threeBoards('2026-09-01');
const [bashOnly, aider, arena] = entriesOf(report);

const refreshed = (entry, board, source) =>
  entriesOf(refreshBoard({ ...report, boards: [reportBoardOf(entry)] }, entry.id, board, source))[0];

it('never takes another benchmark or category for the same board', () => {
  const category = (name) => ({ ...arena.board, name: `Arena text: ${name}`, publishedName: name });
  expect(findMatchingBoard(bashOnly, [aider.board])).toBeNull();
  expect(findMatchingBoard({ ...arena, board: category('coding') }, [category('maths')])).toBeNull();
  expect(
    findMatchingBoard({ ...arena, board: category('coding') }, [category('maths'), category('coding')])
      .publishedName,
  ).toBe('coding');
});

it('keeps the picks and the row in use where the rows have new keys', () => {
  const [first, second] = bashOnly.board.rows;
  const rows = bashOnly.board.rows.map((row) => ({ ...row, key: `new ${row.key}` }));
  const after = refreshed(
    { ...bashOnly, picked: [first.key, second.key], current: second.key },
    { ...bashOnly.board, rows },
    bashOnly.source,
  );
  expect([after.picked, after.current]).toEqual([[rows[0].key, rows[1].key], rows[1].key]);
  expect(refreshChanges(bashOnly, { ...after, picked: null }, contextOf(report))).toEqual([]);
});

it('names a changed verdict and the rows that are gone', () => {
  const after = refreshed(
    bashOnly,
    { ...bashOnly.board, rows: bashOnly.board.rows.slice(0, 2) },
    bashOnly.source,
  );
  expect(refreshChanges(bashOnly, after, contextOf(report)).join(' ')).toMatch(
    /verdict changed from “May narrow.*to “Prior.*10 rows are gone/,
  );
});

const withRows = (entry, change) => ({ ...entry, board: { ...entry.board, rows: change(entry.board.rows) } });
const [top, second] = bashOnly.board.rows;
const withTop = (change) => withRows(bashOnly, (rows) => rows.with(0, { ...top, ...change }));

it.each([
  [{ costPerTask: 1 }, { costPerTask: 3 }, /cost of a task changed on 1 row: .*\(\$1\.00 to \$3\.00\)/],
  [{ spread: { minus: 1, plus: 1 } }, { spread: { minus: 9, plus: 8 } }, /±1 to \+8\/−9/],
  [{ tasks: 500 }, { tasks: 499 }, /task count changed.*500 to 499/],
  [{ harness: 'Loop' }, { harness: 'Spiral' }, /harness changed.*Loop to Spiral/],
  [{ verified: true }, { verified: null }, /yes to not stated/],
  [{ score: 70.61 }, { score: 70.64 }, /70\.61 to 70\.64/],
  [{}, { tokensPerTask: { input: 1, output: 2 } }, /token count changed/],
])('names a change from %j to %j', (from, to, sentence) => {
  expect(refreshChanges(withTop(from), withTop(to), contextOf(report)).join(' ')).toMatch(sentence);
});

it('gives changes as data, for rows and for the board', () => {
  const after = withTop({ costPerTask: 3 });
  expect(
    snapshotChanges(
      withTop({ costPerTask: 1 }),
      { ...after, board: { ...after.board, spreadMeaning: '90' } },
      contextOf(report),
    ),
  ).toEqual([
    {
      reason: 'moved',
      figures: { field: 'costPerTask', rows: [{ key: top.key, name: top.name, from: 1, to: 3 }] },
    },
    { reason: 'board', figures: { field: 'spreadMeaning', from: null, to: '90' } },
  ]);
});

const rekeyed = (rows) => rows.map((row) => ({ ...row, key: `new ${row.key}` }));
const refresh = (from, change) =>
  refreshBoard(from, bashOnly.id, withRows(bashOnly, change).board, bashOnly.source);
const withNewRow = (from) =>
  analyze(
    refresh(from, (rows) => [...rekeyed(rows), { ...top, key: 'elm', name: 'Elm' }]),
  ).boards[0].rows.map(({ name }) => name);

it('keeps out one row that was unticked, and lets new rows in', () => {
  const names = withNewRow(tickRow(report, bashOnly.id, second.key, false));
  expect([names.length, names.includes('Elm'), names.includes(second.name)]).toEqual([12, true, false]);
});

it('adds no row to those picked by hand', () => {
  expect(withNewRow(pickRows(report, bashOnly.id, [top.key]))).toEqual([top.name]);
});

it('keeps the chosen pair on its rows, and drops it with a row or the board', () => {
  const chosen = choosePair(report, { board: bashOnly.id, a: top.key, b: second.key });
  expect(refresh(chosen, rekeyed).pair).toMatchObject({ a: `new ${top.key}`, b: `new ${second.key}` });
  expect(refresh(chosen, (rows) => rows.slice(1)).pair).toBe('default');
  expect(removeBoard(chosen, { id: bashOnly.id, name: 'B', tag: '' }).pair).toBe('default');
});

const from = (source) => ({ ...bashOnly, source: { ...bashOnly.source, ...source } });
it.each([
  [[], bashOnly, withTop({ date: '2030-01-01' })],
  [['older'], withTop({ date: '2030-01-01' }), bashOnly],
  [
    ['onlyLosesRows'],
    withTop({ date: null }),
    withRows(bashOnly, (rows) =>
      rows
        .filter((row) => row !== rows.toSorted((a, b) => a.date.localeCompare(b.date))[0])
        .map((row) => (row === top ? { ...row, date: null } : row)),
    ),
  ],
  [['otherKind'], from({ layout: 'a' }), from({ layout: null })],
  [['otherKind'], bashOnly, from({ layout: 'a' })],
  [['otherKind'], from({ kind: 'typed' }), bashOnly],
  [['otherColumns'], from({ layout: 'a' }), from({ layout: 'b' })],
  [
    ['fewRowsShared'],
    bashOnly,
    withRows(bashOnly, (rows) => rekeyed(rows).map((row) => ({ ...row, name: row.key }))),
  ],
])('asks first: %j', (reasons, held, next) => {
  expect(refreshDoubts(held, next).map(({ reason }) => reason)).toEqual(reasons);
});

it.each([
  ['full', 'overall'],
  ['hard_prompts', 'Hard Prompts'],
])('takes the category %s for %s', (old, now) => {
  const category = (publishedName) => ({ ...arena.board, publishedName });
  expect(
    findMatchingBoard({ ...arena, board: category(old) }, [category('maths'), category(now)]).publishedName,
  ).toBe(now);
});

it.skipIf(!hasSharedData)(
  'takes Arena text’s parquet for each of its JSON files',
  async () => {
    const read = (path) => readSet(sharedBytes(`boards/${path}`), {}, path.split('/')[1]);
    const { boards } = await read('arena-hf-parquet/arena-text-style-control-latest.parquet');
    for (const path of [
      'arena-catalog/leaderboard-text-style-control.json',
      'arena-hf-rows/arena-text-style-control-2026-08-14.json',
      'arena-site-scrape/text.json',
    ]) {
      const board = (await read(path)).boards.find(({ name }) => name === 'Arena text');
      expect(findMatchingBoard({ ...arena, board }, boards).name).toBe('Arena text');
    }
  },
  60_000,
);

it('adds a snapshot and keeps the old one, but adds none for the same figures', () => {
  const next = refresh(report, (rows) => [{ ...top, costPerTask: 9 }, ...rows.slice(2)]);
  const [held] = next.boards;
  expect([held.active, held.snapshots[0].board]).toEqual([1, bashOnly.board]);
  expect(rowChangesOf(held)).toEqual({
    since: '2025-12-01',
    added: [],
    removed: [second.name],
    moved: [top.name],
  });
  expect(refresh(report, (rows) => rekeyed(rows).reverse()).boards[0].snapshots).toHaveLength(1);
});

it('puts earlier snapshots in order of date, and still judges the same one', () => {
  const dated = (date) => withRows(bashOnly, (rows) => rows.map((row) => ({ ...row, date })));
  const days = ['2025-03-01', '2025-01-01', '2025-03-01'];
  const next = days.reduce((sum, day) => addEarlier(sum, bashOnly.id, dated(day)), report);
  expect([next.boards[0].active, rowChangesOf(next.boards[0]).since]).toEqual([2, '2025-03-01']);
  expect(entriesOf(next)[0].board).toBe(bashOnly.board);
});

import { expect, test } from 'vitest';
import { realBoard } from '../../../../testing/judge';
import { boardOf, reportOf, savedOf, sourceFor } from '../../../../testing/reports';
import { hasSharedData } from '../../../../testing/shared-data';
import { historySections } from '../../../report/brief/history-section';
import { refreshBoard } from '../../../report/edits/refresh';
import { historyOf } from './history';

const over = (first, ...later) =>
  later.reduce(
    (report, board, at) => refreshBoard(report, 'board-1', board, sourceFor(board, String(at))),
    reportOf(first),
  );

test('movement within the bands is noise, and a regrade beyond them is named', async () => {
  const report = over(
    await boardOf('Ours', { Alder: 70, Birch: 60, Cedar: 50 }, '2026-01-01'),
    await boardOf('Ours', { Alder: 72, Birch: 60, Elm: 55 }, '2026-02-01'),
    await boardOf('Ours', { Alder: 72, Birch: 40, Elm: 55 }, '2026-03-01'),
  );
  const [{ title, blocks }] = historySections(savedOf(report));
  expect(title).toBe('Over 3 snapshots, 1 score moved by more than noise');
  expect(blocks[0].items).toEqual([
    '1 Feb 2026 to 1 Mar 2026: Regraded or rerun, with bands now apart from the old: Birch (60.0% to 40.0%).',
    '1 Jan 2026 to 1 Feb 2026: 1 row added: Elm. 1 removed: Cedar. 1 score moved within its band, which is noise.',
  ]);
  expect(blocks[1].chart.rows.map((row) => row.value ?? row)).toEqual([
    'Birch',
    60,
    60,
    40,
    'Alder',
    70,
    72,
    72,
    'Elm',
    55,
    55,
  ]);
});

test.skipIf(!hasSharedData)('DeepSWE gained 37 rows from July to August, and lost one', async () => {
  const on = (day) => realBoard(`current/deepswe/${day}/leaderboard-live.json`);
  const { editions, steps } = historyOf(over(await on('2026-07-02'), await on('2026-08-20')).boards[0]);
  expect(editions.map(({ marks }) => marks.size)).toEqual([26, 62]);
  expect(steps[0].added).toHaveLength(37);
  expect(steps[0].removed.map(({ name }) => name)).toEqual(['gemini-3-5-flash (medium)']);
});

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { reportBoardOf } from '../../app/core/model/board-entry';
import { entriesOf } from '../../app/core/model/inputs';
import { inventedReport } from '../../testing/judge';
import { calibrationReport, LEAD_RECORD_FILE, measureLeadRecord } from './lead-record';

it('is what the app ships; run npm run calibrate if not', () => {
  expect(JSON.parse(readFileSync(LEAD_RECORD_FILE, 'utf8'))).toEqual(measureLeadRecord(calibrationReport()));
}, 120_000);

/** A board is `{ name: [score, cost] }` on 500 tasks, where a band reaches about four points each way. */
function recordOf(...boards) {
  const reports = boards.map(([, scores, harness = null], at) => {
    const rows = Object.entries(scores).map(([name, [score, costPerTask]]) => ({ name, score, costPerTask }));
    return inventedReport(rows, {
      facts: { harness },
      board: { name: `Board ${at}` },
      entry: { id: `b${at}` },
    });
  });
  const held = reports
    .flatMap((report) => entriesOf(report))
    .map((entry, at) => reportBoardOf({ ...entry, facts: { ...entry.facts, taskFamily: boards[at][0] } }));
  return measureLeadRecord({ ...reports[0], boards: held });
}

const FIRST = { 'Alder 1': [60, 4], 'Birch 1': [40, 1] };
const SECOND = { 'Alder 1': [49, 2], 'Birch 1': [50, 3] };

it('judges each board by the other, and measures a miss as a factor', () => {
  const { clear, leans, level, bills } = recordOf(['first', FIRST], ['second', SECOND]);
  expect([clear, leans, level]).toEqual([
    { claims: 1, reversed: 1 },
    { claims: 0, reversed: 0 },
    { claims: 1, reversed: 1 },
  ]);
  // Alder costs 4 times as much on one board, and 2/3 as much on the other.
  expect(bills.oneBoard).toEqual({
    pairs: 2,
    medianMiss: 6,
    oneInFiveMiss: 6,
    inBand: 0,
    overTwiceAsCheap: { claims: 1, reversed: 1 },
    underTwiceAsCheap: { claims: 1, reversed: 1 },
  });
});

it.each([
  ['tasks', 'first', null],
  ['harness', 'second', 'Loom'],
])('leaves out a board that shares the target’s %s', (_, taskFamily, harness) => {
  const { clear, bills } = recordOf(['first', FIRST, harness], [taskFamily, SECOND, harness]);
  expect([clear.claims, bills.oneBoard.pairs]).toEqual([0, 0]);
});

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { inventedReport } from '../../testing/judge';
import { calibrationReport, LEAD_RECORD_FILE, measureLeadRecord } from './lead-record';

it('is what the app ships; run npm run calibrate if not', () => {
  expect(JSON.parse(readFileSync(LEAD_RECORD_FILE, 'utf8'))).toEqual(measureLeadRecord(calibrationReport()));
}, 120_000);

/** A board is `{ name: [score, cost] }` on 500 tasks, where a band reaches about four points each way. */
function recordOf(...boards) {
  const reports = boards.map(([taskFamily, scores], at) => {
    const rows = Object.entries(scores).map(([name, [score, costPerTask]]) => ({ name, score, costPerTask }));
    const facts = { taskFamily, harness: null };
    return inventedReport(rows, { facts, board: { name: `Board ${at}` }, entry: { id: `b${at}` } });
  });
  return measureLeadRecord({ ...reports[0], boards: reports.flatMap((each) => each.boards) });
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

it('leaves out a board that shares the target’s tasks', () => {
  const { clear, bills } = recordOf(['same', FIRST], ['same', SECOND]);
  expect([clear.claims, bills.oneBoard.pairs]).toEqual([0, 0]);
});

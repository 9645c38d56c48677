import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readOne } from '../../../testing/boards';
import { savedOf } from '../../../testing/reports';
import { hasSharedData, sharedBytes } from '../../../testing/shared-data';
import { analyze } from '../../core/decision/analyze';
import { contextOf } from '../../core/method/rule/context';
import { entriesOf } from '../../core/model/inputs';
import { readPriceList } from '../../core/readers/prices/price-list';
import { notRepricedReasons } from '../../core/words/prices';
import { readReportFile, writeReportFile } from '../file/report';
import { newReport } from '../model/report';
import { withBoard } from './boards';
import { mergeNames, removeMerge, separateName } from './names';
import { keepPublishedCost, withPriceList } from './prices';
import { refreshBoard } from './refresh';

const DAY = '2026-03-04';
const SOURCE = { name: 'runs.yml', sha256: '', importedAt: '2026-03-04T00:00:00Z' };
const RUNS = readFileSync('fixtures/prices/runs.yml', 'utf8');
const listOf = (bytes) => readPriceList([{ name: 'list.json', bytes }], 'list.json');
const list = await listOf(readFileSync('fixtures/prices/litellm.json'));
const boardOf = (text) => readOne(text, {}, 'runs.yml');
const priced = async (text = RUNS) =>
  withPriceList(withBoard(newReport(DAY), await boardOf(text), SOURCE), list, DAY);
const reopened = (report) => readReportFile('a.carryover', writeReportFile(savedOf(report))).report;

/** Dollars for the run's 100 tasks. */
const total = (report, name, board = 0) =>
  Number((analyze(report).boards[board].rows.find((row) => row.name === name).costPerTask * 100).toFixed(2));

test('a price follows a merge, its removal and a split, also after reopening', async () => {
  const report = reopened(await priced(RUNS.replace('Gamma 1', 'Omega')));
  const merged = mergeNames(report, 'Omega', 'Alpha 2');
  // Published at $10; 2 million tokens at $2 and 0.4 million at $8 are $7.20.
  expect(
    [report, merged, reopened(merged), removeMerge(merged, 'Omega', 'Alpha 2')].map((each) =>
      total(each, 'Omega'),
    ),
  ).toEqual([10, 7.2, 7.2, 10]);
  expect(total(separateName(report, 'Alpha 2'), 'Alpha 2')).toBe(50);
});

test('a row that a refresh or a later board brings is priced from the kept list', async () => {
  const report = reopened(await priced(RUNS.replace('Beta 3', 'Omega')));
  const board = await boardOf(RUNS);
  expect(total(refreshBoard(report, 'board-1', board, SOURCE), 'Beta 3')).toBe(5);
  expect(total(withBoard(report, board, SOURCE), 'Beta 3', 1)).toBe(5);
});

test('a doubtful match gives no price until it is accepted', async () => {
  const report = await priced(RUNS.replace('Alpha 2', 'Alpha 2 preview'));
  const { near } = notRepricedReasons(entriesOf(report)[0], contextOf(report)).find(
    ({ row }) => row === 'run-a',
  );
  expect([near, total(report, 'Alpha 2 preview')]).toEqual([['alpha-2'], 50]);
  expect(total(mergeNames(report, 'Alpha 2 preview', near[0]), 'Alpha 2 preview')).toBe(12);
});

test('one row can stay as published, and go back to the list', async () => {
  const kept = reopened(keepPublishedCost(await priced(), 'board-1', 'run-a', true));
  expect([total(kept, 'Alpha 2'), total(kept, 'Beta 3')]).toEqual([50, 5]);
  expect(total(keepPublishedCost(kept, 'board-1', 'run-a', false), 'Alpha 2')).toBe(12);
});

test('a version 1 report keeps its prices until their names change', () => {
  const { report } = readReportFile('a', readFileSync('fixtures/frozen/release-1/prices.carryover', 'utf8'));
  expect(total(report, 'Alpha 2')).toBe(12);
  expect(total(mergeNames(report, 'Delta 4', 'Omega'), 'Alpha 2')).toBe(12);
  expect(total(mergeNames(report, 'Alpha 2', 'Beta 3'), 'Alpha 2')).toBe(50);
});

test.skipIf(!hasSharedData)('a report keeps under a tenth of LiteLLM’s file', async () => {
  const bytes = sharedBytes('boards/litellm/model_prices_and_context_window.json');
  const [bare, full] = [newReport(DAY), withPriceList(newReport(DAY), await listOf(bytes), DAY)].map(
    (report) => writeReportFile(savedOf(report)).length,
  );
  expect(full - bare).toBeLessThan(bytes.length / 10);
});

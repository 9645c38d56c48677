import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sampleReport, savedOf } from '../../../testing/reports';
import { InputError } from '../../core/base';
import { reportBoardOf } from '../../core/model/board-entry';
import { entriesOf } from '../../core/model/inputs';
import { lockHolds } from '../../trial/plan/lock';
import { customisationsOf } from '../results/customisations';
import { unpackReport } from './pack';
import { embedReport, readReportFile, writeReportFile } from './report';

const saved = savedOf(await sampleReport());
const text = writeReportFile(saved);
const read = (content) => readReportFile('a.carryover', content);
const INTACT = { status: 'intact', differences: [], notRecomputed: [] };

test('a report comes back whole', () => {
  expect(text).toMatch(/^\{\n {2}"format": "carryover-report",\n {2}"version": 3,/);
  expect(read(text)).toEqual({ ...saved, integrity: INTACT });
});

const sorted = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

test.each([
  ['Windows line ends and a byte-order mark', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['no spacing', JSON.stringify(JSON.parse(text))],
  ['tabs and sorted keys', JSON.stringify(JSON.parse(text), sorted, '\t')],
  ['another spelling of a number', text.replaceAll('"score": 74.4', '"score": 7.440e1')],
])('%s is no edit', (_, content) => {
  expect(content).not.toBe(text);
  expect(read(content).integrity).toEqual(INTACT);
});

test('a page holds the report, whatever its names', () => {
  const named = savedOf({ ...saved.report, title: '</script><!-- <script id="carryover-report"> \u009b$&' });
  const element = embedReport(named, '<p>Text</p>');
  expect(element.match(/</g)).toHaveLength(2);
  expect(read(`<!doctype html>\n<p>Text</p>${element}</html>`)).toEqual({
    pageText: 'hashed',
    ...named,
    integrity: INTACT,
  });
});

test.each([
  ['', 'The file is empty.'],
  [text.slice(0, 5000), 'The report is cut short or damaged'],
  [`<html>${embedReport(saved, '').slice(0, 5000)}`, 'The report is cut short or damaged'],
  ['<html><p>Minutes</p></html>', 'This page holds no Carryover report'],
  ['model,score\nA,1', 'This is not a Carryover report.'],
  ['{"format":"carryover-profile","version":1}', 'This is not a Carryover report.'],
  ['{"format":"carryover-report","version":4}', 'A newer Carryover saved this report'],
  [text.replace('"version": 3', '"version": "1"'), 'version: The version is missing'],
  [
    text.replace('"score": 74.4', '"score": "high"'),
    'report.boards[0].snapshots[0].board.rows[0].score: A value',
  ],
  [text.replace('"active": 0', '"active": 1'), 'report.boards[0].active: A value'],
])('a file that cannot be read is refused (%#)', (content, message) => {
  expect(() => read(content)).toThrow(InputError);
  expect(() => read(content)).toThrow(message);
});

const frozen = readFileSync(new URL('../../../fixtures/frozen/report-v1.carryover', import.meta.url), 'utf8');

test('a file of version 1 opens with its results as saved', () => {
  const { report, results, integrity } = read(frozen);
  expect(integrity.status).not.toBe('edited');
  expect(results.boards.map(({ verdict }) => verdict)).toEqual(['shortlist', 'prior', 'prior']);
  expect(results.boards[0].rows.map(({ shortlisted }) => shortlisted)).toEqual([true, true, false, false]);
  // Wilson's interval for 372 of 500.
  const [{ name, score, band }] = results.boards[0].rows;
  expect([name, score, band.low.toFixed(1), band.high.toFixed(1)]).toEqual(['Alder 2', 74.4, '70.4', '78.0']);
  const { board, answers } = entriesOf(report)[1];
  expect(board.taskIds[39]).toBe('task-49');
  expect(board.rows[1].perTask.rates).toEqual([...Array(10).fill(1), ...Array(30).fill(0)]);
  expect(board.rows[1].perTask.costs[39]).toBe(0.4);
  expect(answers).toEqual({ who: { result: 'pass', note: 'We ran it ourselves.' } });
  expect(report.profile.scans[0].changes).toHaveLength(60);
  expect(entriesOf(report)[2].handRows).toMatchObject([{ name: 'Fir 1', score: 1400 }]);
  expect(report.lineup).toMatchObject({ current: 'Birch Pro', merges: [['Cèdre 70B', 'Cedar 70B']] });
  expect(lockHolds(report.trial)).toBe(true);
  expect(results.trial).toMatchObject({
    verdict: 'supported',
    candidates: [{ failed: 12 }, { passed: 11, faults: 1 }],
  });
});

test('nothing in a file of version 1 is dropped', () => {
  const { report, results, method, savedOn } = unpackReport('frozen', JSON.parse(frozen));
  // Holm's cut-off is worked out from the rows, and the 24th attempt is given by its identity.
  delete report.boards[1].board.pairTest;
  report.trial.reclassified[0].attempts = [['sheet', null, 'New', 't11', 1]];
  const boards = report.boards.map(reportBoardOf);
  expect(read(frozen)).toMatchObject({ report: { ...report, boards }, results, method, savedOn });
});

test('does not clear an edited report by saving it again', async () => {
  const edited = { ...savedOf(await sampleReport()), integrity: { status: 'edited', differences: [] } };
  expect(readReportFile('again.carryover', writeReportFile(edited)).integrity).toMatchObject({
    status: 'edited',
    differences: [expect.stringContaining('changed outside Carryover')],
  });
});

test('departures are measured against the defaults that were saved', () => {
  const thresholds = { ...saved.report.thresholds, saturated: 0.7 };
  const costing = { ...saved.report.costing, monthlyTasks: 500 };
  const departures = (defaults) =>
    customisationsOf(
      read(writeReportFile(savedOf({ ...saved.report, thresholds, costing, defaults }))),
    ).join();
  expect(departures(saved.report.defaults)).toMatch(/70%, not 80%.*500 tasks, not 1,000/);
  expect(departures({ ...saved.report.defaults, thresholds, costing })).not.toMatch(/70%|500 tasks/);
});

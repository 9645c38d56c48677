// The Decision on the library's real boards. Expected values were worked out by hand from the published scores and costs.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { libraryBoardsFor } from '../../app/core/method/library/choose-boards';
import { addBoards } from '../../app/report/edits/boards';
import { answerCheck } from '../../app/report/edits/choices';
import { addFromLibrary } from '../../app/report/edits/library';
import { nameModels, setModelInUse } from '../../app/report/edits/lineup';
import { readReportFile, writeReportFile } from '../../app/report/file/report';
import { newReport } from '../../app/report/model/report';
import { resultsOf } from '../../app/report/results/results-of';
import { NEW_PLAN } from '../../app/trial/plan/plan';
import { runHere } from '../../app/report/edits/draft-plan';
import { asRace } from '../../app/report/edits/plan-rule';
import { candidatesFor } from '../../app/report/edits/trial';
import { SHIPPED_PRICES } from '../../app/report/file/library';
import { forecastRace } from '../../app/trial/results/forecast';
import { basisFor } from '../../app/trial/results/sizing';
import { readSet } from '../../testing/boards';
import { savedOf } from '../../testing/reports';
import { listLibrary, loadLibraryBoards } from './library-store';

const folder = mkdtempSync(join(tmpdir(), 'carryover-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function reportFor(today, named, costing = {}) {
  const start = setModelInUse(nameModels(newReport('2026-12-31'), named), today);
  const ids = libraryBoardsFor(await listLibrary(folder), start.lineup).map(({ id }) => id);
  const report = addFromLibrary(start, await loadLibraryBoards(folder, ids));
  return { ...report, costing: { ...report.costing, monthlySpend: 40_000, ...costing } };
}
const ask = async (...given) => resultsOf(await reportFor(...given));
function figuresOf({ decision }, at) {
  const { lead, bill, status } = decision.options[at];
  return [lead, bill.monthly, bill.band, status];
}

test('weighs Ramp and Terminal-Bench, and scales only the metered bill', async () => {
  const { decision, recommendation } = await ask(
    'Claude Opus 5.5',
    ['GPT-6.2 Sol', 'Gemini 4 Carbon', 'Claude Sonnet 5.5'],
    { fixedSpend: 10_000 },
  );
  const [, sol, carbon, sonnet] = decision.options;
  [
    [sol, 0.36],
    [carbon, 0.38],
    [sonnet, -0.45],
  ].forEach(([{ lead }, score]) => expect(Math.abs(lead.score - score)).toBeLessThan(0.01));
  // 10,000 + 30,000 × (1.05 ÷ 1.53), halved and doubled.
  expect(sol.bill.band).toEqual({ low: expect.closeTo(20_294, 0), high: expect.closeTo(51_176, 0) });
  expect(sonnet.status).toBe('saving-would-not-pay');
  expect(decision.hangsOn).toEqual([expect.stringContaining('Ramp')]);
  expect(recommendation.title).toBe('Trial GPT-6.2 Sol and Gemini 4 Carbon against Claude Opus 5.5');
});

test('trials three newer models that tie on wide bands, each with a bill', async () => {
  const { decision } = await ask('Opus 5 (high)', ['Opus 5.5', 'Sonnet 5.5', 'GPT-6.2 Sol']);
  expect(decision.action).toBe('trial');
  expect(decision.entrants).toHaveLength(3);
  for (const { bill } of decision.options.slice(1)) expect(bill.band.high).toBeGreaterThan(bill.band.low);
  expect(decision.outlook.cost).toBeGreaterThan(0);
});

test('cannot tell when a challenger is on no board, and still prices it from the list', async () => {
  const { decision, recommendation } = await ask('Opus 5.5', ['Opus 5.6', 'GPT-6 Luna']);
  expect(recommendation.title).toContain('The boards cannot tell');
  expect(decision.options[1]).toMatchObject({ status: 'unjudged', bill: { basis: 'list-prices' } });
  expect(recommendation.assumptions.join()).not.toMatch(/spelling|may be listed/);
});

test('keeps one effort’s price and case when another model is added', async () => {
  const alone = await ask('Opus 5 (high)', ['Opus 5 (medium)']);
  expect(alone.decision.entrants).toHaveLength(1);
  expect(figuresOf(await ask('Opus 5 (high)', ['Opus 5 (medium)', 'Opus 5.5']), 1)).toEqual(
    figuresOf(alone, 1),
  );
});

test('does not trial an effort that is far behind when failures are dear', async () => {
  const { decision } = await ask('Opus 5 (high)', ['Opus 5 (medium)', 'Opus 5 (low)'], { failureCost: 200 });
  expect(decision.entrants).not.toContain('Claude Opus 5 (low)');
});

test('puts first the model that wins where they meet, not the one that most boards list', async () => {
  expect((await ask('Sonnet 5 (high)', ['Opus 5', 'GPT-6 Astra', 'Kimi K3'])).decision.challenger).toBe(
    'GPT-6 Astra',
  );
});

test('makes no case from a lead on votes alone', async () => {
  expect((await ask('GPT-5.6 Sol (high)', ['Kimi K3'])).decision).toMatchObject({
    action: 'keep',
    challenger: null,
  });
});

test('gives a bill as a band where boards disagree on the price', async () => {
  const { band } = (await ask('Opus 4.8', ['GPT-5.5 (xhigh)', 'Gemini 3.5 Flash'])).decision.options[2].bill;
  expect(band.high / band.low).toBeGreaterThan(4);
});

test('shows a vendor’s table as context, marked, and leaves the pick alone', async () => {
  const report = await reportFor('Opus 5.5', ['GPT-6.2 Sol', 'Sonnet 5.5']);
  const table = `| Benchmark | Sonnet 5.5 | Opus 5.5 | GPT-6.2 Sol |
| --- | --- | --- | --- |
| SWE-bench Verified | 91.4%* | 80.1% | 79.0% |
| Terminal-Bench 2.0 | 88.0% | 60.0% | 61.0% |

\\* best of 8
`;
  const { boards } = await readSet(table, {}, 'vendor.md');
  const source = { name: 'vendor.md', sha256: 'vendor', importedAt: '2026-12-31T00:00:00Z', layout: 'table' };
  const [before, after] = [resultsOf(report), resultsOf(addBoards(report, boards, source))];
  expect([1, 2].map((at) => figuresOf(after, at))).toEqual([1, 2].map((at) => figuresOf(before, at)));
  const context = after.decision.columns.filter(({ weaknesses }) => weaknesses.includes('self-reported'));
  expect(context.filter(({ decides }) => decides)).toEqual([]);
  expect(context[0].weaknesses).toContain('leaked');
  const at = after.decision.columns.indexOf(context[0]);
  expect(after.decision.options[2].cells[at].otherAttempts).toContain('8');
});

test('says that no board has an older model with the others, not that it is misspelt', async () => {
  const { recommendation } = await ask('Opus 5.5', ['GPT-6.2 Sol', 'Sonnet 4.6']);
  expect(recommendation.paragraph).toMatch(/No board here compares .*Sonnet 4.6 with Claude Opus 5.5/);
  expect(recommendation.assumptions.join()).not.toContain('spelling');
});

test.each([
  ['a board', 'Opus 4.8', 'GPT-5.5 (xhigh)', expect.any(String)],
  ['list prices', 'Opus 5.5', 'Sonnet 4.6', null],
])('gives a race’s cost from %s as the Trial screen does', async (_, today, other, from) => {
  const report = await reportFor(today, [other]);
  const { decision } = resultsOf(report);
  const plan = asRace(runHere({ ...NEW_PLAN, ...candidatesFor(decision, decision.pair) }, null), report);
  const basis = basisFor(plan, report, decision.columns);
  const { cost } = forecastRace(plan, { basis, wanted: 120, fewestTasks: 10, listPrices: SHIPPED_PRICES });
  expect(cost).toMatchObject({ ...decision.outlook.likely, middle: decision.outlook.cost, from });
});

test('marks a check that was answered by hand, also after saving and opening', async () => {
  const report = await reportFor('Opus 5.5', ['GPT-6.2 Sol']);
  const [{ board }] = resultsOf(report).decision.columns;
  const answered = answerCheck(report, board, 'harness', { result: 'pass', note: 'We use these agents.' });
  const { results } = readReportFile('saved.carryover', writeReportFile(savedOf(answered)));
  expect(results.decision.columns.find((column) => column.board === board).weaknesses).toContain(
    'own-judgement',
  );
});

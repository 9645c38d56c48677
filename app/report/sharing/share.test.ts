import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { renderReportHtml } from '../../../electron/terminal/dom';
import { readOne } from '../../../testing/boards';
import { savedOf } from '../../../testing/reports';
import { attemptsOf, lockedPlan, runningPlan, runsOf, times } from '../../../testing/trials';
import { hashOf } from '../../core/base';
import { testPair } from '../../core/method/pair/test';
import { refreshDoubts } from '../../core/method/refresh/snapshot-changes';
import { entriesOf } from '../../core/model/inputs';
import { EMPTY_PROFILE } from '../../core/profile';
import { lockHolds } from '../../trial/plan/lock';
import { sharedPlan } from '../../trial/plan/shared-plan';
import { NO_TRIAL } from '../../trial/plan/trial';
import { talkPowerPoint } from '../../ui/export/powerpoint';
import { sinceMarkdown } from '../brief/markdown';
import { chatSummary } from '../brief/memo';
import { sincePage } from '../brief/since';
import { changeChoices, withBoard } from '../edits/boards';
import { nameModels } from '../edits/lineup';
import { addEarlier } from '../edits/refresh';
import { recordDecision } from '../edits/rounds';
import { setShareTasks } from '../edits/trial';
import { visibleText } from '../file/page-text';
import { openRound, readReportFile, writeReportFile } from '../file/report';
import { newReport } from '../model/report';
import { holdingWords } from './holdings';
import { NOTHING_MORE } from './choices';
import { earlierPageFor, pageFor } from './share';
import { sharedCsv, sharedMarkdown, writeSharedCopy } from './writers';

// React's development build asks for this, which Node 20 lacks.
vi.stubGlobal('navigator', { userAgent: '' });

// What must never be shared starts with "hush". What may be, if the page shows it, starts with "own".
const KEPT = ['Alder 2', 'Birch Pro'];
const SECRET_FIGURES = /\b(?:77\.77|9\.8765|61\.23)\b/;
const cells = { file: 'hush.csv', label: '', delimiter: ',', lines: [['hushcolumn']], header: 1 };
const RECORD = { decision: 'Keep it', notes: '', decidedBy: 'Us', decidedOn: '2026-03-12' };
const sourceOf = (name, more = {}) => ({
  name,
  sha256: hashOf(name),
  importedAt: '2026-01-01T09:00:00.000Z',
  ...more,
});

const table = (secret, score) =>
  [
    'model,score (%),tasks,cost per task,harness,date',
    'Alder 2,70,500,2,ownharness,2026-01-01',
    'Birch Pro,55,500,1,ownharness,2026-01-01',
    `${secret},${score},500,9.8765,hushharness,2026-02-01`,
  ].join('\n');

const byTask = KEPT.flatMap((name, side) =>
  times(30, 0).map((_, n) => `${name},ownticket${n},${n % (side + 2) ? 'pass' : 'fail'}`),
);

const LEAVING_OUT = {
  picked: (report, keys) => changeChoices(report, 'board-1', () => ({ picked: keys.kept })),
  unticked: (report, keys) => changeChoices(report, 'board-1', () => ({ unticked: keys.gone })),
  filtered: (report) =>
    changeChoices(report, 'board-1', ({ filters }) => ({ filters: { ...filters, harness: 'ownharness' } })),
  unnamed: (report) => nameModels(report, KEPT),
  skipped: (report) => report,
};

function trialOf(kind) {
  if (kind === 'none') return NO_TRIAL;
  const base = runningPlan(times(12, 'ownshop')).plan;
  const agents = base.running.agents.map((agent) => ({
    ...agent,
    instructions: { name: 'hush.md', text: 'hush rules' },
  }));
  const sandbox = { passEnv: ['HUSH_KEY'], allowHosts: ['hush.example'], allowPaths: ['/home/hush/cache'] };
  const locked =
    kind === 'elsewhere'
      ? lockedPlan(12, { grading: '/home/hush/grade.sh', harness: 'ownrig' })
      : runningPlan(times(12, 'ownshop'), {
          grading: 'hush-grader',
          running: { ...base.running, agents, ...sandbox },
          ...(kind === 'race' && { race: { failureCost: 50, budget: null } }),
        });
  const attempts = [...attemptsOf('Old', times(12, 'F')), ...attemptsOf('New', times(12, 'P'))].map(
    (attempt, at) => ({
      ...attempt,
      plan: locked.lock.hash,
      harnessId: `hushid${at}`,
      agentVersion: 'ownversion',
      ...(attempt.outcome === 'fail' && { failedTests: ['hush_test'] }),
    }),
  );
  const setups = [
    {
      candidate: 'Old',
      subject: 'Old',
      settings: { hushkey: 'hushvalue' },
      suite: { name: 'hushsuite', settings: {} },
    },
  ];
  const runs = {
    ...runsOf(attempts),
    setups,
    source: sourceOf('hushruns.csv', { cells, layout: 'hushcolumn' }),
  };
  const removedRuns = [{ ...sourceOf('ownremoved.csv'), seen: [{ ...runs.attempts[0] }] }];
  return { ...NO_TRIAL, ...locked, runs: [runs], removedRuns };
}

async function reportWith({ secret, how, trial, hasEarlier, hasRound }) {
  const choices = how === 'skipped' ? { skip: [{ label: secret }] } : {};
  const [board, earlier] = await Promise.all(
    [77.77, 61.23].map((score) => readOne(table(secret, score), choices)),
  );
  const more = { choices, cells, layout: 'model|hushcolumn' };
  const notes = [`${secret} was read twice.`];
  const scan = {
    ...{ name: 'ownrepo', place: 'hush00', commit: 'a'.repeat(40), branch: 'ownbranch', period: null },
    ...{ changes: times(40, ['Go', 10, true]), bytes: { Go: 1 }, conventions: [], notes: [], weight: null },
    model: { name: 'hushtrailer', commits: 3, lastOn: '2026-01-01' },
    leftOut: [{ reason: 'hushreason', count: 1, of: 'files' }],
  };
  const listings = [
    ['hushseller/hushlisted', 1, 2, 1],
    ['ownseller/alder-2', 3, 4, 1],
  ];
  let report = {
    ...newReport('2026-03-12'),
    profile: { ...EMPTY_PROFILE, scans: [scan] },
    priceList: {
      name: 'LiteLLM',
      date: '2026-01-01',
      listings,
      caching: { 'hushseller/hushlisted': [1, 1] },
    },
  };
  if (hasRound) {
    const old = withBoard(
      report,
      { ...(await readOne(table('hushold', 50))), name: 'hushboard' },
      sourceOf('hushold.csv'),
    );
    const { rounds, archive } = recordDecision(savedOf(old), RECORD, null);
    report = { ...report, archive, rounds: rounds.map((round) => ({ ...round, answer: 'Keep it' })) };
  }
  report = withBoard(report, { ...board, name: 'ownboard', notes }, sourceOf('ownfile.csv', more));
  const tasks = await readOne(`model,task,outcome\n${byTask.join('\n')}`);
  report = withBoard(report, { ...tasks, name: 'owntasks' }, sourceOf('owntasks.csv'));
  if (hasEarlier)
    report = addEarlier(report, 'board-1', { board: earlier, source: sourceOf('hushearlier.csv', more) });
  const keysOf = (isKept) =>
    board.rows.filter(({ model }) => KEPT.includes(model) === isKept).map(({ key }) => key);
  const keys = { kept: keysOf(true), gone: keysOf(false) };
  report = changeChoices(report, 'board-1', () => ({
    typedCosts: keys.gone.map((key) => ({ key, dollars: 9.8765 })),
  }));
  const lineup = { ...report.lineup, splits: [secret], refused: [['Alder 2', 'hushlookalike']] };
  return savedOf(LEAVING_OUT[how]({ ...report, lineup, trial: trialOf(trial) }, keys));
}

/** The text with JSON's and HTML's escapes undone, and without the font, whose bytes spell anything. */
const decoded = (text) =>
  text
    .replace(/base64,[\w+/=]+/g, '')
    .replace(/\\u([\da-f]{4})/g, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/&#x?(\w+);/g, ' ');

async function filesOf(saved, sharing) {
  const slides = unzipSync(await talkPowerPoint(saved, sharing));
  return {
    html: await renderReportHtml(saved, sharing),
    copy: writeSharedCopy(saved, sharing),
    md: sharedMarkdown(saved, sharing),
    csv: sharedCsv(saved, sharing),
    pptx: Object.values(slides)
      .map((bytes) => strFromU8(bytes))
      .join('\n'),
    chat: chatSummary(pageFor(saved, sharing)),
  };
}

test('no shared file holds a name, path or command that its page leaves off, and each verifies', async () => {
  const cases = fc.record({
    secret: fc.constantFrom('hushmodel', 'Hush Tuned (v2)', 'hush/<é>+1'),
    how: fc.constantFrom(...Object.keys(LEAVING_OUT)),
    trial: fc.constantFrom('none', 'elsewhere', 'here', 'race'),
    hasEarlier: fc.boolean(),
    hasRound: fc.boolean(),
    appendix: fc.boolean(),
  });
  const holds = async (each) => {
    const saved = await reportWith(each);
    expect(writeReportFile(saved)).toMatch(/hush/);
    const files = await filesOf(saved, { ...NOTHING_MORE, appendix: each.appendix });
    for (const [format, text] of Object.entries(files)) {
      expect(decoded(text).match(/.{0,60}hush.{0,30}/gi), format).toBeNull();
      if (format !== 'html') expect(SECRET_FIGURES.exec(text)?.[0], format).toBeUndefined();
    }
    const [, data] = files.html.split('id="carryover-report"');
    expect(SECRET_FIGURES.exec(data)?.[0]).toBeUndefined();
    const page = visibleText(files.html).toLowerCase();
    const names = new Set(
      decoded(data)
        .toLowerCase()
        .match(/\bown[a-z]{3,}\d*/g),
    );
    expect([...names].filter((name) => !page.includes(name))).toEqual([]);
    for (const text of [files.html, files.copy]) {
      const { integrity, results } = readReportFile('shared', text);
      expect(integrity).toMatchObject({ status: 'intact' });
      expect(results.recommendation.title).toBe(saved.results.recommendation.title);
      expect(results.trial).toEqual(JSON.parse(JSON.stringify(saved.results.trial)));
    }
  };
  await fc.assert(fc.asyncProperty(cases, holds), { seed: 24, numRuns: 16, endOnFailure: true });
}, 180_000);

describe('what the author leaves out', async () => {
  const saved = await reportWith({ secret: 'hushmodel', how: 'picked', trial: 'elsewhere', hasRound: true });
  const withTasks = { ...saved, report: setShareTasks(saved.report, true) };

  test('is counted on the page, and named at export', () => {
    expect(sharedMarkdown(saved, NOTHING_MORE)).toContain('ownboard: 1 row was left out by hand');
    expect(holdingWords(saved, NOTHING_MORE, true)).toMatch(
      /leaves out 1 row .*commands.*; and the full report of 1 closed round\.$/,
    );
    expect(holdingWords(saved, { ...NOTHING_MORE, rows: true }, false)).toBe(
      'As you chose, it includes 1 row of your own boards that is no candidate.',
    );
  });

  test('comes back one part at a time, by choice', () => {
    const found = (text) => ['hushmodel', 'hushboard', 'grade.sh'].filter((word) => text.includes(word));
    expect(found(writeSharedCopy(saved, { ...NOTHING_MORE, rows: true }))).toEqual(['hushmodel']);
    expect(found(writeSharedCopy(withTasks))).toEqual(['grade.sh']);
    const text = writeSharedCopy(saved, { ...NOTHING_MORE, rounds: true });
    expect(found(text)).toEqual(['hushboard']);
    const { report } = readReportFile('a', text);
    expect(openRound(report, report.rounds[0]).integrity.status).toBe('intact');
  });

  test('stays counted when a copy is shared on', () => {
    const again = readReportFile('a', writeSharedCopy(readReportFile('a', writeSharedCopy(saved))));
    expect(entriesOf(again.report)[0].board.withheld).toEqual({ byHand: 1, others: 0 });
    expect(again.integrity.status).toBe('intact');
  });
});

test('leaving rows out tells no more pairs apart', async () => {
  // Alder 2 wins 6 tasks to none: p = 2 / 64, which is under 0.05 for one pair, and not for three.
  const rows = Object.entries({ 'Alder 2': 16, 'Birch Pro': 10, Cedar: 13 }).flatMap(([name, passes]) =>
    times(30, 0).map((_, n) => `${name},t${n},${n < passes ? 'pass' : 'fail'}`),
  );
  const board = await readOne(`model,task,outcome\n${rows.join('\n')}`);
  const report = nameModels(withBoard(newReport('2026-03-12'), board, sourceOf('a.csv')), KEPT);
  const [copy] = entriesOf(readReportFile('a', writeSharedCopy(savedOf(report))).report);
  const [a, b] = copy.board.rows.map(({ key }) => key);
  expect(copy.board.rows).toHaveLength(2);
  expect(testPair(copy.board, copy.board.rows, a, b)).toMatchObject({
    p: expect.closeTo(2 / 64),
    separated: false,
  });
});

test('what has changed since names no row that is left out, and takes no new option for a new row', async () => {
  const board = await readOne(`${table('hushmodel', 77.77)}\nCedar,71,500,1,ownharness,2026-01-01`);
  const then = savedOf(nameModels(withBoard(newReport('2026-03-12'), board, sourceOf('a.csv')), KEPT));
  const now = savedOf(nameModels(then.report, ['Cedar']));
  const text = sinceMarkdown(
    sincePage(earlierPageFor(then, now.report, NOTHING_MORE), pageFor(now, NOTHING_MORE)),
  );
  expect(text).toBe(sinceMarkdown(sincePage(then, now)).replace(/Newer than our list: hushmodel.*\n\n/, ''));
  expect(text).not.toContain('hush');
});

test('a copy’s board can be refreshed from its file with no doubt about its columns', async () => {
  const snapshot = {
    board: await readOne(table('Cedar', 40)),
    source: sourceOf('a.csv', { layout: 'model|score' }),
  };
  const saved = savedOf(withBoard(newReport('2026-03-12'), snapshot.board, snapshot.source));
  expect(refreshDoubts(entriesOf(readReportFile('a', writeSharedCopy(saved)).report)[0], snapshot)).toEqual(
    [],
  );
});

test('a field that no rule lists is left out', () => {
  const { plan } = runningPlan(['shop']);
  const later = { ...plan, hint: 'hush', running: { ...plan.running, proxy: 'hush' } };
  expect(JSON.stringify(sharedPlan(later))).not.toContain('hush');
});

test('leaving out a changed command does not mend its lock', () => {
  const trial = trialOf('here');
  const plan = { ...trial.plan, running: { ...trial.plan.running, wrapper: 'other' } };
  const copy = readReportFile(
    'a',
    writeSharedCopy(savedOf({ ...newReport('2026-03-12'), trial: { ...trial, plan } })),
  );
  expect([lockHolds(copy.report.trial), copy.results.trial.grade]).toEqual([false, 'exploratory']);
});

test('a trial of the first release loses its grading command, and keeps its verdict', () => {
  const opened = readReportFile('a', readFileSync('fixtures/frozen/release-1/trial.carryover', 'utf8'));
  const text = writeSharedCopy({ ...opened, report: setShareTasks(opened.report, false) });
  expect(text).not.toContain(opened.report.trial.plan.grading);
  const copy = readReportFile('a', text);
  expect(copy).toMatchObject({
    integrity: { status: opened.integrity.status },
    results: { trial: opened.results.trial },
  });
  expect(lockHolds({ ...copy.report.trial, plan: { ...copy.report.trial.plan, margin: -9 } })).toBe(false);
});

test('an earlier release’s results are shared as saved, without its rows that are no candidates', () => {
  const opened = readReportFile('a', readFileSync('fixtures/frozen/release-2/report.carryover', 'utf8'));
  const text = writeSharedCopy(opened);
  expect([JSON.stringify(opened), text].map((each) => each.includes('Cedar'))).toEqual([true, false]);
  const copy = readReportFile('a', text);
  expect(copy).toMatchObject({ method: opened.method, integrity: { status: 'other-method' } });
  expect(copy.results.decision).toEqual(opened.results.decision);
  expect(copy.results.recommendation).toEqual(opened.results.recommendation);
});

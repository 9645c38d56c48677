import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { savedOf } from '../../../testing/reports';
import { judged } from '../../../testing/trials';
import { entriesOf } from '../../core/model/inputs';
import { readRuns } from '../../trial/importers/read';
import { countedAttempts } from '../../trial/results/attempts';
import { reportMarkdown } from '../brief/markdown';
import { blankSheet } from '../brief/trial-sheets';
import { lockPlan } from '../edits/lock-plan';
import { packReport, unpackReport } from './pack';
import { readDraftFile, readPlanFile, writePlanFile } from './plan';
import { readProfileFile, writeProfileFile } from './profile';
import { openRound, readReportFile, writeReportFile } from './report';
import { hashesOf } from './report-hashes';

const frozen = (name) => readFileSync(`fixtures/frozen/release-1/${name}`, 'utf8');
const open = (name) => readReportFile(name, frozen(name));
const INTACT = { status: 'intact', differences: [], notRecomputed: [] };

/** The file's own fields, with no migration. */
function fieldsOf(name) {
  const text = frozen(name);
  const json = name.endsWith('.html') ? /id="carryover-report">([^<]*)/.exec(text)[1] : text;
  const { hashes, ...content } = unpackReport(name, JSON.parse(json));
  return { hashes, content };
}

function edited(name, edit, { rehash }) {
  const { hashes, content } = structuredClone(fieldsOf(name));
  edit(content);
  return readReportFile(
    name,
    JSON.stringify({ ...packReport(content), hashes: rehash ? hashesOf(content) : hashes }),
  );
}

// Version 1 saved no recommendation. Each line has what its release printed, and today's words for the same results.
describe.each([
  // Birch Pro is in use, ties for first and is the cheaper.
  [
    'boards.carryover',
    'Shortlist Alder 2 and Birch Pro',
    'Trial Alder 2 against Birch Pro',
    'carry over to our work',
  ],
  [
    'prices.carryover',
    'Alpha 2, Beta 3 and Alpha 2 + Beta 3 tie for first',
    'Shortlist Alpha 2, Beta 3 and Alpha 2 + Beta 3',
    'a prior, not a prediction',
  ],
  [
    'trial.carryover',
    'a lead for Alder 2 against Birch Pro',
    'Switch from Birch Pro to Alder 2',
    '(+41.7 to +100.0)',
  ],
  ['page.html', 'No board here can choose a model', 'No board here compares two options', 'not about coding'],
])('%s', (name, printed, title, reason) => {
  const opened = open(name);

  test('is intact, and keeps every input, figure and sentence', () => {
    const { report, results, method, savedOn } = fieldsOf(name).content;
    const { boards, trial, ...settings } = report;
    expect(opened).toMatchObject({ report: settings, results, method, savedOn, integrity: INTACT });
    // Holm's cut-off is a result, which is worked out from the rows.
    for (const { board } of boards) delete board.pairTest;
    expect(entriesOf(opened.report)).toEqual(boards.map((board) => ({ ...board, unticked: [] })));
    expect(opened.report.trial).toMatchObject({ ...trial, reclassified: expect.any(Array) });
  });

  test('recommends in line with its release, and says that this was worked out', () => {
    const released = frozen(name.replace(/\.\w+$/, '.md'));
    expect(released).toContain(printed);
    expect(opened.results.recommendation).toMatchObject({
      title,
      paragraph: expect.stringContaining(reason),
    });
    const markdown = reportMarkdown(opened);
    expect(markdown).toContain('worked out on opening');
    // The options are the question, so they are no longer listed as a choice.
    const departures = (text) =>
      /## (?:Our c|C)hoices that[^#]*/
        .exec(text)[0]
        .split('\n')
        .filter((line) => line.startsWith('- ') && !line.includes('Only the named models'));
    expect(departures(markdown)).toEqual(departures(released));
  });

  test('is the same after it is saved in the newest version and opened again', () => {
    const text = writeReportFile(opened);
    expect(JSON.parse(text).version).toBe(3);
    expect(readReportFile(name, text)).toEqual({ ...opened, pageText: undefined });
  });

  test.each([false, true])('names an edited verdict (rehashed: %s)', (rehash) => {
    const flip = ({ results: { boards } }) =>
      (boards[0].verdict = boards[0].verdict === 'prior' ? 'shortlist' : 'prior');
    const { status, differences } = edited(name, flip, { rehash }).integrity;
    expect(status).toBe(rehash ? 'other-method' : 'edited');
    expect(differences).toContainEqual(expect.stringContaining('the saved verdict is'));
    expect(differences.includes('The saved results were changed after saving.')).toBe(!rehash);
  });
});

test.each([
  [
    ({ report }) => (report.boards[0].board.rows[2].score = 95.4),
    'the saved score is 55.4, but its data give 95.4',
  ],
  [({ results }) => (results.boards[0].rows[0].model = 'Fir 1'), 'the saved model is “Fir 1”'],
  [({ results }) => results.boards[0].questions[0].checks.pop(), 'the saved results lack it'],
])(
  'a difference under matching hashes is named by working the results out again (%#)',
  (edit, difference) => {
    const { status, differences } = edited('boards.carryover', edit, { rehash: true }).integrity;
    expect(status).toBe('other-method');
    expect(differences[0]).toContain(difference);
  },
);

test('a wrong value is named by its place in the file as it was written', () => {
  const spoil = ({ report }) => (report.boards[1].board.rows[0].score = 'high');
  expect(() => edited('boards.carryover', spoil, { rehash: false })).toThrow(
    'report.boards[1].board.rows[0].score',
  );
});

test('the decision is worked out from the saved results, not from fresh ones', () => {
  const demote = ({ results }) =>
    results.boards.forEach((board) => {
      board.verdict = 'prior';
      board.questions[1].result = 'fail';
    });
  const carries = ({ results }) => results.decision.columns.some(({ carriesOver }) => carriesOver);
  expect(carries(open('boards.carryover'))).toBe(true);
  expect(carries(edited('boards.carryover', demote, { rehash: true }))).toBe(false);
});

test('a report that is judged again no longer says that anything was worked out', () => {
  expect(reportMarkdown(savedOf(open('boards.carryover').report))).not.toContain('worked out on opening');
});

test('reclassifications stay on their attempts, in whatever order those are', () => {
  const { trial } = open('trial.carryover').report;
  const reversed = {
    ...trial,
    runs: trial.runs.map((runs) => ({ ...runs, attempts: runs.attempts.toReversed() })),
  };
  for (const each of [trial, reversed]) {
    const changed = countedAttempts(each).filter(({ note }) => note);
    expect(
      changed
        .map(({ candidate, task, number, outcome }) => `${candidate} ${task} ${number} ${outcome}`)
        .sort(),
    ).toEqual(['Alder 2 task-03 2 fail', 'Birch Pro task-02 1 fault', 'Birch Pro task-04 2 fault']);
  }
});

describe('the locked plan', () => {
  const locked = readPlanFile('plan.json', frozen('plan.json'));
  const { hash, at } = JSON.parse(frozen('plan.json')).lock;

  test('holds in its own file, in a report, and after it is saved again', () => {
    expect(locked.lock.hash).toBe(hash);
    expect(open('trial.carryover').report.trial).toMatchObject(locked);
    expect(readPlanFile('again.json', writePlanFile(locked))).toEqual(locked);
  });

  test('is what its draft locks to, and gives the same sheet', () => {
    expect(lockPlan(readDraftFile('draft.json', frozen('draft.json')), at, null).plan).toEqual(locked.plan);
    expect(blankSheet(locked)).toBe(frozen('sheet.csv'));
  });

  test('still judges its filled sheet, whose attempts keep their numbers', async () => {
    const bytes = new TextEncoder().encode(frozen('results.csv'));
    const { attempts } = await readRuns([{ name: 'results.csv', bytes }]);
    expect(attempts.slice(0, 3).map(({ number }) => number)).toEqual([1, 2, 1]);
    expect(judged(attempts, locked)).toMatchObject({ verdict: 'supported', grade: 'decision-grade' });
  });
});

test('the profile opens, and is saved again byte for byte', () => {
  expect(writeProfileFile(readProfileFile('profile.json', frozen('profile.json')))).toBe(
    frozen('profile.json'),
  );
});

test.each(['decision.carryover', 'page.html'])('version 2’s %s opens with its decision', (name) => {
  const opened = readReportFile(name, readFileSync(`fixtures/frozen/report-v2/${name}`, 'utf8'));
  expect(opened).toMatchObject({
    integrity: { status: 'other-method', notRecomputed: ['decision'] },
    workedOut: [],
  });
  expect(opened.results.recommendation.title).toBe('Keep Birch Pro');
  // Today's bill is $3,000 at $0.90 a task, and Alder 2 costs $2.40.
  expect(opened.results.decision.options.map(({ bill }) => Math.round(bill.monthly))).toEqual([3000, 8000]);
});

test('a report with rounds opens each as it stood', () => {
  const opened = readReportFile('a', readFileSync('fixtures/frozen/report-v2/rounds.carryover', 'utf8'));
  const all = [...opened.report.rounds.map((round) => openRound(opened.report, round)), opened];
  expect(all.map(({ integrity }) => integrity.status)).not.toContain('edited');
  expect(
    all.map(({ results, integrity }) => [results.recommendation.title, integrity.notRecomputed]),
  ).toEqual([
    ['Switch from Idler to Half', ['decision']],
    ['Switch from Half to Solver', ['decision']],
    ['Keep Solver', ['decision']],
  ]);
});

test('plans of version 2 hold their locks, and a journal is still judged by its plan', async () => {
  const file = (name) => readFileSync(`fixtures/frozen/plan-v2/${name}`);
  const locked = readPlanFile('plan.json', file('plan.json').toString());
  const { attempts } = await readRuns([
    { name: 'journal.jsonl', bytes: new Uint8Array(file('runs/journal.jsonl')) },
  ]);
  const { grade, candidates } = judged(attempts, locked);
  expect([grade, candidates.map(({ rate }) => rate)]).toEqual(['decision-grade', [0, 100]]);
  expect(readPlanFile('newcomer.json', file('newcomer.json').toString()).plan.kept.attempts).toHaveLength(20);
});

test('a version 1 report that spells a model as its board does gets the same decision', () => {
  const text = frozen('boards.carryover').replaceAll('Birch Pro', 'gpt-5-6-sol');
  const { decision, boards } = readReportFile('a', text).results;
  const figures = ({ action, options }) => [
    action,
    options.map(({ cells }) => cells.map((cell) => cell?.score)),
  ];
  expect(figures(decision)).toEqual(figures(open('boards.carryover').results.decision));
  expect(boards[0].rows.map(({ model }) => model)).toContain('gpt-5-6-sol');
});

test('a trial with no cautions says what it speaks for', () => {
  const { trial, recommendation } = open('trial.carryover').results;
  expect(trial.cautions).toEqual([]);
  expect(recommendation.cards.find(({ id }) => id === 'trust').note).toContain('It speaks for tasks');
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sampleReport, savedOf } from '../../../testing/reports';
import { NEW_PLAN } from '../../trial/plan/plan';
import { readReportFile, writeReportFile } from '../file/report';
import { writeSharedCopy } from '../sharing/writers';
import { customisationsOf } from '../results/customisations';
import { resultsOf } from '../results/results-of';
import { freshlyJudged } from '../results/saved';

const edits = Object.assign(
  {},
  ...Object.values(import.meta.glob(['./*.ts', '!**/*.test.ts'], { eager: true })),
);

const sample = await sampleReport();
const [SCAN] = sample.profile.scans;
const reopened = (text) => readReportFile('a', text);
const byHand = (value) => ({ value, source: 'Described by hand', basis: 'user' });

const details = {
  repository: 'shop',
  title: 'Mend the till',
  base: 'aaa111',
  reference: 'bbb222',
  language: 'Python',
  lines: 9,
  testFiles: ['test_till.py'],
};
const PLAN = {
  ...NEW_PLAN,
  baseline: 'Old',
  challengers: ['New'],
  tasks: [{ id: 'task-01', part: 'held-out', details }],
};

test('the user’s own file keeps a draft’s tasks, and a page does only if asked', () => {
  const report = edits.setPlan(sample, PLAN);
  expect(reopened(writeReportFile(savedOf(report))).report.trial.plan).toEqual(PLAN);
  expect(writeSharedCopy(savedOf(report))).not.toContain('aaa111');
  expect(writeSharedCopy(savedOf(edits.setShareTasks(report, true)))).toContain('aaa111');
});

describe('repositories', () => {
  const scan = (place, commit, name = 'backend') => ({ ...SCAN, name, place, commit });
  const first = edits.correctProfile(edits.replaceScans(sample, scan('a', '1')), { withTests: 0.5 });
  const held = ({ profile }) => profile.scans.map(({ name, commit }) => `${name} ${commit}`);

  test('two of one name are both pooled, and each replaces only itself', () => {
    const both = edits.poolScan(first, scan('b', '2'));
    expect(held(both)).toEqual(['backend 1', 'backend (2) 2']);
    expect(held(edits.poolScan(both, scan('b', '3')))).toEqual(['backend 1', 'backend (2) 3']);
    expect(held(edits.poolScan(both, scan('moved', '2')))).toEqual(held(both));
    expect(held(edits.poolScan(first, scan('c', '1', 'backend/api')))).toHaveLength(2);
  });

  test('corrections and weights stay with the same one, and not with another', () => {
    expect(edits.replaceScans(first, scan('a', '2')).profile.corrections.withTests).toBe(0.5);
    expect(edits.replaceScans(first, scan('b', '2')).profile.corrections.withTests).toBeNull();
    const weighed = edits.weighScan(first, first.profile.scans[0], 7);
    expect(edits.poolScan(weighed, scan('a', '2')).profile.scans[0].weight).toBe(7);
  });
});

test('typed facts survive picking a benchmark and going back', () => {
  const typed = edits.setFacts(sample, 'board-2', { harness: byHand('ours'), languages: byHand({ Go: 1 }) });
  const tied = edits.tieToBenchmark(typed, 'board-2', 'swe-bench-verified');
  expect(tied.boards[1].choices.facts).toMatchObject({ tasks: { value: 500 }, harness: { value: 'ours' } });
  expect(edits.tieToBenchmark(tied, 'board-2', null).boards[1]).toEqual(typed.boards[1]);
});

test('saving on a later day is no choice, and setting the date back is one', () => {
  const later = (report) => customisationsOf(freshlyJudged(report, resultsOf(report), '2026-03-09')).join();
  expect(later(edits.setAuthorsWords(sample, { decision: 'Buy.' }))).not.toContain('as of');
  expect(later(edits.updateToToday(sample, [], '2026-02-01'))).not.toContain('as of');
  expect(later(edits.setAsOf(sample, '2026-02-01', '2026-02-01'))).not.toContain('as of');
  expect(later(edits.setAsOf(sample, '2025-06-01', '2026-02-01'))).toContain('as of 1 Jun 2025');
});

test('saving and reopening changes nothing, after any edits', () => {
  const words = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('$list', '</script>', 'a\r\nb'));
  const board = fc.constantFrom('board-1', 'board-2', 'board-3');
  const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
  const step = (edit, ...args) => fc.tuple(fc.constant(edit), ...args);
  const anyEdit = fc.oneof(
    step('setAuthorsWords', fc.record({ title: words, notes: words, decision: words })),
    step('setThreshold', fc.constantFrom('sizePass', 'shareBehind', 'mostUngraded'), share),
    step('correctProfile', fc.record({ withTests: share })),
    step(
      'poolScan',
      fc.record({ place: words, name: words }).map((own) => ({ ...SCAN, ...own })),
    ),
    step('tieToBenchmark', board, fc.constantFrom(null, 'swe-bench-verified', 'arena-text')),
    step('setFacts', board, fc.record({ harness: fc.string({ minLength: 1 }).map(byHand) })),
    step('answerCheck', board, fc.constant('who'), fc.record({ result: fc.constant('fail'), note: words })),
    step('addHandRow', board, fc.uuid(), words),
    step('setMonthlyTasks', fc.integer({ min: 1 })),
    step(
      'setPlan',
      words.map((hypothesis) => ({ ...PLAN, hypothesis })),
    ),
    step('lockTrial', fc.constant(PLAN), fc.constant('2026-01-02T00:00:00.000Z')),
    step('reopenPlan'),
    step('setShareTasks', fc.boolean()),
  );
  fc.assert(
    fc.property(fc.array(anyEdit, { minLength: 1, maxLength: 8 }), (steps) => {
      const saved = savedOf(steps.reduce((report, [edit, ...args]) => edits[edit](report, ...args), sample));
      const { integrity, ...again } = reopened(writeReportFile(saved));
      expect(integrity.status).toBe('intact');
      expect(again).toEqual(saved);
    }),
    { seed: 12, numRuns: 30, endOnFailure: true },
  );
}, 60_000);

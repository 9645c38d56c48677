import { describe, expect, test } from 'vitest';
import { savedOf } from '../../../testing/reports';
import { times, trialIn, withEach } from '../../../testing/trials';
import { lockHolds } from '../../trial/plan/lock';
import { forSharing } from '../../trial/plan/shared-trial';
import { reportMarkdown } from '../brief/markdown';
import { chatSummary } from '../brief/memo';
import { slidesOf } from '../brief/slides';
import { setMonthlySpend } from '../edits/money';
import { newReport } from '../model/report';
import { writeSharedCopy } from '../sharing/writers';
import { readReportFile, writeReportFile } from './report';

const WON = [times(30, 'FF'), times(30, 'PP')];
const REVERSED = trialIn({ shop: WON, api: [times(10, 'PP'), [...times(3, 'PF'), ...times(7, 'PP')]] });
const REVERSAL = 'The lead reverses in api: New is 15 points behind Old on 10 tasks, which could be noise.';
const savedWith = (trial) => savedOf(setMonthlySpend({ ...newReport('2026-03-12'), trial }, 1000));

describe('a shared copy', () => {
  const saved = savedWith(withEach(REVERSED, ({ task }) => task === 't0' && { namesRepository: true }));

  test('holds no prompt, test or command, unless the tasks are shared', () => {
    expect(writeSharedCopy(saved) + reportMarkdown(saved)).not.toContain('hush');
    expect(writeReportFile(saved)).toContain('A hush prompt');
    const open = savedWith({ ...REVERSED, shareTasks: true });
    expect(writeSharedCopy(open)).toContain('A hush prompt');
    expect(reportMarkdown(open)).toContain('Grading in api: hush-grader');
  });

  test('verifies, and says what its author’s file says', () => {
    const opened = readReportFile('copy.carryover', writeSharedCopy(saved));
    expect(opened.integrity).toEqual({ status: 'intact', differences: [], notRecomputed: [] });
    expect(opened.results.trial.grade).toBe('decision-grade');
    expect(reportMarkdown(savedOf(opened.report))).toBe(reportMarkdown(saved));
    expect(reportMarkdown(opened)).toContain('Agent for Old: Codex, with old-1 at high effort.');
  });

  test.each([
    ['a command put back', (running) => (running.agents[1].command = 'other')],
    ['a wrapper', (running) => (running.wrapper = 'other')],
    ['another model', (running) => (running.agents[0].model = 'other')],
    ['another time limit', (running) => (running.timeLimit = 1)],
  ])('breaks its lock with %s, as the whole plan does', (_, change) => {
    for (const trial of [REVERSED, forSharing(REVERSED)].map((each) => structuredClone(each))) {
      expect(lockHolds(trial)).toBe(true);
      change(trial.plan.running);
      expect(lockHolds(trial)).toBe(false);
    }
  });
});

describe('page 1', () => {
  test('says where the lead reverses, wherever it is repeated', () => {
    const saved = savedWith(REVERSED);
    const { title, assumptions } = saved.results.recommendation;
    expect([title, ...assumptions]).toEqual(['Switch from Old to New', REVERSAL]);
    const firstSlide = JSON.stringify(slidesOf(saved)[0]);
    for (const text of [chatSummary(saved), reportMarkdown(saved, { appendix: false }), firstSlide])
      expect(text).toContain(REVERSAL);
    // 30 tasks and 8.5 more, of 40.
    expect(chatSummary(saved)).toContain('• New: passed 96.3% in the trial');
  });

  test('bills by the costs that are known, and says what they rest on', () => {
    const half = trialIn({
      shop: [
        ['PP', 'FF', '--'],
        ['PP', 'PF', '--'],
      ],
    });
    const cost = ({ candidate, task, outcome }) =>
      outcome !== 'not-run' && { cost: candidate === 'Old' ? 2 : task === 't0' ? 3 : undefined };
    const { decision, recommendation } = savedWith(withEach(half, cost)).results;
    expect(decision.options.map(({ bill }) => bill.monthly)).toEqual([1000, 1500]);
    expect(recommendation.paragraph).toContain('Our trial is unfinished, so it decides nothing yet.');
    expect(recommendation.assumptions).toEqual([
      'The bills rest on only 2 tasks of our trial. The cost of 2 of 4 attempts by New is not known, so the bills go by the rest.',
    ]);
    expect(recommendation.nextSteps[0]).toContain('8 of its 12 attempts have run');
  });

  test('gives no bill where no cost is known', () => {
    const { decision } = savedWith(
      withEach(REVERSED, ({ candidate }) => candidate === 'Old' && { cost: 2 }),
    ).results;
    expect(decision.options[1].bill).toMatchObject({ basis: 'no-price', monthly: null });
  });
});

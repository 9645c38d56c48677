import { describe, expect, test } from 'vitest';
import { racedTrial, raceTrial } from '../../../testing/races';
import { boardOf, reportOf, savedOf } from '../../../testing/reports';
import { times, trialIn, withEach } from '../../../testing/trials';
import { analysisJson } from '../../../electron/cli/analysis-json';
import { chatSummary, memoOf } from '../brief/memo';
import { slidesOf } from '../brief/slides';
import { nameModels, setModelInUse } from '../edits/lineup';
import { setFailureCost, setFixedSpend, setMonthlySpend, setSeats } from '../edits/money';
import { recordDecision } from '../edits/rounds';
import { openRound, readReportFile, writeReportFile } from '../file/report';
import { decisionOf } from '../results/results-of';

const DEFAULT_FIGURE = expect.stringMatching(/^\$50 for a failed task is a default/);
const RECORD = { decision: 'Done', notes: '', decidedBy: '', decidedOn: '2026-03-13' };
const repeat = (signs) => signs.repeat(120 / signs.length);
const board = {
  ...(await boardOf('Public', { Old: 60, New: 70, Next: 75 })),
  benchmark: 'swe-bench-verified',
};

/** Old passes 60% at $10, and New 80% at $4: $6 of price and $10 of failures a task. */
const CLEAR = { F: 50, costs: [10, 4], passed: [repeat('11100'), repeat('11110')] };
/** New passes 10 points more at the same price, though on other tasks than Old's. */
const LEANS = { F: 50, costs: [4, 4], passed: [repeat('1111110000'), repeat('0011111110')] };
const KEEP = { F: 50, costs: [4, 44], passed: [repeat('11100'), repeat('11110')] };
const LEVEL = { F: 50, costs: [4, 4], passed: [repeat('1100'), repeat('0110')] };

/** $30,000 of the bill is metered. */
function reportWith(trial, named = trial.plan.challengers) {
  const report = setModelInUse(nameModels(reportOf(board), named), trial.plan.baseline);
  return setFixedSpend(setMonthlySpend({ ...report, trial }, 40_000), 10_000);
}
const after = (race, plan) => reportWith(racedTrial(race, plan));
const resultsOf = (report) => savedOf(report).results;
const jsonOf = (report) => analysisJson(report, resultsOf(report), false).decision;
const recorded = (report, inUse) => recordDecision(savedOf(report), RECORD, inUse);

test.each([
  ['clear', CLEAR, 'switch', /^Approve the switch to New\./],
  [
    'leans',
    LEANS,
    'shortlist',
    /^Approve a move to New, as the better bet\..* \$440,000 a year, and at worst lose \$/,
  ],
  ['keep', KEEP, 'keep', /^Nothing to approve/],
  ['level', LEVEL, 'keep', /^Nothing to approve/],
])(
  'a race that ends %s answers, and asks for no other, though a board favours New',
  (ending, race, action, ask) => {
    const report = after(race);
    const { decision, recommendation } = resultsOf(report);
    expect(jsonOf(report)).toMatchObject({ action, race: { ending, isAnswer: true } });
    expect(decision).toMatchObject({ outlook: null });
    expect(recommendation.ask).toMatch(ask);
    expect(recommendation.cards.map(({ id }) => id)).toEqual(['saving', 'trust', 'worth', 'next']);
    expect(memoOf(savedOf(report), { appendix: false }).trust.blocks[0].text).toContain('The trial cost $');
    expect(slidesOf(savedOf(report))[1].title.paragraphs[0].text).toMatch(/^Our trial/);
    expect(readReportFile('a', writeReportFile(savedOf(report))).integrity.status).toBe('intact');
  },
);

describe('the saving', () => {
  test('counts the tasks that the metered bill pays for, and keeps the bill apart from failures', () => {
    const { decision, recommendation, trial } = resultsOf(after(CLEAR));
    const close = (value) => expect.closeTo(value);
    // The race pads its mean with two tasks that save nothing between them.
    const { tasks } = trial.race;
    expect(decision.race.saving).toMatchObject({
      tasks: close(3000),
      bill: close(18_000),
      failures: close(30_000),
      total: close((48_000 * tasks) / (tasks + 2)),
    });
    expect(decision.options[1].bill).toMatchObject({ basis: 'trial', monthly: close(22_000) });
    expect(recommendation.ask).toMatch(/about \$5\d0,000 a year \(\$[\d,]+ to \$[\d,]+\)/);
    expect([recommendation.ask, ...recommendation.stakes].join(' ')).toMatch(
      /fall by about \$220,000.*\$360,000 less.*\$10,000.*3,000 tasks/,
    );
  });

  test('says why it is larger than the whole bill, wherever it is stated', () => {
    const stated = (race) => {
      const { ask, cards } = resultsOf(after(race)).recommendation;
      return [ask, cards[0].text].map((text) => text.includes('exceed our whole bill'));
    };
    // $16 a task on 3,000 tasks is over the $40,000 bill; $6 a task is not.
    expect(stated(CLEAR)).toEqual([true, true]);
    expect(stated({ ...CLEAR, passed: [repeat('11100'), repeat('11100')] })).toEqual([false, false]);
  });

  test('gives the cash as its figure where the total is over the whole bill', () => {
    // $18,000 a month comes off the bill.
    expect(resultsOf(after(CLEAR)).recommendation.cards[0].figure).toBe('About $220,000 a year');
  });

  test('goes by the tasks a month where there is no bill', () => {
    const { saving } = resultsOf(setMonthlySpend(after(CLEAR), null)).decision.race;
    expect(saving).toMatchObject({ tasks: 1000, tasksFrom: null, bill: expect.closeTo(6000) });
  });

  test('leaves the bill unknown where the race counted no costs', () => {
    const race = { ...CLEAR, costs: [10, null], passed: [repeat('10000'), repeat('11110')] };
    expect(resultsOf(after(race)).decision.race.saving).toMatchObject({ tasks: 3000, bill: null });
  });

  test('is no reason to switch where the winner’s flat price outweighs it', () => {
    const { decision, recommendation } = resultsOf(setSeats(after(CLEAR), 'New', 80_000));
    expect(decision).toMatchObject({ action: 'keep', race: { bearing: 'would-not-pay' } });
    expect(recommendation.paragraph).toContain('flat price');
  });
});

describe('another cost of a failure, after the lock', () => {
  // New passes 20 points more, and is $2 dearer: it pays above $10.
  const dearer = after({ ...CLEAR, costs: [4, 6] });

  test('leaves the answer where the same option is cheaper, and says so', () => {
    const { decision, recommendation } = resultsOf(setFailureCost(dearer, 20));
    expect(decision.action).toBe('switch');
    expect(recommendation.assumptions.join()).toContain(
      'At the $20 that we now count, New would save about $2 a task',
    );
  });

  test('withdraws a switch that no longer pays', () => {
    expect(resultsOf(setFailureCost(dearer, 5)).recommendation.title).toBe('Keep Old');
  });

  test('gives a stopped option a case again', () => {
    // It is $40 dearer, and so pays above $200.
    expect(resultsOf(setFailureCost(after(KEEP), 150)).decision.action).toBe('keep');
    expect(resultsOf(setFailureCost(after(KEEP), 300)).decision).toMatchObject({
      action: 'trial',
      entrants: ['New'],
    });
  });
});

describe('a race with no answer', () => {
  const cut = (race, length) => ({ ...race, passed: race.passed.map((signs) => signs.slice(0, length)) });

  test('claims nothing while it runs, but gives its measured bills', () => {
    const { decision, recommendation } = resultsOf(reportWith(raceTrial(cut(CLEAR, 10))));
    expect(decision.race).toBeUndefined();
    expect(decision.options[1]).toMatchObject({
      bill: { basis: 'trial', monthly: expect.closeTo(22_000) },
      cells: [{ relation: null }, {}],
    });
    expect(recommendation.ask).toBe('Nothing to approve until our trial ends.');
  });

  test('claims nothing where it departs from its plan, or is not valid', () => {
    const unsealed = withEach(racedTrial(CLEAR), () => ({ sealed: false }));
    const faulty = raceTrial({ ...CLEAR, passed: [repeat('00!'), repeat('1')] });
    expect(resultsOf(reportWith(unsealed)).recommendation.paragraph).toMatch(/^Our trial is exploratory/);
    expect(resultsOf(reportWith(faulty)).recommendation.paragraph).toMatch(/^Our trial is not valid/);
    for (const trial of [unsealed, faulty])
      expect(jsonOf(reportWith(trial))).toMatchObject({ action: 'trial', race: null });
  });

  test('is not offered again where the history has too few tasks', () => {
    const { decision } = resultsOf(reportWith(raceTrial(CLEAR, { tasks: 5 })));
    expect(decision).toMatchObject({
      action: 'need-evidence',
      outlook: null,
      race: { bearing: 'too-few-tasks' },
    });
  });

  test('is not one that its budget cut short', () => {
    const report = reportWith(raceTrial(cut(LEVEL, 40), { budget: 320, stoppedAtBudget: 320 }));
    expect(jsonOf(report).race).toMatchObject({ ending: 'level', isAnswer: true });
    expect(chatSummary(savedOf(report))).toContain('The budget ran out');
  });
});

describe('after a recorded decision', () => {
  test.each([
    ['clear', CLEAR, 'New', 'Keep New'],
    ['clear', CLEAR, 'Old', 'Switch from Old to New'],
    ['leans', LEANS, 'New', 'Keep New'],
    ['level', LEVEL, 'New', 'Keep New'],
    ['keep', KEEP, 'Old', 'Keep Old'],
    ['keep', KEEP, 'New', 'Our trial favoured Old over New'],
  ])('on %s, only a newcomer is offered a trial', (_, race, inUse, title) => {
    const report = recorded(after(race), inUse);
    expect(resultsOf(report).recommendation.title).toBe(title);
    const next = nameModels(report, ['Next']);
    expect(resultsOf(next).decision).toMatchObject({
      today: inUse,
      entrants: ['Next'],
      outlook: { alone: true },
    });
    const closed = recorded(next, inUse);
    expect(openRound(closed, closed.rounds[1]).integrity.status).toBe('intact');
  });

  test('an option that was left out comes up, and not before', () => {
    const report = nameModels(after(KEEP), ['Next']);
    const { title, assumptions } = resultsOf(report).recommendation;
    expect([title, ...assumptions]).toEqual([
      'Keep Old',
      DEFAULT_FIGURE,
      expect.stringMatching(/^Next was not in our trial/),
    ]);
    expect(resultsOf(recorded(report, 'Old')).recommendation.title).toBe('Trial Next against Old');
  });

  test.each([
    ['Alder 2', 'Alder 2 in Codex'],
    ['Alder 2 in Codex', 'Alder 2 in Claude Code'],
    ['Alder 2', 'Alder 2 with lean.md'],
    ['Alder 2 (high)', 'Alder 2 (high) with AGENTS-v2.md'],
    ['Alder 2 with low.md', 'Alder 2 with low.md 2'],
    ['Alder 2 with CLAUDE.md', 'Alder 2'],
    ['Alder 2 in Codex', 'Alder 2 in Codex with lean.md'],
  ])('%s gives way to the set-up %s, which no board has', (...names) => {
    const report = reportWith(racedTrial(CLEAR, { names }), []);
    const { decision, recommendation } = resultsOf(report);
    expect(decision).toMatchObject({ action: 'switch', today: names[0], challenger: names[1] });
    expect(recommendation.assumptions).toEqual([DEFAULT_FIGURE]);
    const moved = resultsOf(recorded(report, decision.challenger)).decision;
    expect(moved).toMatchObject({ action: 'keep', today: names[1], race: { bearing: 'moved' } });
    expect(moved.options.map(({ bill }) => Math.round(bill.monthly))).toEqual([22_000, 40_000]);
  });

  test('the boards still weigh a newcomer against the model of today’s set-up', () => {
    const setUp = 'Old with lean.md';
    const moved = recorded(reportWith(racedTrial(CLEAR, { names: ['Old', setUp] }), []), setUp);
    expect(resultsOf(nameModels(moved, ['Next'])).decision).toMatchObject({
      action: 'trial',
      pair: { baseline: setUp, challenger: 'Next' },
      outlook: { alone: true },
    });
  });

  test('page 1 says where the winner is behind in the review', () => {
    const { report, results } = savedOf(after(CLEAR));
    const reviewed = (name, accepted) => ({
      name,
      reviewed: 10,
      accepted,
      share: 10 * accepted,
      band: { low: 0, high: 100 },
      minutes: 2,
    });
    const saidOf = (review) =>
      decisionOf({ ...results, trial: { ...results.trial, review } }, report).recommendation.assumptions;
    expect(saidOf([reviewed('Old', 9), reviewed('New', 3)])).toEqual([
      expect.stringMatching(/3 of 10.*New.*9 of 10.*Old/),
      DEFAULT_FIGURE,
    ]);
    expect(saidOf([reviewed('Old', 3), reviewed('New', 9)])).toEqual([DEFAULT_FIGURE]);
  });

  test('a third option’s bill stays as it was', async () => {
    const priced = {
      ...board,
      rows: board.rows.map((row) => ({ ...row, costPerTask: row.name === 'New' ? 9 : 3 })),
    };
    const report = { ...nameModels(after(CLEAR), ['Next']), boards: reportOf(priced).boards };
    const billOf = (each) =>
      resultsOf(each).decision.options.find(({ name }) => name === 'Next').bill.monthly;
    expect([billOf(report), billOf(recorded(report, 'New'))]).toEqual([40_000, expect.closeTo(40_000)]);
  });
});

test('under the fixed rule, a proven lead is a switch only where it pays', () => {
  // New passes 50 points more, and is $30 dearer: it pays above $60.
  const trial = withEach(
    trialIn({ shop: [times(20, 'FF'), [...times(10, 'PP'), ...times(10, 'FF')]] }),
    ({ candidate }) => ({ cost: candidate === 'Old' ? 2 : 32 }),
  );
  const at = (dollars) => resultsOf(setFailureCost(reportWith(trial), dollars));
  expect([at(59).decision.action, at(61).decision.action]).toEqual(['keep', 'switch']);
  expect(at(59).recommendation.paragraph).toContain('a move would cost more than it saves');
});

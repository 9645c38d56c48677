import { describe, expect, it } from 'vitest';
import { inventedReport } from '../../../testing/judge';
import { attemptsOf, lockedPlan, runsOf, times } from '../../../testing/trials';
import { changeEveryBoard } from '../../report/edits/boards';
import { nameModels, setModelInUse } from '../../report/edits/lineup';
import { setMonthlySpend, setSeats } from '../../report/edits/money';
import { resultsOf } from '../../report/results/results-of';
import { entriesOf } from '../model/inputs';

const GO = { languages: { Go: 1 } };

/** A board is `{ name: [score, cost] }` on 500 tasks, where a band reaches about four points each way. */
function reportOn(boards, { today = null, named, spend = null, ...options } = {}) {
  const reports = boards.map(({ facts, title, ...scores }, at) =>
    inventedReport(
      Object.entries(scores).map(([name, given]) => {
        const [score, costPerTask = null, rest] = [given].flat();
        return { name, score, costPerTask, ...rest };
      }),
      { work: GO, ...options, facts, board: { name: title ?? `Board ${at + 1}` }, entry: { id: `b${at}` } },
    ),
  );
  const names = named ?? [
    ...new Set(reports.flatMap((each) => entriesOf(each)[0].board.rows.map(({ name }) => name))),
  ];
  const report = { ...reports[0], boards: reports.flatMap((each) => each.boards) };
  return setMonthlySpend(setModelInUse(nameModels(report, names), today), spend);
}
const decisionOn = (...given) => resultsOf(reportOn(...given)).decision;
const option = (decision, name) => decision.options.find((each) => each.name === name);

describe('a challenger has a case', () => {
  it.each([
    [
      'ahead on more boards than behind',
      [
        { Old: 40, New: 60 },
        { Old: 40, New: 60 },
        { Old: 60, New: 40 },
      ],
      'trial',
    ],
    [
      'ahead on as many as behind',
      [
        { Old: 40, New: 60 },
        { Old: 60, New: 40 },
      ],
      'keep',
    ],
    ['level and a fifth cheaper', [{ Old: [50, 5], New: [49, 4] }], 'trial'],
    ['level and a tenth cheaper', [{ Old: [50, 5], New: [49, 4.5] }], 'keep'],
    ['far cheaper but behind', [{ Old: [60, 5], New: [40, 1] }], 'keep'],
    ['ahead only with more attempts', [{ Old: 40, New: [60, null, { attempts: '5' }] }], 'keep'],
    [
      'ahead where it carries over, behind on two priors',
      [
        { Old: 40, New: 60, facts: GO },
        { Old: 60, New: 40 },
        { Old: 60, New: 40 },
      ],
      'trial',
    ],
  ])('%s', (_, boards, action) => {
    expect(decisionOn(boards, { today: 'Old' }).action).toBe(action);
  });

  it('goes to the one ahead on most, then to the cheapest', () => {
    const boards = [
      { Old: [40, 5], Alder: [60, 1], Birch: [60, 9], Cedar: [60, 8] },
      { Old: 40, Alder: 41, Birch: 60, Cedar: 60 },
    ];
    expect(decisionOn(boards, { today: 'Old' }).challenger).toBe('Cedar');
  });
});

describe('a board does not count', () => {
  it.each([
    ['chat', { Old: 40, New: 60, facts: { kinds: ['chat'] } }, 'not-coding'],
    ['a blend', { Old: 40, New: 60, facts: { instrument: 'blend' } }, 'not-coding'],
    ['general knowledge', { Old: 40, New: 60, title: 'GPQA Diamond', facts: { kinds: null } }, 'not-coding'],
    ['without today’s option', { Other: 40, New: 60 }, 'lacks-options'],
    ['without bands', { Old: [40, null, { tasks: null }], New: [60, null, { tasks: null }] }, 'no-bands'],
  ])('%s', (_, board, why) => {
    expect(decisionOn([board], { today: 'Old' })).toMatchObject({
      action: 'need-evidence',
      uncounted: [{ why }],
    });
  });

  it('twice for the same tasks', () => {
    const report = reportOn(
      [
        { Old: 40, New: 60 },
        { Old: 40, New: 60 },
      ],
      { today: 'Old' },
    );
    const shared = changeEveryBoard(report, ({ facts }) => ({ facts: { ...facts, taskFamily: 'one' } }));
    expect(option(resultsOf(shared).decision, 'New').aheadOn).toEqual(['Board 1']);
  });
});

it('shortlists those that none is ahead of, with no option in use', () => {
  expect(decisionOn([{ Alder: 72, Birch: 70, Cedar: 40 }])).toMatchObject({
    action: 'shortlist',
    shortlist: ['Alder', 'Birch'],
    pair: { baseline: 'Alder', challenger: 'Birch' },
  });
});

describe('efforts', () => {
  const board = {
    'GPT-8 (max)': [55, 9],
    'GPT-8 (high)': [50, 3],
    'GPT-9 (max)': [70, 8],
    'GPT-9 (high)': [52, 3],
    'GPT-7 (low)': [30, 1],
  };
  const named = ['GPT-9', 'GPT-7'];

  it('are today’s unless given, else the best', () => {
    const { options, pair } = decisionOn([board], { today: 'GPT-8 (high)', named });
    expect(options.map(({ cells }) => cells[0].rowName)).toEqual([
      'GPT-8 (high)',
      'GPT-9 (high)',
      'GPT-7 (low)',
    ]);
    expect(pair).toEqual({ baseline: 'GPT-8 (high)', challenger: 'GPT-9 (high)' });
  });

  it('are marked where the board ran another', () => {
    const decision = decisionOn([board], { today: 'GPT-8 (high)', named: ['GPT-7 (high)'] });
    expect(decision.options[1].cells[0].otherEffort).toBe('low');
  });

  it('are asked for where today’s model has several', () => {
    expect(decisionOn([board], { today: 'GPT-8', named }).effortsToAsk).toEqual(['max', 'high']);
  });

  it('of one model are not judged by a row at a third effort', () => {
    const decision = decisionOn([board], { today: 'GPT-9 (high)', named: ['GPT-9 (low)', 'GPT-7'] });
    expect(decision.options[1].cells).toEqual([null]);
  });

  it('let one model be two options', () => {
    const decision = decisionOn([board], { today: 'GPT-8 (max)', named: ['GPT-8 (high)'] });
    expect(decision).toMatchObject({ action: 'trial', challenger: 'GPT-8 (high)' });
  });
});

describe('money', () => {
  const boards = [
    { Old: [50, 4], New: [70, 6], Free: 55 },
    { Old: [50, 1], New: [70, 3] },
  ];

  it('scales today’s bill by the first board that prices both, and gives a reason where none does', () => {
    const decision = decisionOn(boards, { today: 'Old', spend: 1000 });
    expect(option(decision, 'New').bill).toMatchObject({ monthly: 1500, ratios: { low: 1.5, high: 3 } });
    expect(option(decision, 'Free').bill).toMatchObject({ monthly: null, basis: 'no-price' });
  });

  it('bills by tasks with no spend, and by seats where those are given', () => {
    const { decision } = resultsOf(setSeats(reportOn(boards, { today: 'Old' }), 'Free', 800));
    expect(decision.options.map(({ bill }) => bill.monthly)).toEqual([4000, 6000, 800]);
  });

  it('breaks even at the extra cost over the extra rate', () => {
    expect(decisionOn(boards, { today: 'Old' }).breakEven).toMatchObject([
      { dearer: 'New', cheaper: 'Old', failureCost: expect.closeTo(2 / 0.2), tie: false },
    ]);
  });
});

describe('a trial', () => {
  function afterTrial(old, fresh, { locked = true, today = 'Old' } = {}) {
    const at = '2026-03-11T09:00:00Z';
    const attempts = [
      ...attemptsOf('Old', times(30, old), { at, cost: 2 }),
      ...attemptsOf('New', times(30, fresh), { at, cost: 1 }),
    ];
    const report = reportOn([{ Old: [40, 1], New: [60, 5], Third: 40 }], { today, spend: 1000 });
    const trial = { ...report.trial, ...(locked && lockedPlan(30)), runs: [runsOf(attempts)] };
    return resultsOf({ ...report, trial });
  }

  it('says switch when it is decision-grade and supports the challenger, at its own prices', () => {
    const { decision, recommendation } = afterTrial('F', 'P');
    expect(decision).toMatchObject({ action: 'switch', challenger: 'New' });
    expect(option(decision, 'New').bill.monthly).toBe(500);
    expect(recommendation.title).toBe('Switch from Old to New');
  });

  it('outranks a board when it refutes', () => {
    expect(afterTrial('P', 'F').decision).toMatchObject({ action: 'keep', refuted: ['New'] });
  });

  it('decides nothing when it is exploratory, or is not about today’s option', () => {
    expect(afterTrial('F', 'P', { locked: false }).decision.action).toBe('trial');
    expect(afterTrial('F', 'P', { today: 'Third' }).decision.action).toBe('trial');
  });
});

describe('the words', () => {
  it('do not call a deficit a lead', () => {
    const { nextSteps } = resultsOf(
      reportOn([{ Old: [60, 2], New: [59, 1] }], { today: 'Old' }),
    ).recommendation;
    expect(nextSteps[0]).toContain('Board 1 shows a loss of 1. Its case is its price');
  });

  it('of a keep say why the cheap option has no case, and that it is no worse where it is priced', () => {
    const boards = [
      { Old: [60, 10], Cheap: [61, 2], Weak: [20, 1] },
      { Old: 60, Cheap: 40, Weak: 20 },
    ];
    const { paragraph, cards } = resultsOf(reportOn(boards, { today: 'Old' })).recommendation;
    expect(paragraph).toContain('Cheap is behind on Board 2, though it costs 80% less a task.');
    expect(cards.find(({ id }) => id === 'worth').text).toBe(
      'Cheap costs no more a task than Old, and scores no lower.',
    );
  });

  it('of a keep name the nearest rival for a trial, not the cheapest', () => {
    const { pair } = decisionOn([{ Old: [70, 10], Far: [30, 1], Near: [55, 5] }], { today: 'Old' });
    expect(pair.challenger).toBe('Near');
  });

  it('say that a board which carries over is self-reported', () => {
    const own = { verified: false };
    const { paragraph } = resultsOf(
      reportOn([{ Old: [40, 1, own], New: [60, 1, own], facts: GO }], { today: 'Old' }),
    ).recommendation;
    expect(paragraph).toMatch(/carries over to your work.*, though the scores are self-reported/);
  });

  it('count tied models beyond the table only where one board decides', () => {
    const tied = Object.fromEntries(Array.from({ length: 10 }, (_, at) => [`Model ${at}`, 60 - at / 10]));
    const titleOn = (boards) => resultsOf(reportOn(boards, { named: [] })).recommendation.title;
    expect(titleOn([tied])).toBe('Shortlist the 10 leading models');
    expect(titleOn([tied, { ...tied, 'Model 0': 90 }])).toBe('Shortlist at least Model 0');
  });

  it('never call an option beaten that nothing judges', () => {
    const { recommendation } = resultsOf(
      reportOn([{ Old: 60, New: 40 }], { today: 'Old', named: ['New', 'Unseen'] }),
    );
    expect(recommendation.title).toBe('Keep Old');
    expect(recommendation.paragraph).toContain('Nothing here judges Unseen.');
  });

  it('offer the name that an absent option may be listed under', () => {
    const report = reportOn([{ 'Alder 3 Preview': 72, 'Birch 2': 70 }], { named: ['Alder 3', 'Birch 2'] });
    expect(resultsOf(report).recommendation.assumptions.join()).toContain(
      'Alder 3 may be listed as Alder 3 Preview',
    );
  });

  it('keep to 60 words under the title, with twelve options on ten boards', () => {
    const board = (shift) =>
      Object.fromEntries(
        times(12, 0).map((_, n) => [`Claude Model ${n + 1}`, [30 + ((n * 7 + shift * 11) % 50), n + 1]]),
      );
    for (const today of [null, 'Claude Model 1', 'Claude Model 7']) {
      const { paragraph } = resultsOf(
        reportOn(
          times(10, 0).map((_, n) => board(n)),
          { today },
        ),
      ).recommendation;
      expect(paragraph.split(' ').length).toBeLessThanOrEqual(60);
    }
  });
});

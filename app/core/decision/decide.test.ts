import fc from 'fast-check';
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

describe('the action', () => {
  it.each([
    [
      'better on two boards, worse on one',
      [
        { Old: 40, New: 60 },
        { Old: 40, New: 60 },
        { Old: 60, New: 40 },
      ],
      'trial',
    ],
    ['a gap inside the bands', [{ Old: 50, New: 55 }], 'trial'],
    [
      'level, with no price',
      [
        { Old: 40, New: 60 },
        { Old: 60, New: 40 },
      ],
      'need-evidence',
    ],
    ['level and a fifth cheaper', [{ Old: [50, 5], New: [49, 4] }], 'trial'],
    ['level and a tenth cheaper', [{ Old: [50, 5], New: [49, 4.5] }], 'need-evidence'],
    ['level and dearer', [{ Old: [50, 5], New: [49, 6] }], 'keep'],
    ['far cheaper but clearly worse', [{ Old: [60, 5], New: [40, 1] }], 'keep'],
    // Five points at $50 a failure cost $2.50 a task.
    ['leaning worse, and cheaper all in', [{ Old: [55, 5], New: [50, 2] }], 'trial'],
    ['leaning worse, and dearer all in', [{ Old: [55, 5], New: [50, 3] }], 'keep'],
    ['ahead only with more attempts', [{ Old: 40, New: [60, null, { attempts: '5' }] }], 'need-evidence'],
    [
      'ahead where it carries over, behind on two priors',
      [
        { Old: 40, New: 60, facts: GO },
        { Old: 60, New: 40 },
        { Old: 60, New: 40 },
      ],
      'trial',
    ],
    [
      'behind on a board of tasks, ahead on votes',
      [
        { Old: 55, New: 50 },
        { Old: 20, New: 80, facts: { instrument: 'votes' } },
      ],
      'keep',
    ],
  ])('for a challenger that is %s', (_, boards, action) => {
    expect(decisionOn(boards, { today: 'Old' }).action).toBe(action);
  });

  it('enters three challengers, head to head with their failures counted', () => {
    const board = { Old: [40, 5], Alder: [60, 9], Birch: [58, 1], Cedar: [70, 8], Dogwood: [50, 9] };
    // All in at $50 a failure: 29, 22, 23 and 34.
    expect(decisionOn([board], { today: 'Old' }).entrants).toEqual(['Birch', 'Cedar', 'Alder']);
  });

  it('rules an option out only on a board that carries over', () => {
    const statusOn = (facts) =>
      option(decisionOn([{ Old: 60, New: 40, facts }], { today: 'Old' }), 'New').status;
    expect([statusOn(GO), statusOn(undefined)]).toEqual(['ruled-out', 'behind']);
  });

  it('takes no more than a lean from self-reported scores', () => {
    const own = { verified: false };
    const decision = decisionOn([{ Old: [20, 1, own], New: [80, 1, own] }], { today: 'Old' });
    expect(option(decision, 'New').lead.grade).toBe('leans-better');
    expect(decision.columns[0].weaknesses).toContain('self-reported');
  });

  it('names the board that it hangs on', () => {
    expect(
      decisionOn(
        [
          { Old: 40, New: 60 },
          { Old: 50, New: 50 },
        ],
        { today: 'Old' },
      ).hangsOn,
    ).toEqual(['Board 1']);
  });
});

describe('on any boards', () => {
  const NAMES = ['Old', 'Alder', 'Birch', 'Cedar', 'Dogwood'];
  const cell = fc.option(
    fc.tuple(fc.integer({ min: 30, max: 70 }), fc.option(fc.integer({ min: 1, max: 9 }), { freq: 3 })),
    { freq: 4 },
  );
  const board = fc.tuple(
    fc.array(cell, { minLength: 5, maxLength: 5 }),
    fc.constantFrom(undefined, undefined, GO, { instrument: 'votes' }),
  );
  const scoresOf = (cells, rest) =>
    Object.fromEntries(cells.flatMap((own, at) => (own ? [[NAMES[at], [...own, rest]]] : [])));
  const boards = fc
    .array(board, { minLength: 1, maxLength: 4 })
    .map((all) =>
      all.map(([cells, facts], at) => ({ Filler: 10, ...scoresOf(cells), facts, title: `Board ${at}` })),
    );
  const holds = (...property) => fc.assert(fc.property(...property), { seed: 20, numRuns: 60 });
  const weigh = (all, named = NAMES.slice(1)) => decisionOn(all, { today: 'Old', named, spend: 1000 });
  const figuresOf = (decision, name) => {
    const { lead, bill } = option(decision, name);
    return [
      lead?.grade,
      lead?.score.toFixed(9),
      bill.monthly?.toFixed(6),
      bill.band?.low.toFixed(6),
      bill.band?.high.toFixed(6),
    ];
  };

  it('adding an option changes no other’s lead or bill', () =>
    holds(boards, (all) => {
      expect(figuresOf(weigh(all), 'Alder')).toEqual(figuresOf(weigh(all, ['Alder']), 'Alder'));
    }));

  it('the order of options and boards changes nothing', () =>
    holds(boards, (all) => {
      const [forward, backward] = [weigh(all), weigh(all.toReversed(), NAMES.slice(1).toReversed())];
      expect([backward.action, backward.entrants, backward.hangsOn]).toEqual([
        forward.action,
        forward.entrants,
        forward.hangsOn,
      ]);
      for (const name of NAMES) expect(figuresOf(backward, name)).toEqual(figuresOf(forward, name));
    }));

  it('a self-reported table never changes a pair that an independent board has', () =>
    holds(boards, board, (all, [cells, facts]) => {
      const independent = { Old: [50, 2], Alder: [54, 3], title: 'Independent' };
      const vendor = { Filler: 10, ...scoresOf(cells, { verified: false }), facts, title: 'Vendor' };
      expect(figuresOf(weigh([...all, independent, vendor]), 'Alder')).toEqual(
        figuresOf(weigh([...all, independent]), 'Alder'),
      );
    }));

  it('keep never comes with an unjudged challenger', () => {
    let keeps = 0;
    holds(boards, (all) => {
      const { action, options } = weigh(all, ['Alder', 'Birch']);
      keeps += Number(action === 'keep');
      return action !== 'keep' || options.slice(1).every(({ lead }) => lead !== null);
    });
    expect(keeps).toBeGreaterThan(0);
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

it('shortlists those that no other is clearly better than, with no option in use', () => {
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
    expect(pair).toEqual({ baseline: 'GPT-8 (high)', challenger: 'GPT-9' });
    expect(options[1].effort).toBeNull();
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

  it('scales the metered part of today’s bill by the geometric mean, in a band, and says where it cannot', () => {
    const report = reportOn(boards, { today: 'Old', spend: 1200 });
    const { decision } = resultsOf({ ...report, costing: { ...report.costing, fixedSpend: 200 } });
    // √(1.5 × 3) = 2.1213
    expect(option(decision, 'New').bill).toMatchObject({
      monthly: expect.closeTo(2321.3, 1),
      band: { low: expect.closeTo(1260.7, 1), high: expect.closeTo(4442.6, 1) },
    });
    expect(option(decision, 'Old').bill).toMatchObject({ monthly: 1200, band: null });
    expect(option(decision, 'Free').bill).toMatchObject({ monthly: null, basis: 'no-price' });
  });

  it('widens the band to hold each board’s own ratio', () => {
    const { bill } = option(
      decisionOn(
        [
          { Old: [50, 1], New: [50, 9] },
          { Old: [50, 9], New: [50, 1] },
        ],
        { today: 'Old', spend: 900 },
      ),
      'New',
    );
    expect(bill.band).toEqual({ low: expect.closeTo(100), high: expect.closeTo(8100) });
  });

  it('bills by tasks with no spend, and by seats where those are given', () => {
    const { decision } = resultsOf(setSeats(reportOn(boards, { today: 'Old' }), 'Free', 800));
    expect(decision.options.map(({ bill }) => Math.round(bill.monthly))).toEqual([2000, 4243, 800]);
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
    const report = reportOn([{ Old: [40, 1], New: [60, 5], Third: 30 }], { today, spend: 1000 });
    const trial = { ...report.trial, ...(locked && lockedPlan(30)), runs: [runsOf(attempts)] };
    return resultsOf({ ...report, trial });
  }

  it('says switch when it is decision-grade and supports the challenger, at its own prices', () => {
    const { decision, recommendation } = afterTrial('F', 'P');
    expect(decision).toMatchObject({ action: 'switch', challenger: 'New' });
    expect(option(decision, 'New').bill.monthly).toBe(500);
    expect(recommendation.title).toBe('Switch from Old to New');
  });

  it('leaves faults out of its costs, since one that ended early is no sign of a cheap model', () => {
    const at = '2026-03-11T09:00:00Z';
    const faults = attemptsOf('New', times(3, 'P'), { at, cost: 0 }).map((each) => ({
      ...each,
      outcome: 'fault',
    }));
    const attempts = [
      ...attemptsOf('Old', times(30, 'F'), { at, cost: 2 }),
      ...faults,
      ...attemptsOf('New', times(30, 'P'), { at, cost: 1 }),
    ];
    const report = reportOn([{ Old: 40, New: 60 }], { today: 'Old', spend: 1000 });
    const { decision } = resultsOf({ ...report, trial: { ...report.trial, runs: [runsOf(attempts)] } });
    expect(option(decision, 'New').bill).toMatchObject({ monthly: 500, basis: 'trial' });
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
  it('offer a race, with its likely cost and its record', () => {
    const { decision, recommendation } = resultsOf(
      reportOn([{ Old: [60, 2], New: [59, 1] }], { today: 'Old' }),
    );
    // One attempt by each costs $3, and a race has from 20 to 120 of them.
    expect(decision.outlook.likely.low).toBeGreaterThanOrEqual(60);
    expect(decision.outlook.likely.high).toBeLessThanOrEqual(360);
    expect(recommendation.nextSteps[0]).toMatch(/likely cost of a race.*% switched/);
  });

  it('of a keep say why the cheap option has no case', () => {
    const { paragraph, cards } = resultsOf(
      reportOn([{ Old: [55, 5], Cheap: [50, 3] }], { today: 'Old' }),
    ).recommendation;
    expect(paragraph).toContain(
      'The saving with Cheap would not pay for the extra failed tasks, at $50 each.',
    );
    expect(cards.find(({ id }) => id === 'worth').figure).toBe('Over $40');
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
    expect(paragraph).toMatch(/carries over to our work.*, though its scores are self-reported/);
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
    expect(recommendation.title).toBe('The boards cannot tell whether to move from Old');
    expect(recommendation.paragraph).toContain('No board here compares Unseen with Old.');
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

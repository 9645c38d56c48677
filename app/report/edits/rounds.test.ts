import { describe, expect, test } from 'vitest';
import { boardOf, reportOf, savedOf } from '../../../testing/reports';
import { attemptsOf, runsOf, times, trialIn, withEach } from '../../../testing/trials';
import { forecastWords } from '../../core/words/forecast';
import { gapsIn } from '../../trial/drafts/gaps';
import { lockHolds } from '../../trial/plan/lock';
import { NO_BASIS, reachOf } from '../../trial/results/sizing';
import { stagesOf } from '../../trial/schedule/order';
import { decisionPage } from '../brief/decision-page';
import { chatSummary } from '../brief/memo';
import { readPlanFile, writePlanFile } from '../file/plan';
import { openRound, readReportFile, writeReportFile } from '../file/report';
import { NOTHING_MORE } from '../sharing/choices';
import { roundToShare } from '../sharing/share';
import { writeSharedCopy } from '../sharing/writers';
import { nameModels, setModelInUse } from './lineup';
import { forecastOf, setFixedSpend, setMonthlySpend } from './money';
import { underRule } from './plan-rule';
import { keepAsRound, planAgain, planNewcomer, recordDecision } from './rounds';
import { suiteOf } from '../results/suite';
import { setThreshold } from './settings';
import { addRuns, lockTrial, setShareTasks, withSeenResults } from './trial';

const RECORD = { decision: 'Move', notes: 'It won.', decidedBy: 'Platform', decidedOn: '2026-03-13' };
const HALF = [...times(10, 'PP'), ...times(10, 'FF')];
const board = {
  ...(await boardOf('Public', { Old: 70, New: 50, Next: 72, Last: 71 })),
  benchmark: 'swe-bench-verified',
};

// The board prefers Old, and the trial New, which costs half as much.
const trial = withEach(trialIn({ shop: [times(20, 'FF'), HALF] }), ({ candidate }) => ({
  cost: candidate === 'Old' ? 2 : 1,
  at: '2026-03-11T09:00:00Z',
}));
const won = setMonthlySpend({ ...setModelInUse(nameModels(reportOf(board), ['New']), 'Old'), trial }, 3000);
const switched = recordDecision(savedOf(won), RECORD, 'New');
const titleOf = (report) => savedOf(report).results.recommendation.title;

/** The newcomer's plan, locked, with its results of a month later. */
function tried(report, name, signs, more = {}) {
  const drafted = planNewcomer(savedOf(report), name);
  const locked = lockTrial(drafted, underRule(drafted.trial.plan, undefined), '2026-04-10T08:00:00.000Z');
  const extra = { plan: locked.trial.lock.hash, at: '2026-04-10T09:00:00Z', ...more };
  return addRuns(locked, runsOf(attemptsOf(name, signs, extra)));
}

test('an opened report is kept as it was saved, with its words, whatever was edited since', () => {
  const opened = savedOf({ ...won, ...RECORD });
  const edited = { ...nameModels(opened.report, ['Next']), notes: 'Next is out.' };
  const kept = keepAsRound(edited, opened);
  expect(openRound(kept, kept.rounds[0]).report).toMatchObject({ ...RECORD, lineup: won.lineup });
  expect(kept).toMatchObject({ decision: '', decidedBy: '', notes: 'Next is out.', lineup: edited.lineup });
  expect(keepAsRound(kept, opened)).toBe(kept);
  expect(keepAsRound(switched, savedOf(switched))).toBe(switched);
});

describe('recording a decision', () => {
  test('leaves it on the next round’s first page and in its summary', () => {
    expect(decisionPage(savedOf(won)).lastDecided).toBeNull();
    expect(chatSummary(savedOf(switched))).toMatch(
      /^Last decided, on 13 Mar 2026: Move\.\nThe evidence says/,
    );
  });

  test('calls the new spend an estimate until it is typed', () => {
    const noteOf = (report) => decisionPage(savedOf(report)).lines[0].billNote;
    const { report } = readReportFile('a.carryover', writeReportFile(savedOf(switched)));
    expect(noteOf(report)).toBe('estimated at the switch');
    expect(noteOf(setMonthlySpend(report, 1500))).toBe('as we entered');
  });

  test('keeps the typed bill as typed, and sets the real one beside the forecast', () => {
    // New costs half of Old: $10,000 of seats, and half of $32,512.
    const typed = setFixedSpend(setMonthlySpend(won, 42_512), 10_000);
    const moved = recordDecision(savedOf(typed), RECORD, 'New');
    const { report } = readReportFile('a.carryover', writeReportFile(savedOf(moved)));
    const said = (each) => forecastWords(each.costing, forecastOf(each));
    expect(forecastOf(report)).toMatchObject({
      monthly: expect.closeTo(26_256),
      band: savedOf(typed).results.decision.options[1].bill.band,
    });
    expect(said(report)).toMatch(/^Today’s bill is an estimate: .*\$26,000.* It was \$42,512 with Old\.$/);
    const old = savedOf(report).results.decision.options.find(({ name }) => name === 'Old');
    expect(old.bill).toMatchObject({ basis: 'entered', monthly: 42_512 });

    const real = setMonthlySpend(report, 31_234);
    expect(said(real)).toMatch(/^The real bill is \$31,234, \w+ the forecast of .*\$26,000/);
    expect(setMonthlySpend(real, null).costing).toEqual(report.costing);
    expect(forecastOf(setModelInUse(real, 'Next'))).toBeUndefined();
  });

  test('against the trial leaves a suite with the runs of the option that stays', () => {
    expect(suiteOf(savedOf(won))).toBeNull();
    expect(suiteOf(savedOf(recordDecision(savedOf(won), RECORD, 'Old'))).plan.baseline).toBe('Old');
  });

  test('keeps the round as it stood, and makes the challenger today’s option', () => {
    expect(titleOf(won)).toBe('Switch from Old to New');
    expect(openRound(switched, switched.rounds[0])).toMatchObject({
      report: { ...RECORD, lineup: { current: 'Old' } },
      results: { decision: { action: 'switch' } },
      integrity: { status: 'intact' },
    });
    expect(switched).toMatchObject({
      decision: '',
      lineup: { current: 'New' },
      costing: { monthlySpend: 1500 },
    });
  });

  test('is not undone by a board that prefers the old model, nor by a new candidate', () => {
    expect(savedOf(switched).results.recommendation).toMatchObject({
      title: 'Keep New',
      paragraph: 'Our trial backed the switch to New from Old.',
    });
    expect(titleOf(nameModels(won, ['Next']))).toBe('Switch from Old to New');
    const { recommendation, decision } = savedOf(nameModels(switched, ['Next'])).results;
    expect(recommendation.title).toBe('Trial Next against New');
    expect(decision.outlook).toMatchObject({ alone: true });
  });

  test('survives saving, and an edited or missing round fails the check', () => {
    const text = writeReportFile(savedOf(switched));
    expect(readReportFile('a', text)).toMatchObject({
      report: { rounds: switched.rounds },
      integrity: { status: 'intact' },
    });
    const after = (edit) => {
      const data = JSON.parse(text);
      edit(data.report.rounds);
      return readReportFile('a', JSON.stringify(data)).integrity.differences;
    };
    expect(after((rounds) => (rounds[0].decidedBy = 'Sales'))).toEqual([
      'Round 1 of the decision was changed after saving.',
    ]);
    expect(after((rounds) => rounds.pop())).toEqual(['A round was taken out after saving.']);
  });

  test('shares a round’s tasks only if the author agreed then, and still does', () => {
    const shared = (then, now) =>
      writeSharedCopy(
        savedOf(setShareTasks(recordDecision(savedOf(setShareTasks(won, then)), RECORD, 'New'), now)),
        { ...NOTHING_MORE, rounds: true },
      );
    const roundOf = (text) => {
      const { report } = readReportFile('a', text);
      return openRound(report, report.rounds[0]);
    };
    const agreed = recordDecision(savedOf(setShareTasks(won, true)), RECORD, 'New');
    expect(roundToShare(setShareTasks(agreed, false), agreed.rounds[0]).report.trial.shareTasks).toBe(false);
    expect(shared(true, false)).not.toContain('hush');
    expect(JSON.stringify(roundOf(shared(false, true)))).not.toContain('hush');
    expect(JSON.stringify(roundOf(shared(true, true)))).toContain('hush');
    expect(roundOf(shared(false, false)).integrity.status).toBe('intact');
  });
});

describe('a newcomer', () => {
  const draft = underRule(planNewcomer(savedOf(switched), 'Next').trial.plan, undefined);

  test('runs alone under the fixed rule, and is decision-grade against the kept runs', () => {
    expect(stagesOf(draft, [Infinity])[0].map(({ candidate }) => candidate)).toEqual(times(40, 'Next'));
    const second = tried(switched, 'Next', times(20, 'PP'));
    const { trial: judged, recommendation } = savedOf(second).results;
    expect(judged).toMatchObject({ grade: 'decision-grade', contests: [{ margin: 50 }] });
    expect(recommendation.title).toBe('Switch from New to Next');
    expect(recommendation.cards[0].note).toContain(
      'kept from 11 Mar 2026, 30 days before the new ones. These tasks had already judged 1 challenger',
    );
    expect(readReportFile('a', writeSharedCopy(savedOf(second))).integrity.status).toBe('intact');
  });

  test('has a lock that names the kept runs', () => {
    const { plan, lock } = tried(switched, 'Next', HALF).trial;
    expect(readPlanFile('a', writePlanFile({ plan, lock })).plan.kept.lock).toBe(trial.lock.hash);
    const attempts = plan.kept.attempts.map((attempt) => ({ ...attempt, outcome: 'fail' }));
    expect(lockHolds({ plan: { ...plan, kept: { ...plan.kept, attempts } }, lock })).toBe(false);
  });

  test.each([
    ['a prompt', (plan) => (plan.tasks[0].details.prompt += ' Please.')],
    ['the tasks', (plan) => plan.tasks.pop()],
    ['the grading', (plan) => (plan.running.commands[0].grading = 'true')],
    ['the time limit', (plan) => (plan.running.timeLimit = 60)],
    ['the attempts', (plan) => (plan.attempts = 3)],
    ['today’s agent', (plan) => (plan.running.agents[0].command = 'other')],
  ])('cannot be locked after a change to %s', (_what, change) => {
    const isRefused = (plan) => gapsIn(plan).some(({ reason }) => reason === 'keptOnOtherTerms');
    const changed = structuredClone(draft);
    change(changed);
    expect([isRefused(draft), isRefused(changed)]).toEqual([false, true]);
  });

  test('is exploratory under other limits than the kept runs had', () => {
    const second = tried(
      setThreshold(planNewcomer(savedOf(switched), 'Next'), 'mostUngraded', 0.5),
      'Next',
      times(20, 'PP'),
    );
    expect(savedOf(second).results.trial.findings.departures).toMatchObject([{ reason: 'limitChanged' }]);
  });

  test('that loses leaves the first runs kept, and is counted', () => {
    const lost = tried(switched, 'Next', times(20, 'FF'));
    expect(titleOf(lost)).toBe('Keep New');
    const third = planNewcomer(savedOf(lost), 'Last');
    expect(third.trial.plan.kept).toMatchObject({ lock: trial.lock.hash, judged: ['New', 'Next'] });
    expect(third.lineup.named).toEqual(['Last']);
    expect(openRound(third, third.rounds[1]).results.trial.verdict).toBe('refuted');
  });

  test('in the same agent shows that agent’s change of version', () => {
    const held = withEach(trialIn({ shop: [HALF, times(20, 'FF')] }), () => ({ agentVersion: '1.0' }));
    const drafted = planNewcomer(savedOf({ ...won, trial: held }), 'Next');
    const { plan } = drafted.trial;
    const agents = [plan.running.agents[0], { ...plan.running.agents[0], candidate: 'Next' }];
    const inCodex = {
      ...drafted,
      trial: { ...drafted.trial, plan: { ...plan, running: { ...plan.running, agents } } },
    };
    const { cautions } = savedOf(tried(inCodex, 'Next', HALF, { agentVersion: '2.0' })).results.trial;
    expect(cautions[0]).toContain('Its agent has since gone from 1.0 to 2.0.');
  });

  test('has no suite after an exploratory trial, or before a switch is recorded', () => {
    expect(suiteOf(savedOf(won))).toBeNull();
    expect(suiteOf(savedOf({ ...switched, trial: { ...trial, lock: null } }))).toBeNull();
  });
});

/** The report with a trial of these candidates in place of its own, the first being today's. */
function afterTrialOf(signs) {
  const [baseline, ...challengers] = Object.keys(signs);
  const agents = Object.keys(signs).map((candidate) => ({ ...trial.plan.running.agents[0], candidate }));
  const plan = { ...trial.plan, baseline, challengers, running: { ...trial.plan.running, agents } };
  return withResults(
    nameModels({ ...won, trial: { ...trial, lock: null, runs: [] } }, challengers),
    plan,
    signs,
    '03',
  );
}

function withResults(report, plan, signs, month) {
  const locked = lockTrial(report, plan, `2026-${month}-10T08:00:00.000Z`);
  const extra = { plan: locked.trial.lock.hash, at: `2026-${month}-10T09:00:00Z` };
  return addRuns(
    locked,
    runsOf(Object.entries(signs).flatMap(([name, own]) => attemptsOf(name, own, extra))),
  );
}

describe('a second trial', () => {
  const level = afterTrialOf({ Old: HALF, Next: HALF });
  const again = planAgain(savedOf(level));

  test('starts with no results, can be decision-grade, and says that it is the second', () => {
    expect(savedOf(level).results.trial.verdict).toBe('inconclusive');
    expect(openRound(again, again.rounds[0]).results.trial.verdict).toBe('inconclusive');
    const second = withResults(again, again.trial.plan, { Old: HALF, Next: times(20, 'PP') }, '04');
    expect(savedOf(second).results.recommendation).toMatchObject({
      title: 'Switch from Old to Next',
      cards: expect.arrayContaining([
        expect.objectContaining({ note: expect.stringContaining('It follows 1 earlier trial') }),
      ]),
    });
  });

  test('and a third keep every earlier file on record', () => {
    const second = withResults(again, again.trial.plan, { Old: HALF, Next: HALF }, '04');
    expect(planAgain(savedOf(second)).trial.removedRuns.map(({ sha256 }) => sha256)).toEqual(
      [level, second].map(({ trial }) => trial.runs[0].source.sha256),
    );
  });

  test('is not blamed for the first one’s results after a redo', () => {
    expect(withSeenResults(level, again)).toBe(again);
  });
});

describe('several challengers', () => {
  const all = times(20, 'PP');
  const three = afterTrialOf({
    Old: times(20, 'FF'),
    New: all,
    Next: [...times(2, 'PP'), ...times(18, 'FF')],
    Last: HALF,
  });
  const moved = recordDecision(savedOf(three), RECORD, 'New');

  test('are all named where the trial supports them', () => {
    expect(savedOf(three).results.recommendation.assumptions[0]).toMatch(/^The trial also supports Last;/);
  });

  test('that trail the winner have no case after the switch, though a board prefers them', () => {
    expect(titleOf(moved)).toBe('Keep New');
  });

  test('leave the list when a newcomer is tried, which is told that it has no room to win', () => {
    const drafted = planNewcomer(savedOf(moved), 'Newest');
    expect(drafted.lineup.named).toEqual(['Newest']);
    expect(reachOf(drafted.trial.plan, 20, NO_BASIS, drafted.thresholds)).toMatchObject({
      reason: 'noRoom',
      figures: { room: 0 },
    });
  });
});

test('a round that overruled the evidence says so on its first page', () => {
  const kept = recordDecision(savedOf(won), { ...RECORD, decision: 'Keep Old' }, 'Old');
  expect(decisionPage(openRound(kept, kept.rounds[0])).lastDecided).toBe(
    'Decided, on 13 Mar 2026: Keep Old.',
  );
});

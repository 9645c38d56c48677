import { expect, test } from 'vitest';
import { exampleReport } from '../../report/edits/example';
import { lockTrial, setPlan } from '../../report/edits/trial';
import { NEW_PLAN } from '../../trial/plan/plan';
import { currentPlan } from './draft-plan';
import { snapshot, store } from './store';
import { planTrial } from './trial';

const example = exampleReport('2026-12-25');
const ofOne = { ...NEW_PLAN, baseline: 'Claude Opus 5.5', challengers: ['GPT-6.2 Sol'] };
const entrants = {
  baseline: 'Claude Opus 5.5',
  challengers: expect.arrayContaining(['GPT-6.2 Sol', 'Gemini 4 Carbon']),
};

test('a new plan is one trial of every entrant, each with an agent', () => {
  store().edit(() => example);
  const plan = currentPlan();
  expect(plan).toMatchObject(entrants);
  expect(plan.running.agents.map(({ candidate }) => candidate)).toEqual([plan.baseline, ...plan.challengers]);
});

test('a draft that lacks an entrant gains it, and any other pair is planned alone', () => {
  store().edit(() => setPlan(example, ofOne));
  planTrial(snapshot().results.decision.pair);
  expect(store().report.trial.plan).toMatchObject(entrants);
  planTrial({ baseline: 'Alder', challenger: 'Birch' });
  expect(store().report.trial.plan).toMatchObject({ baseline: 'Alder', challengers: ['Birch'] });
});

test('a locked plan stays, and its screen offers one of every entrant', () => {
  store().edit(() => lockTrial(example, ofOne, '2026-12-25T09:00:00.000Z'));
  planTrial(snapshot().results.decision.pair);
  expect(store().report.trial.plan.challengers).toEqual(['GPT-6.2 Sol']);
  expect(store().screen.asked).toMatchObject(entrants);
});

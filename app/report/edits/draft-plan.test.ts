import { describe, expect, it } from 'vitest';
import { NEW_RUNNING } from '../../trial/agents/run-config';
import { NEW_PLAN } from '../../trial/plan/plan';
import { commandsHash } from '../../trial/tasks/checked';
import { newReport } from '../model/report';
import {
  keepChecked,
  renameCandidate,
  runHere,
  withAgents,
  withEarlierWork,
  withGuesses,
  withTask,
} from './draft-plan';
import { lockTrial, setPlan } from './trial';

const commands = { repository: 'shop', setup: '', grading: 'make test' };
const running = { ...NEW_RUNNING, commands: [commands] };
const task = (id, reference, more = {}) => ({
  id,
  part: 'held-out' as const,
  details: {
    repository: 'shop',
    title: reference,
    base: 'b',
    reference,
    language: 'Go',
    lines: 3,
    testFiles: [],
    ...more,
  },
});
const check = { commands: commandsHash('shop', running), tests: null, newNames: [] };
const held = (id, reference) => task(id, reference, { prompt: `Do ${reference}`, check });
const sent = runHere(
  {
    ...NEW_PLAN,
    baseline: 'Claude Sonnet 5',
    challengers: ['Claude Opus 5'],
    tasks: [task('t1', 'a'), task('t2', 'b'), task('t3', 'c')],
  },
  'Claude Code',
  running,
);

describe('agents follow the candidates', () => {
  const own = { candidate: 'Claude Opus 5', kind: 'command' as const, command: './mine' };
  const plan = { ...sent, running: { ...running, agents: [sent.running.agents[0], own] } };

  it('suggests anew for a renamed candidate, and keeps what the user set', () => {
    const first = renameCandidate(plan, 'Claude Sonnet 5', 'Claude Haiku 5', 'Claude Code');
    expect(renameCandidate(first, 'Claude Opus 5', 'Ours', 'Claude Code').running.agents).toEqual([
      expect.objectContaining({ candidate: 'Claude Haiku 5', model: expect.stringContaining('haiku') }),
      { ...own, candidate: 'Ours' },
    ]);
  });

  it('has one for each, after one is removed and one is added', () => {
    const without = renameCandidate(plan, 'Claude Opus 5', '', null);
    expect(without.challengers).toEqual([]);
    const { agents } = withAgents({ ...without, challengers: ['GPT-5'] }, null).running;
    expect(agents.map(({ candidate }) => candidate)).toEqual(['Claude Sonnet 5', 'GPT-5']);
  });
});

it('a new draw keeps the commands, checks and prompts that are there', () => {
  const guesses = ['shop', 'till'].map((repository) => ({ repository, setup: 'npm ci', grading: 'jest' }));
  expect(withGuesses(running, guesses).commands).toEqual([commands, guesses[1]]);
  expect(withEarlierWork([task('t1', 'z'), task('t2', 'a')], [held('t1', 'a')])).toEqual([
    task('t1', 'z'),
    held('t2', 'a'),
  ]);
});

describe('taking in a check', () => {
  const failed = (reference) => ({
    details: task('', reference).details,
    finding: { reason: 'flaky' as const, figures: {} },
    log: '',
  });
  const result = { tasks: [held('t1', 'a'), held('t2', 'spare')], dropped: [failed('b'), failed('c')] };
  const after = (now, given = result) =>
    keepChecked(setPlan(newReport('2026-01-01'), now), sent, given).trial.plan;

  it('puts stand-ins in the place of failed tasks, and drops the rest', () => {
    expect(after(sent).tasks).toEqual([held('t1', 'a'), held('t2', 'spare')]);
  });

  it('keeps a prompt, a size and a drop that the user made meanwhile', () => {
    const now = withTask(
      { ...sent, attempts: 7, tasks: [task('t1', 'a'), task('t4', 'd')] },
      { ...task('t1', 'a').details, prompt: 'Mine' },
    );
    expect(after(now)).toMatchObject({
      attempts: 7,
      tasks: [task('t1', 'a', { prompt: 'Mine', check }), task('t4', 'd')],
    });
  });

  it('drops nothing for failing under a command that has since changed', () => {
    const now = { ...sent, running: { ...running, commands: [{ ...commands, grading: 'make check' }] } };
    expect(after(now).tasks).toEqual([held('t1', 'a'), task('t2', 'b'), task('t3', 'c')]);
  });

  it('drops nothing where no task held, since the commands are the likely cause', () => {
    expect(after(sent, { tasks: [], dropped: ['a', 'b', 'c'].map(failed) }).tasks).toEqual(sent.tasks);
  });

  it('leaves a plan that was locked meanwhile', () => {
    const report = lockTrial(newReport('2026-01-01'), sent, '2026-01-01T00:00:00Z');
    expect(keepChecked(report, sent, result)).toBe(report);
  });
});

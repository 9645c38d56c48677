import { type CandidateAgent, labelledCommands, type Running } from '../agents/run-config';
import type { PlanGap } from '../plan/findings';
import { candidatesOf, heldOut, type Plan, RACE } from '../plan/plan';
import { termsOf } from '../results/suite';
import { isChecked } from '../tasks/checked';
import { namesLacking } from '../tasks/names';
import { needsReview } from '../tasks/warnings';
import { holdsKey, holdsProviderKey } from './holds-key';

type Found = PlanGap | false;

function agentGaps(plan: Plan, { agents }: Running): Found[] {
  const where = (
    reason: 'noAgent' | 'noModel' | 'noAgentCommand',
    lacks: (agent: CandidateAgent | undefined) => boolean,
  ): Found => {
    const candidates = candidatesOf(plan).filter((name) =>
      lacks(agents.find(({ candidate }) => candidate === name)),
    );
    return candidates.length > 0 && { reason, figures: { candidates } };
  };
  return [
    where('noAgent', (agent) => !agent),
    where('noModel', (agent) => agent?.kind === 'preset' && !agent.model.trim()),
    where('noAgentCommand', (agent) => agent?.kind === 'command' && !agent.command.trim()),
  ];
}

function taskGaps(plan: Plan, running: Running): Found[] {
  const tasks = heldOut(plan).flatMap(({ id, details }) => (details ? { id, ...details } : []));
  const repositories = [...new Set(tasks.map(({ repository }) => repository))].filter(
    (name) => !running.commands.find(({ repository }) => repository === name)?.grading.trim(),
  );
  // The check writes a task's prompt, so only a checked task can be said to lack one.
  const checked = tasks.filter((task) => isChecked(task, running));
  const listed = (
    reason: 'noDetails' | 'unchecked' | 'noPrompt' | 'flaggedPrompts',
    some: { id: string }[],
  ): Found => some.length > 0 && { reason, figures: { tasks: some.map(({ id }) => id) } };
  return [
    repositories.length > 0 && { reason: 'noGradingIn', figures: { repositories } },
    listed(
      'noDetails',
      heldOut(plan).filter(({ details }) => !details),
    ),
    listed(
      'unchecked',
      tasks.filter((task) => !checked.includes(task)),
    ),
    listed(
      'noPrompt',
      checked.filter(({ prompt }) => !prompt?.trim()),
    ),
    listed('flaggedPrompts', checked.filter(needsReview)),
    ...checked.map(({ id, prompt = '', check, accepted }): Found => {
      const names = prompt.trim() && !accepted ? namesLacking(prompt, check?.newNames ?? []) : [];
      return names.length > 0 && { reason: 'namesNotInPrompt', figures: { task: id, names } };
    }),
  ];
}

/** A plan is saved, committed and sent, so no key may be in it. */
function keyGaps({ agents, commands, wrapper }: Running): Found[] {
  const where = (command: 'agent' | 'setup' | 'grading' | 'wrapper', of: string, text: string): Found =>
    holdsKey(text) && { reason: 'keyInCommand', figures: { command, of } };
  return [
    ...agents.map((agent) => agent.kind === 'command' && where('agent', agent.candidate, agent.command)),
    ...agents.map(
      ({ candidate, instructions }): Found =>
        holdsProviderKey(instructions?.text ?? '') && { reason: 'keyInInstructions', figures: { candidate } },
    ),
    ...commands.flatMap((own) =>
      labelledCommands(own).map(({ field, command }) =>
        where(field === 'setup' ? field : 'grading', own.repository, command),
      ),
    ),
    where('wrapper', '', wrapper),
  ];
}

/** The gaps that keep its tasks from being checked. */
export const BEFORE_A_CHECK: readonly PlanGap['reason'][] = ['noGradingIn', 'keyInCommand'];

/** What a plan lacks before it can be locked. */
export function gapsIn(plan: Plan): PlanGap[] {
  const { running } = plan;
  const names = candidatesOf(plan).map((name) => name.toLowerCase());
  const reasons = [
    !plan.baseline && 'noBaseline',
    plan.challengers.length === 0 && 'noChallenger',
    new Set(names).size < names.length && 'candidateTwice',
    heldOut(plan).length === 0 && 'noHeldOutTask',
    new Set(plan.tasks.map(({ id }) => id)).size < plan.tasks.length && 'taskIdTwice',
    plan.kept !== undefined && plan.kept.terms !== termsOf(plan) && 'keptOnOtherTerms',
    !!plan.race && plan.challengers.length > RACE.mostChallengers && 'tooManyChallengers',
    !!plan.race && (!running || plan.kind === 'overnight') && 'raceElsewhere',
    !running && !plan.harness && 'noHarness',
    !running && !plan.grading && 'noGrading',
  ] as const;
  return [
    ...reasons.map((reason): Found => reason && { reason, figures: {} }),
    ...(running ? [...agentGaps(plan, running), ...keyGaps(running), ...taskGaps(plan, running)] : []),
  ].filter((gap) => gap !== false);
}

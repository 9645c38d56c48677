import { formatCount, formatDay, listOf, plural, sentences, SIZE_BINS } from '../../core/base';
import { describeRange, type Intent, totalsOf } from '../../core/profile';
import { setDollars } from '../../core/words/race-figures';
import { wordedBy } from '../../core/words/wording';
import { AGENTS } from '../agents/presets';
import { type CandidateAgent, labelledCommands, type Running } from '../agents/run-config';
import type {
  PlanGapFigures,
  ProposalNoteFigures,
  ReachFigures,
  ReachShortfall,
  TaskKind,
} from '../plan/findings';
import { attemptsEach, candidatesOf, heldOut, type KeptRuns, type Plan, RACE, shortHash } from '../plan/plan';
import type { Trial } from '../plan/trial';
import type { Upkeep } from '../plan/upkeep';
import { marginWords, percentWords } from './results';

export const LOCK_LIMITS =
  'A lock is a hash and this computer’s clock. It convinces others only once you have committed the plan’s file or sent it to them.';

export function hypothesisOf({ hypothesis, baseline, challengers, margin, race }: Plan): string {
  const who = challengers.join(' or ') || 'The challenger';
  const how = race
    ? 'costs less a task, failures counted, than'
    : margin < 0
      ? `is ahead of, or under ${plural(-margin, 'point')} behind,`
      : margin > 0
        ? `is over ${plural(margin, 'point')} ahead of`
        : 'solves more of our tasks than';
  return hypothesis || `${who} ${how} ${baseline || 'the baseline'}.`;
}

function agentWords(agent: CandidateAgent | undefined): string {
  if (!agent) return 'none yet.';
  if (agent.kind === 'command') return agent.command ? `the command ${agent.command}` : 'a custom command.';
  const { preset, model, effort } = agent;
  return `${AGENTS[preset].name}, with ${model || 'no model yet'}${effort ? ` at ${effort} effort` : ''}.`;
}

export const instructionsLine = ({ candidate, instructions }: CandidateAgent): string[] =>
  instructions
    ? [
        `Instructions for ${candidate}: ${instructions.name || 'a file of its own'}, in place of the repository’s.`,
      ]
    : [];

/** A plan that an earlier release checked grades less. A shared copy does not say which kind it is. */
function gradeWords(plan: Plan): string {
  const checks = heldOut(plan).flatMap(({ details }) => details?.check ?? []);
  if (heldOut(plan).every(({ details }) => !details)) return 'is graded by the repository’s tests';
  return checks.some(({ suite }) => !suite)
    ? 'must pass the task’s own tests'
    : 'must pass the task’s tests without breaking the others';
}

/** A shared copy has no commands, and so no lines for them. */
function runningLines(plan: Plan, running: Running): string[] {
  const { agents, commands, timeLimit, wrapper, passEnv, allowHosts, allowPaths, openNetwork } = running;
  const limit = timeLimit % 60 === 0 ? plural(timeLimit / 60, 'minute') : plural(timeLimit, 'second');
  return [
    `Run by Carryover: each attempt has a fresh copy and ${limit}, and ${gradeWords(plan)}.`,
    ...candidatesOf(plan).map(
      (name) => `Agent for ${name}: ${agentWords(agents.find(({ candidate }) => candidate === name))}`,
    ),
    ...agents.flatMap(instructionsLine),
    ...commands.flatMap((own) =>
      labelledCommands(own)
        .filter(({ field, command }) => command !== '' || field === 'grading')
        .map(({ label, command }) => `${label} in ${own.repository}: ${command || 'not stated'}`),
    ),
    ...(wrapper ? [`Wrapper: ${wrapper}`] : []),
    ...(passEnv?.length ? [`Variables let through: ${passEnv.join(', ')}`] : []),
    ...(allowHosts?.length ? [`Hosts that agents may reach: ${allowHosts.join(', ')}`] : []),
    ...(allowPaths?.length ? [`Paths that may be read: ${allowPaths.join(', ')}`] : []),
    ...(openNetwork ? ['Grading has the network.'] : []),
  ];
}

export const keptRunsLine = ({ baseline }: Plan, { attempts, lock, lockedOn, judged }: KeptRuns): string =>
  `Kept: ${plural(attempts.length, 'attempt')} of ${baseline}, made under lock ${shortHash(lock)} of ${formatDay(lockedOn)}. These tasks have judged ${plural(judged.length, 'challenger')}: ${listOf(judged, 4)}.`;

function ruleLines(plan: Plan): string[] {
  const { race, challengers, baseline, tasks } = plan;
  const deciding = heldOut(plan).length;
  if (race) {
    return [
      `Rule: a race for the least cost a task, where a failed task costs ${setDollars(race.failureCost)}. An option stops once it cannot win.`,
      `Size: ${plural(deciding, 'task')}, and at most ${plural(attemptsEach(plan), 'attempt')} an option.`,
      ...(race.budget === null ? [] : [`Budget: ${setDollars(race.budget)}.`]),
    ];
  }
  return [
    `Rule: ${listOf(challengers, Infinity, 'or') || 'the challenger'} must show ${marginWords(plan.margin)} against ${baseline || 'the baseline'}.`,
    `Size: ${plural(deciding, 'held-out task')} and ${formatCount(tasks.length - deciding)} for tuning, with ${plural(plan.attempts, 'attempt')} each.`,
  ];
}

export function planLines(
  plan: Plan,
  { lock, earlierLocks }: Pick<Trial, 'lock' | 'earlierLocks'>,
): string[] {
  const earlier = earlierLocks.map(({ hash, at }) => `${shortHash(hash)} of ${formatDay(at.slice(0, 10))}`);
  if (earlier.length === 0 && lock?.replaces) earlier.push(shortHash(lock.replaces));
  return [
    `Hypothesis: ${hypothesisOf(plan)}`,
    ...ruleLines(plan),
    ...(plan.kept ? [keptRunsLine(plan, plan.kept)] : []),
    ...(lock
      ? [
          `Limits: at most ${percentWords(lock.limits.mostUngraded)} of attempts ungraded, and at least ${plural(lock.limits.fewestTrialTasks, 'task')}.`,
        ]
      : []),
    ...(plan.running
      ? runningLines(plan, plan.running)
      : [
          sentences(
            `Harness: ${plan.harness || 'not stated'}.`,
            plan.grading && `Graded by: ${plan.grading}`,
          ),
        ]),
    lock
      ? `Locked on ${formatDay(lock.at.slice(0, 10))} at ${lock.at.slice(11, 16)} UTC, as ${shortHash(lock.hash)}.`
      : 'Not locked.',
    ...(earlier.length > 0
      ? [`It replaces ${plural(earlier.length, 'earlier plan')}: ${listOf(earlier)}.`]
      : []),
  ];
}

const someTasks = (tasks: string[]) => (tasks.length > 3 ? plural(tasks.length, 'task') : listOf(tasks));

/** Words each gap as a thing to do. */
export const planGapWords = wordedBy<PlanGapFigures>({
  noBaseline: () => 'choose a baseline',
  noChallenger: () => 'choose a challenger',
  candidateTwice: () => 'name each candidate once',
  noHeldOutTask: () => 'add a held-out task',
  taskIdTwice: () => 'give each task an id of its own',
  keptOnOtherTerms: () => 'undo your change to what the kept runs were made with, or run the baseline again',
  tooManyChallengers: () => `keep to ${RACE.mostChallengers} challengers`,
  raceElsewhere: () => 'use the fixed rule, since a race needs Carryover to run many tasks',
  noHarness: () => 'name the harness',
  noGrading: () => 'give the grading command',
  noAgent: ({ candidates }) => `choose an agent for ${listOf(candidates)}`,
  noModel: ({ candidates }) => `give the model for ${listOf(candidates)}`,
  noAgentCommand: ({ candidates }) => `give the command that runs ${listOf(candidates)}`,
  noGradingIn: ({ repositories }) => `give the grading command for ${listOf(repositories)}`,
  noDetails: ({ tasks }) => `remove ${someTasks(tasks)} with no commit to start from`,
  unchecked: ({ tasks }) => `check ${someTasks(tasks)}`,
  noPrompt: ({ tasks }) => `write a prompt for ${someTasks(tasks)}`,
  flaggedPrompts: ({ tasks }) => `mend, accept or drop what is flagged in ${listOf(tasks, 3)}`,
  namesNotInPrompt: ({ task, names }) => `name ${listOf(names, 3)} in the prompt of ${task}`,
  keyInInstructions: ({ candidate }) => `take the key out of the instruction file of ${candidate}`,
  keyInCommand: ({ command, of }) =>
    `move the key in the ${command} command${of && ` of ${of}`} to an environment variable`,
});

function ofSize(intent: Intent): string {
  const range = describeRange(intent);
  return range ? ` of ${range}` : '';
}

/** The most common comes first. */
const kindsIn = (missed: TaskKind[]): string[] =>
  totalsOf(
    missed.map(({ language, bin }) => [`${language} changes of ${SIZE_BINS[bin]?.label ?? ''} lines`, 1]),
  ).map(([kind]) => kind);

const UPKEEP_WORDS: Record<Upkeep, [one: string, many?: string]> = {
  untitled: ['untitled change'],
  revert: ['revert'],
  merge: ['branch merge'],
  release: ['release'],
  dependencies: ['dependency update'],
  style: ['lint or formatting change'],
  refactor: ['refactor'],
  chore: ['chore'],
};

export const proposalWords = wordedBy<ProposalNoteFigures>({
  noChange: ({ intent, someOutOfRange, since }) =>
    `No change${ofSize(intent)}${since ? ` since ${formatDay(since)}` : ''} would make a task. ${since ? 'Go further back' : someOutOfRange ? 'Widen the sizes that you hand over' : 'Choose another repository'}, or add tasks of your own.`,
  tooFewChanges: ({ intent, changes, wanted, heldOut: drawn, tuning }) =>
    `Only ${plural(changes, 'change')}${ofSize(intent)} would make ${changes === 1 ? 'a task' : 'tasks'}, which gives ${drawn < wanted ? `${formatCount(drawn)} of ` : ''}the ${plural(wanted, 'held-out task')} wanted and ${tuning > 0 ? formatCount(tuning) : 'none'} for tuning. Add another repository, or tasks of your own.`,
  shortRace: ({ intent, changes, attempts }) =>
    `Only ${plural(changes, 'change')}${ofSize(intent)} would make ${changes === 1 ? 'a task' : 'tasks'}, so the race ends after at most ${attempts} attempts an option. Another repository would give it more to go on.`,
  poorMatch: ({ missed, heldOut: drawn }) =>
    `The tasks match your work only in part: the nearest kind stands in for ${formatCount(missed.length)} of the ${plural(drawn, 'held-out task')}, for lack of tested ${listOf(kindsIn(missed), 2)}.`,
  noProfile: () =>
    'No profile gives the languages and sizes of your work, so the tasks follow those of the changes that touch tests.',
  upkeepLeftOut: ({ kinds }) =>
    `Left out as no task, judging by the title: ${listOf(kinds.map(([kind, count]) => plural(count, ...UPKEEP_WORDS[kind])))}.`,
  reachedBack: ({ to }) => `The last year holds too few tasks, so the draw reaches back to ${to}.`,
});

const sizeWords = (tasks: number, attempts: number) =>
  `${plural(tasks, 'held-out task')} of ${plural(attempts, 'attempt')}`;

const shortfallWords = ({ board, gap, tasks, over }: ReachShortfall) =>
  `On ${board} the two are ${gap.toFixed(1)} points apart, and a true gap of that size would take ${over ? 'over' : 'about'} ${tasks} tasks.`;

export const reachWords = wordedBy<ReachFigures>({
  overnight: () =>
    'One task shows how steady a candidate is on that task. It confirms no advantage, and is exploratory.',
  tooFewTasks: ({ tasks, attempts, fewestTasks }) =>
    `${sizeWords(tasks, attempts)} can settle nothing: a verdict needs ${fewestTasks} tasks.`,
  outOfReach: ({ tasks, attempts }) =>
    `${sizeWords(tasks, attempts)} could confirm no advantage that is possible. Add tasks, or ask for a smaller lead.`,
  noRoom: ({ candidate, room, points }) =>
    `${candidate} leaves a newcomer only ${plural(Math.round(room), 'point')} to gain on these tasks, and they confirm a lead of about ${Math.round(points)}. A win is unlikely: use more or harder tasks, or a margin below zero for a cheaper model.`,
  confirms: ({ tasks, attempts, points, shortfall }) =>
    sentences(
      `${sizeWords(tasks, attempts)} can confirm a true advantage of about ${plural(Math.round(points), 'point')}.`,
      'A smaller one will often come out inconclusive.',
      shortfall && shortfallWords(shortfall),
    ),
});

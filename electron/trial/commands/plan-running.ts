// From flags to the part of a plan that says how Carryover runs it.
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { InputError, listOf } from '../../../app/core/base';
import { readInstructions } from '../../../app/trial/agents/own-instructions';
import { AGENT_PRESETS, AGENTS } from '../../../app/trial/agents/presets';
import {
  type CandidateAgent,
  NEW_RUNNING,
  type OwnInstructions,
  type RepositoryCommands,
} from '../../../app/trial/agents/run-config';
import { candidatesOf, type Plan } from '../../../app/trial/plan/plan';
import { readFileBytes } from '../../host/files';
import type { RepoFlags } from '../../terminal/work';
import { unknownChoiceIn } from '../agents/models';
import { guessCommands } from '../tasks/guess';

export interface CommandFlags extends RepoFlags {
  setup?: string;
  grading?: string;
  suite?: string;
  typecheck?: string;
}

export interface RunningFlags extends CommandFlags {
  agent?: string[];
  agentCommand?: string[];
  instructions?: string[];
  timeLimit?: number;
  wrapper?: string;
  passEnv?: string[];
  allowHost?: string[];
  allowPath?: string[];
  openNetwork?: boolean;
}

const MOST_SECONDS = 86_400;
const FORMS = {
  '--agent': 'NAME=PRESET:MODEL[:EFFORT]',
  '--agent-command': 'NAME=COMMAND',
  '--instructions': 'NAME=FILE',
};
const either = (choices: readonly string[]) => listOf([...choices], Infinity, 'or');

/** Splits NAME=VALUE, where a name may itself hold an equals sign. */
function namedIn(flag: keyof typeof FORMS, text: string, candidates: string[]) {
  // Only the name is quoted: a command may hold a key.
  const refuse = (problem: string, remedy: string) =>
    new InputError({ file: `${flag} "${text.replace(/=[^]*/, '=…')}"`, problem, remedy });
  const form = `Write it as ${FORMS[flag]}.`;
  if (!text.includes('=')) throw refuse('It names no candidate.', form);
  const [candidate] = candidates
    .filter((name) => text.startsWith(`${name}=`))
    .sort((a, b) => b.length - a.length);
  if (candidate === undefined)
    throw refuse('No candidate has that name.', 'Use a name given with --baseline or --challenger.');
  const how = text.slice(candidate.length + 1).trim();
  if (how === '') throw refuse('Nothing follows the name.', form);
  return { candidate, how, refuse, form };
}

function agentOf(flag: '--agent' | '--agent-command', text: string, candidates: string[]): CandidateAgent {
  const { candidate, how, refuse, form } = namedIn(flag, text, candidates);
  if (flag === '--agent-command') return { candidate, kind: 'command', command: how };

  const [name, ...rest] = how.split(':');
  const preset = AGENT_PRESETS.find((each) => each === name);
  if (!preset)
    throw refuse(
      `"${name ?? ''}" is no preset.`,
      `Use ${either(AGENT_PRESETS)}; or --agent-command for another agent.`,
    );
  // A model's own name may hold a colon, as in qwen3:30b.
  const effort = rest.length > 1 && /^[a-z]*$/i.test(rest.at(-1) ?? '') ? rest.pop() : '';
  const { efforts } = AGENTS[preset];
  if (effort && efforts.length === 0)
    throw refuse(`${AGENTS[preset].name} has no setting for effort.`, `Leave out ":${effort}".`);
  if (effort && !efforts.includes(effort)) {
    throw refuse(
      `"${effort}" is no effort of ${preset}.`,
      `Use ${either(efforts)}. If it is part of the model’s name, put a colon after it.`,
    );
  }
  const model = rest.join(':');
  if (model === '') throw refuse('It names no model.', form);
  return {
    candidate,
    kind: 'preset',
    preset,
    model,
    effort: (effort === '' ? undefined : effort) ?? AGENTS[preset].defaultEffort ?? null,
  };
}

function agentsOf(plan: Plan, { agent = [], agentCommand = [] }: RunningFlags): CandidateAgent[] {
  const candidates = candidatesOf(plan);
  const agents = [
    ...agent.map((text) => agentOf('--agent', text, candidates)),
    ...agentCommand.map((text) => agentOf('--agent-command', text, candidates)),
  ];
  return [...new Set(candidates)].flatMap((name) => {
    const own = agents.filter(({ candidate }) => candidate === name);
    if (own.length < 2) return own;
    throw new InputError({
      file: '--agent',
      problem: `"${name}" is given more than one agent.`,
      remedy: 'Give it one. To compare two agents, make each a candidate.',
    });
  });
}

async function withInstructions(plan: Plan, agents: CandidateAgent[], { instructions = [] }: RunningFlags) {
  const own = new Map<string, OwnInstructions>();
  for (const text of instructions) {
    const { candidate, how: path, refuse } = namedIn('--instructions', text, candidatesOf(plan));
    if (own.has(candidate))
      throw refuse('That candidate is given more than one file.', 'Join them into one.');
    if (!agents.some((agent) => agent.candidate === candidate))
      throw refuse(
        'That candidate has no agent to read them.',
        'Give it one with --agent or --agent-command.',
      );
    // A shell leaves a tilde as it is after the equals sign.
    const name = path.replace(/^~(?=\/)/, () => homedir());
    own.set(candidate, await readInstructions({ name, bytes: await readFileBytes(name) }));
  }
  return agents.map((agent) =>
    own.has(agent.candidate) ? { ...agent, instructions: own.get(agent.candidate) } : agent,
  );
}

/** For each repository: what the flags give, else what the draft has, else a guess. */
export async function commandsOf(
  flags: CommandFlags,
  drafted: RepositoryCommands[] = [],
): Promise<RepositoryCommands[]> {
  const guesses: RepositoryCommands[] = [];
  for (const dir of new Set(flags.repo)) guesses.push(await guessCommands(dir, { branch: flags.branch }));
  const guessFor = (name: string) => guesses.find(({ repository }) => repository === name);
  return [...drafted, ...guesses]
    .filter((own, at, all) => all.findIndex(({ repository }) => repository === own.repository) === at)
    .map((own) => {
      const grading = flags.grading ?? own.grading;
      // A guessed suite starts the tests as the guessed grading did, which the user has found wrong.
      const isStale = grading !== own.grading && own.suite === guessFor(own.repository)?.suite;
      const suite = flags.suite?.trim() ?? (isStale ? '' : own.suite);
      const typecheck = flags.typecheck?.trim() ?? own.typecheck;
      return {
        repository: own.repository,
        setup: flags.setup?.trim() ?? own.setup,
        grading,
        ...(suite && { suite }),
        ...(typecheck && { typecheck }),
      };
    });
}

const FOR_RUNNING = [
  'agent',
  'agentCommand',
  'instructions',
  'setup',
  'suite',
  'typecheck',
  'timeLimit',
  'wrapper',
  'passEnv',
  'allowHost',
  'allowPath',
  'openNetwork',
] as const;

/** With none of the flags for running it, a plan is one for another harness. */
export const asksToRun = (flags: RunningFlags): boolean =>
  FOR_RUNNING.some((name) => flags[name] !== undefined);

export async function withRunning(plan: Plan, flags: RunningFlags): Promise<Plan> {
  if (!plan.race && !asksToRun(flags)) return plan;
  const { timeLimit = NEW_RUNNING.timeLimit, wrapper = '' } = flags;
  const { passEnv, allowHost, allowPath, openNetwork } = flags;
  const opened = {
    ...(passEnv && { passEnv }),
    ...(allowHost && { allowHosts: allowHost }),
    ...(allowPath && { allowPaths: allowPath.map((path) => (path.startsWith('~/') ? path : resolve(path))) }),
    ...(openNetwork && { openNetwork }),
  };
  if (timeLimit > MOST_SECONDS)
    throw new InputError({
      file: '--time-limit',
      problem: 'It is over a day.',
      remedy: 'Give it in seconds, such as 1800.',
    });
  const agents = await withInstructions(plan, agentsOf(plan, flags), flags);
  const unknown = await unknownChoiceIn({ agents, wrapper }, new AbortController().signal);
  if (unknown) throw new InputError({ ...unknown, file: `--agent "${unknown.candidate}=…"` });
  return { ...plan, running: { agents, commands: await commandsOf(flags), timeLimit, wrapper, ...opened } };
}

/** A draft that names a harness and no agent is run by that harness. Its commands served only to check its tasks. */
export function asLocked(draft: Plan): Plan {
  const { running, ...plan } = draft;
  if (!running || plan.race || running.agents.length > 0 || plan.harness === '') return draft;
  return {
    ...plan,
    grading: [...new Set(running.commands.map(({ grading }) => grading))].join('\n') || plan.grading,
  };
}

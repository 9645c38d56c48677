import type { Agent, Launch } from './agent';
import { AGENTS } from './presets';
import type { CandidateAgent } from './run-config';

interface Invocation {
  /** Text for the shell, or a program with its arguments. The prompt goes to standard input. */
  command: string | [program: string, ...args: string[]];
  env: Record<string, string>;
}

export function invocationOf(agent: CandidateAgent, attempt: Omit<Launch, 'model' | 'effort'>): Invocation {
  if (agent.kind === 'command') return { command: agent.command, env: {} };
  const { program, args, env } = AGENTS[agent.preset];
  const launch = { ...attempt, model: agent.model, effort: agent.effort };
  return { command: [program, ...args(launch)], env: env?.(launch) ?? {} };
}

export function accessOf({ access, providerOf }: Agent, launch: Launch): Agent['access'] {
  const { hosts = [], variables = [], writable = [] } = providerOf?.(launch) ?? {};
  return {
    ...access,
    hosts: [...access.hosts, ...hosts],
    variables: [...access.variables, ...variables],
    writable: [...access.writable, ...writable],
  };
}

const quoted = (word: string) => (/^[\w=,./:@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The command as it would be typed in a shell. */
export function commandLineOf(agent: CandidateAgent, sealed = true): string {
  const { command, env } = invocationOf(agent, { sealed, folder: 'TEMP' });
  if (typeof command === 'string') return command;
  const settings = Object.entries(env).map(([name, value]) => `${name}=${quoted(value)}`);
  return [...settings, ...command.map(quoted)].join(' ');
}

import type { AgentPreset, CandidateAgent } from './run-config';

export const PROGRAMS: Record<AgentPreset, string> = {
  'claude-code': 'claude',
  codex: 'codex',
  opencode: 'opencode',
};

/** What each agent takes, least first. No model has them all. */
export const EFFORTS: Record<AgentPreset, string[]> = {
  'claude-code': ['low', 'medium', 'high', 'xhigh', 'max'],
  codex: ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max', 'ultra'],
  opencode: ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'],
};

interface Preset {
  /** Edits and commands need no approval. The web tools are off, since the fix may be public. */
  flags: string[];
  effort: (effort: string) => string;
  env: Record<string, string>;
}

const PRESETS: Record<AgentPreset, Preset> = {
  'claude-code': {
    flags: [
      '--print',
      '--output-format=stream-json',
      '--verbose',
      '--no-session-persistence',
      '--permission-mode=acceptEdits',
      '--allowedTools=Bash',
      '--disallowedTools=WebFetch,WebSearch',
      '--settings={"sandbox":{"enabled":true},"autoMemoryEnabled":false}',
    ],
    effort: (effort) => `--effort=${effort}`,
    env: {},
  },
  codex: {
    flags: [
      'exec',
      '--json',
      '--ephemeral',
      '--sandbox=workspace-write',
      '--config=approval_policy=never',
      '--config=web_search=disabled',
    ],
    effort: (effort) => `--config=model_reasoning_effort=${effort}`,
    env: {},
  },
  opencode: {
    // Only its log tells of retries. A title saves the request that would make one up.
    flags: ['run', '--format=json', '--print-logs', '--log-level=ERROR', '--title=Carryover'],
    effort: (effort) => `--variant=${effort}`,
    // A question that nobody answers would end the attempt. After a denial, it carries on.
    env: { OPENCODE_PERMISSION: '{"external_directory":"deny","webfetch":"deny","websearch":"deny"}' },
  },
};

interface Invocation {
  /** Text for the shell, or a program with its arguments. The prompt goes to standard input. */
  command: string | [program: string, ...args: string[]];
  env: Record<string, string>;
}

export function invocationOf(agent: CandidateAgent): Invocation {
  if (agent.kind === 'command') return { command: agent.command, env: {} };
  const { flags, effort, env } = PRESETS[agent.preset];
  // Joined by "=", a value with a leading dash is never taken for a flag.
  const chosen = [`--model=${agent.model}`, ...(agent.effort ? [effort(agent.effort)] : [])];
  return { command: [PROGRAMS[agent.preset], ...flags, ...chosen], env };
}

const quoted = (word: string) => (/^[\w=,./:@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The command as it would be typed in a shell. */
export function commandLineOf(agent: CandidateAgent): string {
  const { command, env } = invocationOf(agent);
  if (typeof command === 'string') return command;
  const settings = Object.entries(env).map(([name, value]) => `${name}=${quoted(value)}`);
  return [...settings, ...command.map(quoted)].join(' ');
}

import { z } from 'zod';
import type { Agent, Launch, UserSetUp } from './agent';
import { read } from './claude-code-output';
import type { KnownModel } from './known-models';
import { baseHostsIn, eventIn, pick, Settings } from './reading';

/** Subagents and small chores would otherwise go to other models. */
const lockedVariables = ({ model, effort }: Launch): Record<string, string> => ({
  CLAUDE_CODE_NO_MODEL_FALLBACK: '1',
  CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP: '1',
  CLAUDE_CODE_DISABLE_FAST_MODE: '1',
  CLAUDE_CODE_EFFORT_LEVEL: effort ?? 'auto',
  ...(model && {
    CLAUDE_CODE_SUBAGENT_MODEL: model,
    CLAUDE_CODE_SUBAGENT_MODEL_FORCE: '1',
    ANTHROPIC_SMALL_FAST_MODEL: model,
  }),
  // These would change how much the model thinks, or what is sent.
  ...Object.fromEntries(
    [
      'CLAUDE_CODE_SUBAGENT_EFFORT',
      'MAX_THINKING_TOKENS',
      'CLAUDE_CODE_DISABLE_THINKING',
      'CLAUDE_CODE_EXTRA_BODY',
    ].map((name) => [name, '']),
  ),
});

const LOGIN_SETTINGS = /^(?:apiKeyHelper|aws(?:AuthRefresh|CredentialExport)|gcpAuthRefresh|forceLogin\w+)$/;
const LOGIN_VARIABLES =
  /^(?:ANTHROPIC_(?!.*MODEL(?!_OPTION))|CLAUDE_CODE_(?:USE_|SKIP_\w+_AUTH|OAUTH_|CLIENT_|API_KEY_)|AWS_|GOOGLE_|VERTEX_|CLOUD_ML_|NODE_EXTRA_CA_CERTS)/;

/** The part of the user's settings that says who they are and where their provider is. */
function loginOf({ home, variables, settingsAt }: UserSetUp) {
  const settings = settingsAt(`${variables.CLAUDE_CONFIG_DIR ?? `${home}/.claude`}/settings.json`);
  return { ...pick(settings, LOGIN_SETTINGS), env: pick(Settings.parse(settings.env), LOGIN_VARIABLES) };
}

const EFFORT_FILE = 'effort';

/** The variables are repeated here, where they also beat those in the repository's settings. */
function settingsOf(launch: Launch): string {
  const login = launch.user && loginOf(launch.user);
  // Only a hook is told which effort was applied.
  const noteEffort = [
    { hooks: [{ type: 'command', command: 'echo "$CLAUDE_EFFORT" > "$CARRYOVER_EFFORT_FILE"' }] },
  ];
  return JSON.stringify({
    ...login,
    env: {
      ...login?.env,
      ...lockedVariables(launch),
      ...(login && { CARRYOVER_EFFORT_FILE: `${launch.folder}/${EFFORT_FILE}` }),
    },
    ...(login && { hooks: { PreToolUse: noteEffort, Stop: noteEffort } }),
    sandbox: { enabled: !launch.sealed },
    autoMemoryEnabled: false,
  });
}

const commonArgs = (launch: Launch) => [
  '--print',
  '--output-format=stream-json',
  '--verbose',
  '--no-session-persistence',
  '--setting-sources=project',
  '--strict-mcp-config',
  // A key must not stand on a command line, where every user of the machine can read it.
  `--settings=${launch.user ? `${launch.folder}/settings.json` : settingsOf(launch)}`,
  ...(launch.model ? [`--model=${launch.model}`] : []),
];

const Offered = z.object({
  value: z.string(),
  resolvedModel: z.string(),
  description: z.string(),
  supportedEffortLevels: z.array(z.string()).default([]),
});
const Initialized = z.object({ response: z.object({ response: z.object({ models: z.array(Offered) }) }) });

const readModels = (stdout: string): KnownModel[] =>
  stdout
    .split('\n')
    .flatMap((line) => eventIn(line, Initialized)?.response.response.models ?? [])
    // It lists any id that it is asked about, and describes one that it does not know in these words.
    .filter(({ description }) => description !== 'Custom model')
    .map(({ value, resolvedModel: id, supportedEffortLevels: efforts }) => ({
      id,
      efforts,
      ...(value !== id && { alias: value }),
    }));

export const claudeCode: Agent = {
  name: 'Claude Code',
  namePattern: /claude[-_ ]?code/i,
  program: 'claude',
  instructionFiles: ['CLAUDE.md'],
  args: (launch) => [
    ...commonArgs(launch),
    '--include-partial-messages',
    '--permission-mode=acceptEdits',
    '--allowedTools=Bash',
    '--disallowedTools=WebFetch,WebSearch',
    ...(launch.effort ? [`--effort=${launch.effort}`] : []),
    ...(launch.budget ? [`--max-budget-usd=${launch.budget}`] : []),
  ],
  files: (launch) => ({ 'settings.json': settingsOf(launch) }),
  // Of the partial messages, only the one with a reply's tokens is wanted.
  noise: /^\{"type":"stream_event","event":\{"type":"(?!message_delta).*\n/gm,
  outputFile: EFFORT_FILE,
  modelList: {
    args: (launch) => [...commonArgs(launch), '--input-format=stream-json'],
    input: '{"type":"control_request","request_id":"models","request":{"subtype":"initialize"}}\n',
    read: readModels,
    isPartial: true,
    remedy:
      'For a newer model, update Claude Code. For a gateway’s, name it in ANTHROPIC_CUSTOM_MODEL_OPTION.',
  },
  providerOf: ({ user }) => ({ hosts: user ? baseHostsIn(loginOf(user)) : [], variables: [] }),
  access: {
    hosts: ['api.anthropic.com', 'platform.claude.com', 'console.anthropic.com', 'claude.ai'],
    variables: ['ANTHROPIC_*', 'CLAUDE_CODE_*', 'CLAUDE_CONFIG_DIR'],
    writable: ['~/.claude', '~/.claude.json'],
    hidden: [
      ...['projects', 'history.jsonl', 'file-history', 'paste-cache', 'plans', 'todos', 'tasks', 'debug'],
      ...[
        'backups',
        'agent-memory',
        'CLAUDE.md',
        'rules',
        'agents',
        'commands',
        'skills',
        'plugins',
        'hooks',
      ],
    ].map((name) => `~/.claude/${name}`),
  },
  efforts: ['low', 'medium', 'high', 'xhigh', 'max'],
  families: ['claude'],
  read,
};

import { z } from 'zod';
import type { Agent, Launch } from './agent';
import { type AgentOutput, Amount, eventIn, totalOf } from './reading';

const USAGE_FILE = 'usage.json';

/** Its input includes the cache. */
const Tokens = z
  .object({ inputTokens: Amount, cacheReadTokens: Amount, cacheWriteTokens: Amount, outputTokens: Amount })
  .transform((tokens) => ({
    input: Math.max(0, tokens.inputTokens - tokens.cacheReadTokens - tokens.cacheWriteTokens),
    cacheRead: tokens.cacheReadTokens,
    cacheWrite: tokens.cacheWriteTokens,
    output: tokens.outputTokens,
  }));

const UsageFile = z.object({ modelMetrics: z.record(z.string(), z.object({ usage: Tokens })) });

const Event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('result'), exitCode: z.number() }),
  z.object({
    type: z.literal('assistant.message'),
    data: z.object({ model: z.string().optional(), content: z.string().catch('') }),
  }),
  z.object({
    type: z.literal('model.call_failure'),
    data: z.object({ statusCode: z.number().nullish(), errorMessage: z.string().catch('') }),
  }),
  z.object({
    type: z.literal('session.error'),
    data: z.object({
      statusCode: z.number().nullish(),
      errorType: z.string().catch(''),
      message: z.string(),
    }),
  }),
]);

/** It gives a refusal as if the model had said this, and exits with success. */
const REFUSAL = /^The model returned no content because the response was blocked/;

function read(lines: string[], _isCut: boolean, usageFile = ''): AgentOutput {
  const output: AgentOutput = { answered: false, finished: false };
  const metrics = eventIn(usageFile, UsageFile)?.modelMetrics ?? {};
  const models = new Set(Object.keys(metrics));
  for (const line of lines) {
    const event = eventIn(line, Event);
    if (event?.type === 'assistant.message') {
      const { model, content } = event.data;
      if (model) models.add(model);
      Object.assign(output, { answered: true, refused: REFUSAL.test(content), lastError: undefined });
    } else if (event?.type === 'model.call_failure') {
      output.lastError = { status: event.data.statusCode, text: event.data.errorMessage };
    } else if (event?.type === 'session.error') {
      const { statusCode, errorType, message } = event.data;
      output.lastError = { status: statusCode, text: `${errorType}: ${message}` };
    } else if (event) output.finished = event.exitCode === 0 && output.answered;
  }
  return { ...output, models: [...models], usage: totalOf(Object.values(metrics).map(({ usage }) => usage)) };
}

const Account = z.object({ host: z.string(), login: z.string() });
const Token = z.union([z.string(), z.object({ token: z.string() }).transform(({ token }) => token)]);
const StoredTokens = z.record(z.string(), Token).catch({});
const Login = z.object({ lastLoggedInUser: Account, copilotTokens: StoredTokens, authTokens: StoredTokens });

const loginOf = ({ user }: Launch) =>
  Login.safeParse(user?.settingsAt(`${user.variables.COPILOT_HOME ?? `${user.home}/.copilot`}/config.json`))
    .data;

/**
 * Without a keychain, its token is in the file that it rewrites at every start, so a link would become a copy.
 * The token goes by variable instead, one that the user's own COPILOT_GITHUB_TOKEN still beats.
 */
function tokenFor(launch: Launch): Record<string, string> {
  const stored = loginOf(launch);
  if (!stored) return {};
  const { host, login } = stored.lastLoggedInUser;
  const token = { ...stored.copilotTokens, ...stored.authTokens }[`${host}:${login}`];
  return token ? { GH_TOKEN: token, COPILOT_GH_HOST: host.replace('https://', '') } : {};
}

/** Left alone, several of them run on a smaller model. */
const SUBAGENTS = ['explore', 'task', 'general-purpose', 'code-review', 'research', 'security-review'];

function files(launch: Launch) {
  // The account's name is what finds its token in the keychain.
  const account = loginOf(launch)?.lastLoggedInUser;
  const inherit = { model: 'inherit', effortLevel: 'inherit' };
  return {
    'config.json': JSON.stringify(account ? { lastLoggedInUser: account, loggedInUsers: [account] } : {}),
    'settings.json': JSON.stringify({
      subagents: { agents: Object.fromEntries(SUBAGENTS.map((name) => [name, inherit])) },
    }),
  };
}

const EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'];

/** Its help on the setting "model" is the only list that it gives without a session. */
function modelsIn(help: string) {
  const list = /^\s*`model`:.*((?:\s+- ".+")+)/m.exec(help)?.[1] ?? '';
  return [...list.matchAll(/"(.+)"/g)].map(([, id = '']) => ({ id, efforts: EFFORTS }));
}

export const copilotCli: Agent = {
  name: 'Copilot CLI',
  namePattern: /copilot/i,
  program: 'copilot',
  instructionFiles: ['AGENTS.md'],
  args: ({ model, effort, sealed, folder }) => [
    ...['--output-format=json', '--allow-all-tools', '--no-ask-user', '--no-auto-update'],
    ...['--disable-builtin-mcps', '--disable-client-telemetry', '--no-remote-export'],
    '--excluded-tools=web_fetch,web_search,fetch_copilot_cli_documentation,session_store_sql',
    '--secret-env-vars=GH_TOKEN,COPILOT_GITHUB_TOKEN',
    // Its own checks would refuse a command that names a loopback address or a path outside the copy.
    ...(sealed ? ['--allow-all-paths', '--allow-all-urls', '--deny-url=api.github.com'] : []),
    `--usage-output-file=${folder}/${USAGE_FILE}`,
    `--model=${model}`,
    ...(effort ? [`--reasoning-effort=${effort}`] : []),
  ],
  env: (launch) => ({
    // A new home holds none of the user's instructions, plugins, hooks, servers or sessions.
    ...(launch.user && { COPILOT_HOME: launch.folder }),
    ...tokenFor(launch),
    // The user's own values would send another model under this one's name, or add their instructions.
    COPILOT_PROVIDER_MODEL_ID: launch.model,
    COPILOT_PROVIDER_WIRE_MODEL: launch.model,
    COPILOT_CUSTOM_INSTRUCTIONS_DIRS: '',
  }),
  files,
  outputFile: USAGE_FILE,
  noise:
    /^\{"type":"(?:session\.background_tasks_changed|assistant\.\w+_delta|tool\.(?:execution_partial_result|shell_output))".*\n/gm,
  modelList: {
    // A provider of the user's own may have any model, so nothing is listed for it.
    args: ({ user }) => (user?.variables.COPILOT_PROVIDER_BASE_URL ? ['--version'] : ['help', 'config']),
    read: modelsIn,
    remedy: 'For a newer model, update Copilot CLI.',
  },
  access: {
    hosts: ['*.githubcopilot.com', 'api.github.com'],
    variables: [
      'COPILOT_GITHUB_TOKEN',
      'COPILOT_GH_HOST',
      'GH_HOST',
      'COPILOT_OFFLINE',
      'COPILOT_PROVIDER_*',
    ],
    writable: [],
    // Where it has unpacked itself, which it would otherwise do for every attempt.
    readable: ['~/.cache/copilot/pkg', '~/Library/Caches/copilot/pkg'],
    hidden: [],
  },
  efforts: EFFORTS,
  families: 'any',
  // It writes "claude-opus-4.8" for Anthropic's "claude-opus-4-8".
  modelId: ({ family, id }) => (family === 'claude' ? id.replace(/(?<=\d)-(?=\d)/, '.') : id),
  unpricedWarning:
    'Copilot CLI gives no cost. With a budget and no price list that has its model, the run stops after its first attempt and asks for one.',
  read,
};

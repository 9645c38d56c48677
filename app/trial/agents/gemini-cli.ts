import { z } from 'zod';
import type { Agent, Launch, UserSetUp } from './agent';
import { type AgentOutput, Amount, eventIn, totalOf } from './reading';

/** Its `output_tokens` leaves out the thinking, and its `input_tokens` includes the cache. */
const Tokens = z
  .object({ total_tokens: Amount, input_tokens: Amount, cached: Amount })
  .transform(({ total_tokens, input_tokens, cached }) => ({
    input: Math.max(0, input_tokens - cached),
    cacheRead: cached,
    cacheWrite: 0,
    output: Math.max(0, total_tokens - input_tokens),
  }));

const Result = z.object({
  type: z.literal('result'),
  status: z.string(),
  error: z.object({ type: z.string(), message: z.string() }).optional(),
  stats: z
    .object({ models: z.record(z.string(), Tokens) })
    .optional()
    .catch(undefined),
});

const Event = z.discriminatedUnion('type', [
  Result,
  z.object({ type: z.literal('message'), role: z.literal('assistant') }),
  z.object({ type: z.literal('tool_use') }),
  z.object({ type: z.literal('error'), severity: z.literal('error'), message: z.string() }),
]);

/** Only its log shows a retried request, or the status of a failed one. */
const LOGGED = /^(?:Attempt \d+ failed|Error when talking to Gemini API)/;
const REFUSAL = /^The model response was blocked/;

function statusIn(logged: string): number | null {
  // Once it gives up, the name of the error is all that is left of a 429.
  if (/(?:Retryable|Terminal)QuotaError/.test(logged)) return 429;
  return Number(/(?:with status |"code": ?)([45]\d\d)\b/.exec(logged)?.[1]) || null;
}

function spendOf({ stats }: z.infer<typeof Result>): Pick<AgentOutput, 'models' | 'usage'> {
  // It also lists a model that it asked for in vain.
  const used = Object.entries(stats?.models ?? {}).filter(([, usage]) => Object.values(usage).some(Boolean));
  return { models: used.map(([model]) => model), usage: totalOf(used.map(([, usage]) => usage)) };
}

function read(lines: string[]): AgentOutput {
  const output: AgentOutput = { answered: false, finished: false };
  for (const line of lines) {
    const event = eventIn(line, Event);
    if (LOGGED.test(line)) output.lastError = { status: statusIn(line), text: line };
    else if (event?.type === 'error')
      Object.assign(output, { lastError: { text: event.message }, refused: REFUSAL.test(event.message) });
    else if (event?.type === 'result') {
      const spend = spendOf(event);
      Object.assign(output, spend, { finished: event.status === 'success' });
      // A blocked answer shows only in the tokens.
      if (spend.models?.length) output.answered = true;
      // Stopped at the time limit, it calls that the error, which would hide what it was waiting for.
      if (event.error && event.error.type !== 'FatalCancellationError')
        output.lastError = { status: output.lastError?.status, text: event.error.message };
    } else if (event) Object.assign(output, { answered: true, refused: false, lastError: undefined });
  }
  return output;
}

/** All that is kept of the user's settings: how they sign in, and how often a request is tried. */
const UserSettings = z.object({
  security: z.object({ auth: z.unknown().optional() }).optional(),
  general: z.object({ maxAttempts: z.number().optional() }).optional(),
});

const SUBAGENTS = ['codebase_investigator', 'cli_help', 'generalist'];
const FALLBACK_CHAINS = ['preview', 'default', 'lite'];

const homeOf = ({ home, variables }: UserSetUp) => `${variables.GEMINI_CLI_HOME ?? home}/.gemini`;

function settingsFor({ model, user }: Launch) {
  const { security, general } = UserSettings.catch({}).parse(
    user?.settingsAt(`${homeOf(user)}/settings.json`),
  );
  const alone = [{ model, isLastResort: true, actions: {}, stateTransitions: {} }];
  return {
    security,
    general: { ...general, enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
    tools: { exclude: ['google_web_search', 'web_fetch'] },
    // Without it, the ids and chains below are ignored.
    experimental: { dynamicModelConfiguration: true },
    modelConfigs: {
      modelIdResolutions: { [model]: { default: model, contexts: [] } },
      modelChains: Object.fromEntries(FALLBACK_CHAINS.map((chain) => [chain, alone])),
      // Summaries, loop checks and subagents would each go to a model of its own choice.
      customOverrides: ['core', ...SUBAGENTS].map((overrideScope) => ({
        match: { overrideScope },
        modelConfig: { model },
      })),
    },
    agents: { overrides: Object.fromEntries(SUBAGENTS.map((name) => [name, { modelConfig: { model } }])) },
  };
}

const LOGIN = ['oauth_creds.json', 'google_accounts.json', 'gemini-credentials.json', '.env'];

const Listed = z.object({ models: z.array(z.object({ id: z.string() })) });

/** "auto" is its router. A "-customtools" id is the same model, tuned to call tools. */
const modelsIn = (stdout: string) =>
  (eventIn(`{"models":${stdout}}`, Listed)?.models ?? [])
    .filter(({ id }) => !id.startsWith('auto'))
    .flatMap(({ id }) => [...new Set([id.replace(/-customtools$/, ''), id])])
    .map((id) => ({ id, efforts: [] }));

export const geminiCli: Agent = {
  name: 'Gemini CLI',
  // Boards run Gemini in Antigravity, Google's other agent, for which this one is the nearest.
  namePattern: /gemini[-_ ]?cli|antigravity/i,
  program: 'gemini',
  // A repository's settings may point it at the second.
  instructionFiles: ['GEMINI.md', 'AGENTS.md'],
  args: ({ model }) => [
    '--output-format=stream-json',
    '--approval-mode=yolo',
    '--skip-trust',
    `--model=${model}`,
  ],
  // A new home holds none of the user's instructions, extensions, hooks or servers: only links to their login.
  env: ({ user, folder }) => ({
    ...(user && { GEMINI_CLI_HOME: folder }),
    // It would otherwise start twice, the first time only to raise its memory limit.
    GEMINI_CLI_NO_RELAUNCH: 'true',
    // --skip-trust comes too late for it to read the .env that may hold the user's key.
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    // Beside a key, the user's .env may name a system prompt or a container of their own.
    GEMINI_SYSTEM_MD: 'false',
    GEMINI_SANDBOX: 'false',
  }),
  files: (launch) => ({ '.gemini/settings.json': JSON.stringify(settingsFor(launch)) }),
  links: ({ user }) =>
    Object.fromEntries(user ? LOGIN.map((name) => [`.gemini/${name}`, `${homeOf(user)}/${name}`]) : []),
  modelList: {
    args: () => ['--list-models', '--output-format=json'],
    read: modelsIn,
    remedy: 'For a newer model, update Gemini CLI.',
  },
  access: {
    hosts: ['generativelanguage', 'cloudcode-pa', 'aiplatform', 'oauth2'].map(
      (name) => `${name}.googleapis.com`,
    ),
    variables: [
      ...['GEMINI_API_KEY*', 'GEMINI_CLI_CUSTOM_HEADERS', 'GOOGLE_API_KEY', 'GOOGLE_GENAI_*'],
      ...[
        'GOOGLE_GEMINI_BASE_URL',
        'GOOGLE_VERTEX_BASE_URL',
        'GOOGLE_CLOUD_PROJECT*',
        'GOOGLE_CLOUD_LOCATION',
      ],
    ],
    writable: [],
    readable: LOGIN.map((name) => `~/.gemini/${name}`),
    hidden: [],
  },
  efforts: [],
  families: ['gemini'],
  unpricedWarning:
    'Gemini CLI gives no cost. With a budget and no price list that has its model, the run stops after its first attempt and asks for one.',
  read,
};

import { stringify } from 'smol-toml';
import { z } from 'zod';
import type { Agent, Launch, Preflight, UserSetUp } from './agent';
import { type AgentOutput, Amount, baseHostsIn, eventIn, pick, Settings } from './reading';

const Tokens = z
  .object({
    input_tokens: Amount,
    cached_input_tokens: Amount,
    cache_write_input_tokens: Amount.default(0),
    output_tokens: Amount,
  })
  .transform((tokens) => ({
    input: Math.max(0, tokens.input_tokens - tokens.cached_input_tokens - tokens.cache_write_input_tokens),
    cacheRead: tokens.cached_input_tokens,
    cacheWrite: tokens.cache_write_input_tokens,
    output: tokens.output_tokens,
  }));

const Event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('turn.completed'), usage: Tokens.optional().catch(undefined) }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
  z.object({ type: z.literal('error'), message: z.string() }),
  z.object({
    type: z.literal(['item.started', 'item.completed']),
    item: z.object({ type: z.string(), aggregated_output: z.string().catch('') }),
  }),
]);

function errorIn(text: string) {
  const status = /\bstatus:? (\d{3})\b/.exec(text)?.[1];
  return { status: status ? Number(status) : null, text };
}

const Limit = z.object({ used_percent: z.number(), resets_at: z.number() }).nullish().catch(null);

const Recorded = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('turn_context'),
    payload: z.object({ model: z.string(), effort: z.string().nullish() }),
  }),
  z.object({
    type: z.literal('event_msg'),
    payload: z.object({
      type: z.literal('token_count'),
      info: z.object({ total_token_usage: Tokens }).nullish(),
      rate_limits: z.object({ primary: Limit, secondary: Limit }).nullish(),
    }),
  }),
]);

/** Only its session file names the model and effort, and has the tokens of a turn that never completed. */
function readSession(session: string): Partial<AgentOutput> {
  const found: Partial<AgentOutput> = {};
  for (const event of session.split('\n').flatMap((line) => eventIn(line, Recorded) ?? [])) {
    if (event.type === 'turn_context') {
      found.models = [...new Set([...(found.models ?? []), event.payload.model])];
      found.effort = event.payload.effort ?? undefined;
      continue;
    }
    const { info, rate_limits: limits } = event.payload;
    found.usage = info?.total_token_usage ?? found.usage;
    const resets = [limits?.primary, limits?.secondary].flatMap((limit) =>
      limit && limit.used_percent >= 100 ? limit.resets_at * 1000 : [],
    );
    found.resetsAt = resets.length > 0 ? Math.max(...resets) : undefined;
  }
  return found;
}

function read(lines: string[], _isCut: boolean, session = ''): AgentOutput {
  const printed: string[] = [];
  const output: AgentOutput = { answered: false, finished: false, printed, ...readSession(session) };
  for (const line of lines) {
    const event = eventIn(line, Event);
    if (!event) continue;
    if (event.type === 'turn.completed')
      return { ...output, answered: true, finished: true, lastError: undefined, usage: event.usage };
    if (event.type === 'turn.failed') output.lastError = errorIn(event.error.message);
    else if (event.type === 'error') output.lastError = errorIn(event.message);
    // A command may end while the model is out of reach, so its end is no answer.
    else if (event.type === 'item.completed' && event.item.type === 'command_execution')
      printed.push(event.item.aggregated_output);
    // An item of type "error" is a mere warning.
    else if (event.item.type !== 'error') Object.assign(output, { answered: true, lastError: undefined });
  }
  return output;
}

const BAD_USAGE = 2;

/** Codex leaves a command that its sandbox refused out of its transcript, so the sandbox is tried first. */
const preflight: Preflight = {
  args: ['sandbox', '--', 'true'],
  problem({ exitCode, log }) {
    // An older Codex lacks this command, which says nothing about its sandbox.
    if (exitCode === 0 || exitCode === BAD_USAGE) return null;
    const error = log.trim().split('\n').at(-1)?.trim() || 'no reason given';
    return `Codex’s sandbox cannot start here (${error}), so its every attempt would fail.`;
  },
  remedy: 'Start the run again once “codex sandbox -- true” works. On Linux it needs user namespaces.',
};

const LOGIN_SETTINGS =
  /^(?:model_providers?|model_catalog_json|(?:openai|chatgpt)_base_url|forced_\w+|cli_auth_credentials_store)$/;

const homeOf = ({ home, variables }: UserSetUp) => variables.CODEX_HOME ?? `${home}/.codex`;
const loginOf = (user: UserSetUp) => pick(user.settingsAt(`${homeOf(user)}/config.toml`), LOGIN_SETTINGS);

/**
 * Codex always reads the AGENTS.md in its home, so it gets a new home, with a link to the user's login. A login in
 * the system's keyring is filed under the home's path, and so needs the user's own home.
 */
const hasNewHome = (launch: Launch): launch is Launch & { user: UserSetUp } =>
  launch.user !== undefined && (loginOf(launch.user).cli_auth_credentials_store ?? 'file') === 'file';

function providerOf(launch: Launch) {
  const { user } = launch;
  const { model_provider: name, model_providers: all, ...rest } = user ? loginOf(user) : {};
  const provider = Settings.parse(Settings.parse(all)[String(name)]);
  const variables = [provider.env_key, ...Object.values(Settings.parse(provider.env_http_headers))];
  return {
    hosts: baseHostsIn([provider, rest]),
    writable: hasNewHome(launch) ? [] : ['~/.codex'],
    variables: variables.filter((each) => typeof each === 'string'),
  };
}

const Listed = z.object({
  models: z.array(
    z.object({ slug: z.string(), supported_reasoning_levels: z.array(z.object({ effort: z.string() })) }),
  ),
});

/** Its own default is "low" for most models, which no board reports. */
const DEFAULT_EFFORT = 'medium';

export const codex: Agent = {
  name: 'Codex',
  namePattern: /codex/i,
  program: 'codex',
  instructionFiles: ['AGENTS.md'],
  args: (launch) => [
    'exec',
    '--json',
    ...(hasNewHome(launch) ? [] : ['--ephemeral']),
    `--sandbox=${launch.sealed ? 'danger-full-access' : 'workspace-write'}`,
    '--config=approval_policy=never',
    '--config=web_search=disabled',
    '--config=service_tier=default',
    // Subagents may be other models, and their tokens are not reported.
    '--config=agents.enabled=false',
    '--config=features.multi_agent=false',
    // These come with the user's account.
    '--config=features.apps=false',
    '--config=features.plugins=false',
    `--model=${launch.model}`,
    `--config=model_reasoning_effort=${launch.effort ?? DEFAULT_EFFORT}`,
  ],
  env: (launch): Record<string, string> =>
    hasNewHome(launch) ? { CODEX_HOME: `${launch.folder}/codex` } : {},
  files: (launch): Record<string, string> =>
    hasNewHome(launch) ? { 'codex/config.toml': stringify(loginOf(launch.user)) } : {},
  links: (launch): Record<string, string> =>
    hasNewHome(launch) ? { 'codex/auth.json': `${homeOf(launch.user)}/auth.json` } : {},
  outputFile: 'codex/sessions',
  modelList: {
    args: () => ['debug', 'models'],
    read: (stdout) =>
      (eventIn(stdout, Listed)?.models ?? []).map(({ slug, supported_reasoning_levels: levels }) => ({
        id: slug,
        efforts: levels.map(({ effort }) => effort),
      })),
    remedy: 'For a newer model, update Codex. For another provider’s, list it in Codex’s model_catalog_json.',
  },
  providerOf,
  access: {
    hosts: ['api.openai.com', 'auth.openai.com', 'chatgpt.com'],
    variables: ['OPENAI_*', 'CODEX_*'],
    // The rest of its home holds databases of past sessions, under names that change.
    writable: ['~/.codex/auth.json'],
    hidden: [
      ...[
        'sessions',
        'archived_sessions',
        'history.jsonl',
        'log',
        'memories',
        'worktrees',
        'shell_snapshots',
      ],
      ...['AGENTS.md', 'AGENTS.override.md', 'skills', 'prompts', 'rules'],
    ]
      .map((name) => `~/.codex/${name}`)
      .concat('~/.agents'),
  },
  efforts: ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max', 'ultra', 'persistent'],
  defaultEffort: DEFAULT_EFFORT,
  families: ['gpt'],
  preflight,
  unpricedWarning:
    'Codex gives no cost. With a budget and no price list that has its model, the run stops after its first attempt and asks for one.',
  read,
};

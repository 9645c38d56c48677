import { z } from 'zod';
import type { Agent, Launch, UserSetUp } from './agent';
import type { KnownModel } from './known-models';
import { type AgentOutput, Amount, baseHostsIn, eventIn, pick, Settings, totalOf } from './reading';

const Step = z.object({
  reason: z.string(),
  cost: Amount,
  tokens: z
    .object({
      input: Amount,
      output: Amount,
      reasoning: Amount,
      cache: z.object({ read: Amount, write: Amount }),
    })
    .transform(({ input, output, reasoning, cache }) => ({
      input,
      cacheRead: cache.read,
      cacheWrite: cache.write,
      output: output + reasoning,
    })),
});

const Failure = z.object({
  name: z.string(),
  data: z.object({ message: z.string().default(''), statusCode: z.number().optional() }).optional(),
});

const Event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('step_start') }),
  z.object({ type: z.literal('step_finish'), part: Step }),
  z.object({ type: z.literal('error'), error: Failure }),
]);

/** Its log is the only place that shows a retried request or an unknown model. */
const LOGGED = /^timestamp=\S+ level=ERROR .*?(?:"stream error".* small=false .*|ProviderModelNotFoundError)/;

const REQUESTED = /^timestamp=\S+ level=INFO .* message=stream providerID=(\S+) modelID=(\S+)/;

function read(lines: string[], isCut: boolean): AgentOutput {
  const output: AgentOutput = { answered: false, finished: false };
  const steps: z.infer<typeof Step>[] = [];
  const models = new Set<string>();
  for (const line of lines) {
    const event = eventIn(line, Event);
    const logged = LOGGED.exec(line)?.[0];
    const requested = REQUESTED.exec(line);
    if (requested) models.add(requested.slice(1).join('/'));
    else if (logged) output.lastError = { text: logged };
    else if (event?.type === 'step_start') Object.assign(output, { answered: true, lastError: undefined });
    else if (event?.type === 'step_finish') steps.push(event.part);
    else if (event?.type === 'error') {
      const { name, data } = event.error;
      const text = [name, data?.message, data?.statusCode ? '' : output.lastError?.text].join(' ');
      output.lastError = { status: data?.statusCode, text };
    }
  }
  const last = steps.at(-1);
  output.finished = last !== undefined && last.reason !== 'tool-calls' && !output.lastError;
  output.refused = last?.reason === 'content-filter';
  output.models = [...models];
  // A cut log lacks some steps, so a sum would be too low.
  if (isCut) return output;
  const cost = steps.reduce((sum, step) => sum + step.cost, 0);
  return { ...output, cost, usage: totalOf(steps.map(({ tokens }) => tokens)) };
}

/** OpenCode's name for the provider of a family. */
const PROVIDERS = new Map([
  ['claude', 'anthropic'],
  ['gpt', 'openai'],
  ['gemini', 'google'],
  ['grok', 'xai'],
  ['deepseek', 'deepseek'],
  ['kimi', 'moonshotai'],
  ['glm', 'zai'],
  ['qwen', 'alibaba'],
  ['minimax', 'minimax'],
  ['mistral', 'mistral'],
  ['devstral', 'mistral'],
]);

/** By provider: its hosts, and the variables that hold its key. */
const REACHED: Partial<Record<string, [hosts: string[], variables: string[]]>> = {
  anthropic: [['api.anthropic.com'], ['ANTHROPIC_*']],
  openai: [['api.openai.com', 'auth.openai.com', 'chatgpt.com'], ['OPENAI_*']],
  google: [['generativelanguage.googleapis.com'], ['GEMINI_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY']],
  xai: [['api.x.ai'], ['XAI_API_KEY']],
  deepseek: [['api.deepseek.com'], ['DEEPSEEK_API_KEY']],
  moonshotai: [['api.moonshot.ai'], ['MOONSHOT_API_KEY']],
  zai: [['api.z.ai'], ['ZHIPU_API_KEY']],
  alibaba: [['dashscope-intl.aliyuncs.com'], ['DASHSCOPE_API_KEY']],
  minimax: [['api.minimax.io'], ['MINIMAX_API_KEY']],
  mistral: [['api.mistral.ai'], ['MISTRAL_API_KEY']],
  openrouter: [['openrouter.ai'], ['OPENROUTER_API_KEY']],
  opencode: [['opencode.ai'], []],
};

const isTable = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);

function merged(under: unknown, over: unknown): unknown {
  if (!isTable(under) || !isTable(over)) return over;
  const table = Settings.parse(under);
  for (const [name, value] of Object.entries(Settings.parse(over))) table[name] = merged(table[name], value);
  return table;
}

/** The part of the user's settings that says where their providers are, from each place that OpenCode reads. */
function providersOf({ home, variables, settingsAt }: UserSetUp): string {
  const own = `${variables.XDG_CONFIG_HOME ?? `${home}/.config`}/opencode`;
  const filesIn = (folder?: string) =>
    folder ? [`${folder}/opencode.json`, `${folder}/opencode.jsonc`] : [];
  const paths = [
    `${own}/config.json`,
    ...filesIn(own),
    variables.OPENCODE_CONFIG ?? [],
    ...filesIn(variables.OPENCODE_CONFIG_DIR),
  ];
  const inline = eventIn(variables.OPENCODE_CONFIG_CONTENT?.trim() ?? '', Settings) ?? {};
  const all = [...paths.flat().map(settingsAt), inline].map((settings) => pick(settings, /^provider$/));
  // A key's file may be named relative to the settings.
  return JSON.stringify(all.reduce(merged, {})).replace(/\{file:(?![/~])/g, () => `{file:${own}/`);
}

function providerOf({ model, user }: Launch) {
  const [name = ''] = model.split('/');
  const [hosts = [], variables = []] = REACHED[name] ?? [];
  const own = Settings.parse(user && eventIn(providersOf(user), Settings)?.provider)[name] ?? {};
  const named = JSON.stringify(own).match(/(?<=\{env:)\w+/g) ?? [];
  return { hosts: [...hosts, ...baseHostsIn(own)], variables: [...variables, ...named] };
}

function variablesOf({ model, folder, user }: Launch): Record<string, string> {
  return {
    // An unanswered permission prompt would end the attempt, whereas it carries on after a denial.
    // Subagents are off, since their steps are not printed and their tokens would be missed.
    OPENCODE_PERMISSION: '{"external_directory":"deny","webfetch":"deny","websearch":"deny","task":"deny"}',
    ...(user && {
      XDG_CONFIG_HOME: `${folder}/config`,
      OPENCODE_CONFIG: '',
      OPENCODE_CONFIG_DIR: `${folder}/config/opencode`,
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        snapshot: false,
        share: 'disabled',
        ...(model && { small_model: model }),
      }),
      OPENCODE_DB: `${folder}/opencode.db`,
      // This hides ~/.claude and ~/.agents. OPENCODE_DISABLE_CLAUDE_CODE would also drop the repository's CLAUDE.md.
      OPENCODE_TEST_HOME: folder,
    }),
  };
}

const Listed = z.object({ id: z.string(), providerID: z.string(), variants: Settings });

/** Each model is a line with its id, and then indented JSON. */
const readModels = (stdout: string): KnownModel[] =>
  (stdout.match(/^\{$[^]*?^\}$/gm) ?? [])
    .flatMap((text) => eventIn(text, Listed) ?? [])
    .map(({ id, providerID, variants }) => ({ id: `${providerID}/${id}`, efforts: Object.keys(variants) }));

export const openCode: Agent = {
  name: 'OpenCode',
  namePattern: /open[-_ ]?code/i,
  program: 'opencode',
  instructionFiles: ['AGENTS.md'],
  // Only its log shows retries and models. Giving a title saves the request that would generate one.
  args: ({ model, effort }) => [
    ...['run', '--format=json', '--print-logs', '--log-level=INFO', '--title=Carryover'],
    `--model=${model}`,
    ...(effort ? [`--variant=${effort}`] : []),
  ],
  env: variablesOf,
  files: ({ user }): Record<string, string> =>
    user
      ? {
          'config/opencode/opencode.json': providersOf(user),
          // Without these it would download its plugin library into every new folder, though there is no plugin.
          'config/opencode/node_modules/.keep': '',
          'config/opencode/package-lock.json':
            '{"packages":{"":{"dependencies":{"@opencode-ai/plugin":"*"}}}}',
        }
      : {},
  noise: /^timestamp=\S+ level=INFO (?!.* message=stream ).*\n/gm,
  modelList: {
    args: () => ['models', '--verbose'],
    read: readModels,
    remedy: 'OpenCode lists only the providers that it is logged in to.',
  },
  providerOf,
  access: {
    hosts: ['models.dev'],
    variables: ['OPENCODE_*'],
    writable: ['~/.local/share/opencode', '~/.local/state/opencode', '~/.cache/opencode'],
    hidden: [
      ...[
        'opencode.db',
        'opencode.db-wal',
        'storage',
        'snapshot',
        'tool-output',
        'worktree',
        'repos',
        'log',
      ].map((name) => `~/.local/share/opencode/${name}`),
      '~/.local/state/opencode/prompt-history.jsonl',
    ],
  },
  efforts: ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'],
  families: 'any',
  modelId: ({ family, id, provider = PROVIDERS.get(family) }) => (provider ? `${provider}/${id}` : id),
  read,
};

import { z } from 'zod';
import type { Agent } from './agent';
import { type AgentOutput, Amount, eventIn, totalOf } from './reading';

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
  z.object({ type: z.literal('tool_use'), part: z.object({ tool: z.literal('task') }) }),
  z.object({ type: z.literal('error'), error: Failure }),
]);

/** Its log is the only place that shows a retried request or an unknown model. */
const LOGGED = /^timestamp=\S+ level=ERROR .*?(?:"stream error".* small=false .*|ProviderModelNotFoundError)/;

function read(lines: string[], isCut: boolean): AgentOutput {
  const output: AgentOutput = { answered: false, finished: false };
  const steps: z.infer<typeof Step>[] = [];
  let hasSubagent = false;
  for (const line of lines) {
    const event = eventIn(line, Event);
    const logged = LOGGED.exec(line)?.[0];
    if (logged) output.lastError = { text: logged };
    else if (event?.type === 'step_start') Object.assign(output, { answered: true, lastError: undefined });
    else if (event?.type === 'step_finish') steps.push(event.part);
    else if (event?.type === 'tool_use') hasSubagent = true;
    else if (event?.type === 'error') {
      const { name, data } = event.error;
      const text = [name, data?.message, data?.statusCode ? '' : output.lastError?.text].join(' ');
      output.lastError = { status: data?.statusCode, text };
    }
  }
  const last = steps.at(-1);
  output.finished = last !== undefined && last.reason !== 'tool-calls' && !output.lastError;
  // A subagent's steps are not printed, and a cut log lacks some, so a sum would be too low.
  if (hasSubagent || isCut) return output;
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

export const openCode: Agent = {
  name: 'OpenCode',
  namePattern: /open[-_ ]?code/i,
  program: 'opencode',
  // Only its log shows retries. Giving a title saves the request that would generate one.
  args: ({ model, effort }) => [
    ...['run', '--format=json', '--print-logs', '--log-level=ERROR', '--title=Carryover'],
    `--model=${model}`,
    ...(effort ? [`--variant=${effort}`] : []),
  ],
  // An unanswered permission prompt would end the attempt, whereas it carries on after a denial.
  env: () => ({ OPENCODE_PERMISSION: '{"external_directory":"deny","webfetch":"deny","websearch":"deny"}' }),
  access: {
    hosts: [
      ...[
        'opencode.ai',
        'models.dev',
        'openrouter.ai',
        'api.anthropic.com',
        'api.openai.com',
        'auth.openai.com',
      ],
      ...[
        'chatgpt.com',
        'generativelanguage.googleapis.com',
        'api.x.ai',
        'api.deepseek.com',
        'api.moonshot.ai',
      ],
      ...['api.z.ai', 'dashscope-intl.aliyuncs.com', 'api.minimax.io', 'api.mistral.ai'],
    ],
    variables: [
      ...['OPENCODE_*', 'OPENROUTER_API_KEY', 'ANTHROPIC_*', 'OPENAI_*', 'GEMINI_API_KEY', 'XAI_API_KEY'],
      ...['GOOGLE_GENERATIVE_AI_API_KEY', 'DEEPSEEK_API_KEY', 'MOONSHOT_API_KEY', 'ZHIPU_API_KEY'],
      ...['DASHSCOPE_API_KEY', 'MINIMAX_API_KEY', 'MISTRAL_API_KEY'],
    ],
    writable: [
      '~/.local/share/opencode',
      '~/.local/state/opencode',
      '~/.cache/opencode',
      '~/.config/opencode',
    ],
    hidden: ['storage', 'snapshot', 'tool-output', 'worktree', 'log'].map(
      (name) => `~/.local/share/opencode/${name}`,
    ),
  },
  efforts: ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'],
  families: 'any',
  modelId: ({ family, id, provider = PROVIDERS.get(family) }) => (provider ? `${provider}/${id}` : id),
  read,
};

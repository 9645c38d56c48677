import { z } from 'zod';
import type { Agent } from './agent';
import { type AgentOutput, Amount, eventIn, totalOf } from './reading';

const ModelUsage = z.object({
  inputTokens: Amount,
  cacheReadInputTokens: Amount,
  cacheCreationInputTokens: Amount,
  outputTokens: Amount,
  costBasis: z.string().optional(),
});

const Result = z.object({
  type: z.literal('result'),
  // The subtype says "success" even after a 401.
  is_error: z.boolean(),
  api_error_status: z.number().nullish(),
  result: z.string().default(''),
  total_cost_usd: Amount.optional().catch(undefined),
  // Unlike `usage`, this counts the work of subagents.
  modelUsage: z.record(z.string(), ModelUsage).catch({}),
});

const Event = z.discriminatedUnion('type', [
  Result,
  z.object({ type: z.literal('assistant'), error: z.string().nullish() }),
  z.object({
    type: z.literal('system'),
    subtype: z.literal('api_retry'),
    error_status: z.number().nullish(),
  }),
]);

const ToolMessage = z.object({
  message: z.object({
    content: z.array(
      z.object({
        id: z.string().optional(),
        name: z.string().optional(),
        tool_use_id: z.string().optional(),
        content: z.string().catch(''),
      }),
    ),
  }),
});

function printedIn(lines: string[]): string[] {
  const parts = lines.flatMap((line) => eventIn(line, ToolMessage)?.message.content ?? []);
  const calls = new Set(parts.filter(({ name }) => name === 'Bash').map(({ id }) => id));
  return parts.filter(({ tool_use_id }) => calls.has(tool_use_id)).map(({ content }) => content);
}

function spendOf({
  modelUsage,
  total_cost_usd,
}: z.infer<typeof Result>): Pick<AgentOutput, 'cost' | 'usage'> {
  const models = Object.values(modelUsage);
  const usages = models.map((model) => ({
    input: model.inputTokens,
    cacheRead: model.cacheReadInputTokens,
    cacheWrite: model.cacheCreationInputTokens,
    output: model.outputTokens,
  }));
  // It makes up a price for a model that it does not know.
  const isPriced = models.every(({ costBasis }) => costBasis !== 'unknown');
  return { cost: isPriced ? total_cost_usd : undefined, usage: totalOf(usages) };
}

function read(lines: string[]): AgentOutput {
  const output: AgentOutput = { answered: false, finished: false, printed: printedIn(lines) };
  for (const line of lines) {
    const event = eventIn(line, Event);
    if (event?.type === 'system') {
      output.lastError = { status: event.error_status, text: event.error_status ? '' : 'connection failed' };
    } else if (event?.type === 'assistant' && !event.error) {
      Object.assign(output, { answered: true, finished: false, lastError: undefined });
    } else if (event?.type === 'result') {
      Object.assign(output, spendOf(event));
      output.finished = !event.is_error;
      output.lastError = event.is_error ? { status: event.api_error_status, text: event.result } : undefined;
    }
  }
  return output;
}

export const claudeCode: Agent = {
  name: 'Claude Code',
  namePattern: /claude[-_ ]?code/i,
  program: 'claude',
  args: ({ model, effort, sealed }) => [
    '--print',
    '--output-format=stream-json',
    '--verbose',
    '--no-session-persistence',
    '--permission-mode=acceptEdits',
    '--allowedTools=Bash',
    '--disallowedTools=WebFetch,WebSearch',
    `--settings=${JSON.stringify({ sandbox: { enabled: !sealed }, autoMemoryEnabled: false })}`,
    `--model=${model}`,
    ...(effort ? [`--effort=${effort}`] : []),
  ],
  access: {
    hosts: ['api.anthropic.com', 'platform.claude.com', 'console.anthropic.com', 'claude.ai'],
    variables: ['ANTHROPIC_*', 'CLAUDE_CODE_*', 'CLAUDE_CONFIG_DIR'],
    writable: ['~/.claude', '~/.claude.json'],
    hidden: [
      ...['projects', 'history.jsonl', 'file-history', 'paste-cache', 'plans', 'todos', 'tasks', 'debug'],
      ...['backups', 'CLAUDE.md', 'rules', 'agents', 'commands', 'skills', 'plugins', 'hooks'],
    ].map((name) => `~/.claude/${name}`),
  },
  efforts: ['low', 'medium', 'high', 'xhigh', 'max'],
  families: ['claude'],
  read,
};

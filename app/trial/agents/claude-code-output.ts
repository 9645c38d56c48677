import { z } from 'zod';
import { type AgentOutput, Amount, eventIn, totalOf, type Usage } from './reading';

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
  stop_reason: z.string().nullish(),
  total_cost_usd: Amount.optional().catch(undefined),
  // Unlike `usage`, this counts the work of subagents.
  modelUsage: z.record(z.string(), ModelUsage).catch({}),
});

const Tokens = z.object({
  input_tokens: Amount.nullish(),
  cache_read_input_tokens: Amount.nullish(),
  cache_creation_input_tokens: Amount.nullish(),
  output_tokens: Amount.nullish(),
});

/** A reply, or a part of one. Only the `message_delta` that ends it has the true count of its output. */
const Reply = z.union([
  z
    .object({
      type: z.literal('assistant'),
      message: z.object({ id: z.string(), model: z.string(), usage: Tokens }),
    })
    .transform(({ message }) => message),
  z
    .object({
      api_message_id: z.string(),
      event: z.object({ type: z.literal('message_delta'), usage: Tokens }),
    })
    .transform(({ api_message_id, event }) => ({ id: api_message_id, model: undefined, usage: event.usage })),
]);

/** The name that it gives to its own error messages. */
const NO_MODEL = '<synthetic>';

/** What the replies show, for a run that was ended before its result. */
function repliesIn(lines: string[]): { models: string[]; usage: Usage } {
  const models = new Set<string>();
  const usages = new Map<string, Usage>();
  for (const { id, model, usage } of lines.flatMap((line) => eventIn(line, Reply) ?? [])) {
    if (model && model !== NO_MODEL) models.add(model);
    const most = (kind: keyof Usage, count?: number | null) =>
      Math.max(usages.get(id)?.[kind] ?? 0, count ?? 0);
    usages.set(id, {
      input: most('input', usage.input_tokens),
      cacheRead: most('cacheRead', usage.cache_read_input_tokens),
      cacheWrite: most('cacheWrite', usage.cache_creation_input_tokens),
      output: most('output', usage.output_tokens),
    });
  }
  return { models: [...models], usage: totalOf([...usages.values()]) };
}

const Event = z.discriminatedUnion('type', [
  Result,
  z.object({
    type: z.literal('rate_limit_event'),
    rate_limit_info: z.object({ status: z.string(), resetsAt: z.number().optional() }),
  }),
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

export function read(lines: string[], isCut: boolean, effort?: string): AgentOutput {
  const { models, usage } = repliesIn(lines);
  const output: AgentOutput = {
    answered: false,
    finished: false,
    printed: printedIn(lines),
    models,
    effort: /^[a-z]+$/m.exec(effort ?? '')?.[0],
    usage: isCut ? undefined : usage,
  };
  for (const line of lines) {
    const event = eventIn(line, Event);
    if (event?.type === 'system') {
      output.lastError = { status: event.error_status, text: event.error_status ? '' : 'connection failed' };
    } else if (event?.type === 'rate_limit_event') {
      const { status, resetsAt } = event.rate_limit_info;
      output.resetsAt = status === 'rejected' && resetsAt ? resetsAt * 1000 : undefined;
    } else if (event?.type === 'assistant' && !event.error) {
      Object.assign(output, { answered: true, finished: false, lastError: undefined });
    } else if (event?.type === 'result') {
      Object.assign(output, spendOf(event));
      output.models = [...new Set([...models, ...Object.keys(event.modelUsage)])];
      output.refused = event.stop_reason === 'refusal';
      output.finished = !event.is_error;
      output.lastError = event.is_error ? { status: event.api_error_status, text: event.result } : undefined;
    }
  }
  return output;
}

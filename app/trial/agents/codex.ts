import { z } from 'zod';
import type { Agent, Preflight } from './agent';
import { type AgentOutput, Amount, eventIn } from './reading';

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

function read(lines: string[]): AgentOutput {
  const printed: string[] = [];
  const output: AgentOutput = { answered: false, finished: false, printed };
  for (const line of lines) {
    const event = eventIn(line, Event);
    if (!event) continue;
    if (event.type === 'turn.completed')
      return { answered: true, finished: true, printed, usage: event.usage };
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

export const codex: Agent = {
  name: 'Codex',
  namePattern: /codex/i,
  program: 'codex',
  args: ({ model, effort, sealed }) => [
    'exec',
    '--json',
    '--ephemeral',
    `--sandbox=${sealed ? 'danger-full-access' : 'workspace-write'}`,
    '--config=approval_policy=never',
    '--config=web_search=disabled',
    `--model=${model}`,
    ...(effort ? [`--config=model_reasoning_effort=${effort}`] : []),
  ],
  access: {
    hosts: ['api.openai.com', 'auth.openai.com', 'chatgpt.com'],
    variables: ['OPENAI_*', 'CODEX_*'],
    writable: ['~/.codex'],
    hidden: [
      ...['sessions', 'archived_sessions', 'history.jsonl', 'log', 'memories', 'worktrees'],
      ...['AGENTS.md', 'AGENTS.override.md', 'skills', 'prompts', 'rules'],
    ]
      .map((name) => `~/.codex/${name}`)
      .concat('~/.agents'),
  },
  efforts: ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max', 'ultra'],
  families: ['gpt'],
  preflight,
  unpricedWarning:
    'Codex gives no cost. With a budget and no price list that has its model, the run stops after its first attempt and asks for one.',
  read,
};

// A model's server on loopback that follows a script. It speaks Anthropic's, OpenAI's and Gemini's APIs.
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { GEMINI_SETTINGS, geminiError, geminiEvents, geminiModelIn } from './gemini-api';

/**
 * Call the agent's shell tool or another, end the turn with a text or a refusal, fail with an HTTP status, or never
 * answer. `model` is the one that claims to have answered.
 */
type Reply =
  | { shell: string; model?: string }
  | { tool: string; input: object }
  | { text: string; model?: string }
  | { refuse: true }
  | { status: number; message?: string; code?: string; headers?: object }
  | { hang: true };

/** `turn` counts the tool calls answered so far; `body` is the request as the agent sent it. */
export type Script = (request) => Reply;

export const MADE_UP_KEY = 'sk-made-up-4f9c2b7e1d8a6035';

/** What every reply claims to have used. The Responses API reports no cache writes. */
export const TOKENS = { input: 1000, cacheRead: 300, cacheWrite: 20, output: 50 };

const ERROR_TYPES = { 400: 'invalid_request_error', 401: 'authentication_error', 429: 'rate_limit_error' };

function messagesEvents(reply, body, id: string) {
  const name = reply.tool ?? body.tools?.find((tool) => /^bash$/i.test(tool.name))?.name;
  const input = JSON.stringify(reply.input ?? { command: reply.shell, description: 'Do the task' });
  const [block, delta, stop] =
    (reply.shell ?? reply.tool)
      ? [
          { type: 'tool_use', id: `toolu_${id}`, name, input: {} },
          { type: 'input_json_delta', partial_json: input },
          'tool_use',
        ]
      : [
          { type: 'text', text: '' },
          { type: 'text_delta', text: reply.text ?? 'No.' },
          reply.refuse ? 'refusal' : 'end_turn',
        ];
  const usage = {
    input_tokens: TOKENS.input,
    cache_read_input_tokens: TOKENS.cacheRead,
    cache_creation_input_tokens: TOKENS.cacheWrite,
    output_tokens: 1,
  };
  const message = {
    id: `msg_${id}`,
    type: 'message',
    role: 'assistant',
    model: reply.model ?? body.model,
    content: [],
    usage,
  };
  return [
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: stop }, usage: { output_tokens: TOKENS.output } },
    { type: 'message_stop' },
  ];
}

function responsesEvents(reply, _body, id: string) {
  if (reply.refuse) {
    const error = { code: 'invalid_prompt', message: 'Invalid prompt: it may go against our usage policy.' };
    return [{ type: 'response.failed', response: { id: `resp_${id}`, error } }];
  }
  const item = reply.shell
    ? {
        type: 'function_call',
        id: `fc_${id}`,
        call_id: `call_${id}`,
        name: 'exec_command',
        arguments: JSON.stringify({ cmd: reply.shell }),
      }
    : {
        type: 'message',
        id: `msg_${id}`,
        role: 'assistant',
        content: [{ type: 'output_text', text: reply.text }],
      };
  const usage = {
    input_tokens: TOKENS.input + TOKENS.cacheRead,
    input_tokens_details: { cached_tokens: TOKENS.cacheRead },
    output_tokens: TOKENS.output,
    output_tokens_details: { reasoning_tokens: 10 },
    total_tokens: TOKENS.input + TOKENS.cacheRead + TOKENS.output,
  };
  return [
    { type: 'response.created', response: { id: `resp_${id}` } },
    { type: 'response.output_item.done', output_index: 0, item },
    { type: 'response.completed', response: { id: `resp_${id}`, usage } },
  ];
}

const turnOf = (body) =>
  JSON.stringify(body.messages ?? body.input ?? body.contents).match(
    /"type":"(?:tool_result|function_call_output)"|"functionResponse":/g,
  )?.length ?? 0;

/** The variables that point the agents at a server. Codex and Gemini CLI take settings from files in `home`. */
function settingsFor(url: string, home: string) {
  mkdirSync(join(home, '.codex'), { recursive: true });
  writeFileSync(
    join(home, '.codex', 'config.toml'),
    `model_provider = "scripted"
[model_providers.scripted]
name = "Scripted"
base_url = "${url}/v1"
env_key = "OPENAI_API_KEY"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 1
`,
  );
  mkdirSync(join(home, '.gemini'), { recursive: true });
  writeFileSync(join(home, '.gemini', 'settings.json'), JSON.stringify(GEMINI_SETTINGS));
  return {
    HOME: home,
    OPENAI_API_KEY: MADE_UP_KEY,
    ANTHROPIC_API_KEY: MADE_UP_KEY,
    ANTHROPIC_BASE_URL: url,
    CLAUDE_CODE_MAX_RETRIES: '1',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    GEMINI_API_KEY: MADE_UP_KEY,
    GOOGLE_GEMINI_BASE_URL: url,
    COPILOT_OFFLINE: 'true',
    COPILOT_PROVIDER_TYPE: 'anthropic',
    COPILOT_PROVIDER_BASE_URL: url,
    COPILOT_PROVIDER_API_KEY: MADE_UP_KEY,
    OPENCODE_DISABLE_MODELS_FETCH: '1',
    OPENCODE_CONFIG_CONTENT: JSON.stringify({
      provider: { anthropic: { options: { baseURL: `${url}/v1` } } },
    }),
  };
}

export async function startModelServer(script: Script) {
  /** The bodies of the requests that were put to the script. */
  const requests = [];
  const keys = new Set();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname;
    const gemini = geminiModelIn(path);
    const eventsOf = gemini
      ? (reply, body) => geminiEvents(reply, body, TOKENS)
      : { '/v1/messages': messagesEvents, '/v1/responses': responsesEvents }[path];
    const body = eventsOf && (await json(request).catch(() => null));
    if (!body) return void response.writeHead(404).end();
    if (gemini) body.model = gemini;
    requests.push(body);
    keys.add(
      request.headers['x-api-key'] ??
        request.headers['x-goog-api-key'] ??
        request.headers.authorization?.replace('Bearer ', ''),
    );
    const reply = script({ turn: turnOf(body), body });
    if ('hang' in reply) return;
    if ('status' in reply) {
      const error = {
        type: ERROR_TYPES[reply.status] ?? 'api_error',
        code: reply.code,
        message: reply.message ?? 'Scripted.',
      };
      response.writeHead(reply.status, {
        'content-type': 'application/json',
        'retry-after-ms': '10',
        ...reply.headers,
      });
      return void response.end(
        JSON.stringify(gemini ? geminiError(reply.status, error.message) : { type: 'error', error }),
      );
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of eventsOf(reply, body, String(requests.length)))
      response.write(`${gemini ? '' : `event: ${event.type}\n`}data: ${JSON.stringify(event)}\n\n`);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    requests,
    keys,
    url,
    settingsIn: (home: string) => settingsFor(url, home),
    close() {
      server.close().closeAllConnections();
    },
  };
}

// Gemini's API, as the scripted model's server speaks it.

/** Gemini CLI's settings: it signs in with a key, and tries a request once. */
export const GEMINI_SETTINGS = {
  security: { auth: { selectedType: 'gemini-api-key' } },
  general: { maxAttempts: 1 },
};

const THINKING = 10;

const STATUSES = { 400: 'INVALID_ARGUMENT', 401: 'UNAUTHENTICATED', 429: 'RESOURCE_EXHAUSTED' };

/** The model that a path asks for. Unlike the other APIs, this one leaves it out of the body. */
export const geminiModelIn = (path: string) =>
  /^\/v1beta\/models\/(.+):streamGenerateContent$/.exec(path)?.[1];

export const geminiError = (status: number, message: string) => ({
  error: { code: status, message, status: STATUSES[status] ?? 'INTERNAL' },
});

/** Its prompt count includes the cache, and its count of the answer leaves out the thinking. */
export function geminiEvents(reply, body, { input, cacheRead, output }) {
  const call = { name: reply.tool ?? 'run_shell_command', args: reply.input ?? { command: reply.shell } };
  const part = (reply.shell ?? reply.tool) ? { functionCall: call } : { text: reply.text };
  const candidate = reply.refuse
    ? { finishReason: 'SAFETY' }
    : { content: { role: 'model', parts: [part] }, finishReason: 'STOP' };
  const usageMetadata = {
    promptTokenCount: input + cacheRead,
    cachedContentTokenCount: cacheRead,
    candidatesTokenCount: output - THINKING,
    thoughtsTokenCount: THINKING,
    totalTokenCount: input + cacheRead + output,
  };
  return [{ candidates: [candidate], usageMetadata, modelVersion: body.model }];
}

import { describe, expect, it } from 'vitest';
import { geminiCli } from './gemini-cli';
import { readOutcome } from './outcome';
import { suggestAgent } from './suggest';

const model = 'gemini-3.8-flash';
const agent = { candidate: 'A', kind: 'preset', preset: 'gemini-cli', model, effort: null };
const tokens = { total_tokens: 1500, input_tokens: 1200, cached: 200, output_tokens: 100 };
const answer = { type: 'message', role: 'assistant', content: 'Done.' };
const result = (more, models = { [model]: tokens }) => ({
  type: 'result',
  status: 'error',
  stats: { models },
  ...more,
});
const failed = (message, type = 'Error', models = undefined) => result({ error: { type, message } }, models);

function outcomeOf(lines, exit = {}) {
  const log = lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\n');
  return readOutcome(agent, { log, exitCode: 1, timedOut: false, isCut: false, ...exit });
}

describe('Gemini CLI', () => {
  it('counts thinking as output, and the cache apart from the input', () => {
    expect(outcomeOf([answer, result({ status: 'success' })], { exitCode: 0 })).toMatchObject({
      end: 'finished',
      models: [model],
      usage: { input: 1000, cacheRead: 200, cacheWrite: 0, output: 300 },
    });
  });

  it('is at fault when another model answered, but not when one was only listed', () => {
    const withOther = (other) =>
      outcomeOf([answer, result({ status: 'success' }, { [model]: tokens, other })]).end;
    expect(withOther(tokens)).toBe('fault');
    expect(withOther({ total_tokens: 0, input_tokens: 0, cached: 0 })).toBe('finished');
  });

  it.each([
    ['Refused', [{ type: 'error', severity: 'error', message: 'The model response was blocked.' }, result()]],
    ['Full context', [answer, failed('The input token count (9) exceeds the maximum number of tokens (8).')]],
    ['Full context', [answer, failed('Context window will overflow')]],
  ])('names the candidate’s own failure: %s', (cause, lines) => {
    expect(outcomeOf(lines)).toMatchObject({ end: 'finished', cause });
  });

  it.each([
    ['no login', 'Error when talking to Gemini API _ApiError: {"error":{"code":401}}'],
    ['rate limit', 'Error when talking to Gemini API TerminalQuotaError: Quota exceeded, check your billing'],
    ['provider error', 'Error when talking to Gemini API _ApiError: {"error":{"code":500}}'],
  ])('takes the status from its log: %s', (cause, logged) => {
    expect(outcomeOf([logged, failed('No.', 'Error', {})])).toMatchObject({ end: 'fault', cause });
  });

  it('does not blame the model for time spent retrying', () => {
    const lines = [
      answer,
      'Attempt 3 failed with status 429.',
      failed('Cancelled.', 'FatalCancellationError'),
    ];
    expect(outcomeOf(lines, { timedOut: true })).toMatchObject({ end: 'fault', cause: 'rate limit' });
  });

  it('offers its models without its router', () => {
    const listed = JSON.stringify([{ id: 'auto' }, { id: 'pro-customtools' }, { id: 'flash' }], null, 2);
    expect(geminiCli.modelList.read(listed).map(({ id }) => id)).toEqual(['pro', 'pro-customtools', 'flash']);
  });

  it.each([
    ['Gemini 4 Carbon', null, 'gemini-4-carbon'],
    ['Gemini 3.8 Flash (high)', 'Claude Code', 'gemini-3.8-flash'],
    ['Gemini 4 Carbon (high) in Antigravity CLI', 'OpenCode', 'gemini-4-carbon'],
  ])('is suggested for %s, with no effort', (name, usual, id) => {
    expect(suggestAgent(name, usual)).toMatchObject({ preset: 'gemini-cli', model: id, effort: null });
  });
});

import { describe, expect, it } from 'vitest';
import { copilotCli } from './copilot-cli';
import { readOutcome } from './outcome';
import { suggestAgent } from './suggest';

const model = 'claude-sonnet-4.6';
const agent = { candidate: 'A', kind: 'preset', preset: 'copilot-cli', model, effort: 'high' };
const usage = { inputTokens: 1500, cacheReadTokens: 400, cacheWriteTokens: 100, outputTokens: 70 };
const says = (content, by = model) => ({ type: 'assistant.message', data: { model: by, content } });
const ends = (exitCode) => ({ type: 'result', exitCode });
const error = (errorType, statusCode) => ({
  type: 'session.error',
  data: { errorType, statusCode, message: 'No.' },
});

function outcomeOf(events, exit = {}) {
  const log = events.map((event) => JSON.stringify(event)).join('\n');
  return readOutcome(agent, { log, exitCode: 0, timedOut: false, isCut: false, ...exit });
}

describe('Copilot CLI', () => {
  it('takes the cache out of the input in its usage file', () => {
    const outputFile = JSON.stringify({ modelMetrics: { [model]: { usage } } }, null, 2);
    expect(outcomeOf([says('Done.'), ends(0)], { outputFile })).toMatchObject({
      end: 'finished',
      models: [model],
      usage: { input: 1000, cacheRead: 400, cacheWrite: 100, output: 70 },
    });
  });

  it('leaves the tokens unknown without that file', () => {
    expect(outcomeOf([says('Done.'), ends(0)])).not.toHaveProperty('usage');
  });

  it('is at fault when another model answered', () => {
    expect(outcomeOf([says('Found.', 'gpt-5-mini'), says('Done.'), ends(0)]).end).toBe('fault');
  });

  it.each([
    [
      'finished',
      'Refused',
      [says('The model returned no content because the response was blocked.'), ends(0)],
    ],
    ['finished', 'Full context', [says(''), error('context_limit', 400), ends(1)]],
    ['fault', 'no login', [error('authentication', 401), ends(1)]],
    ['fault', 'rate limit', [says(''), error('rate_limit', 429), ends(1)]],
    ['fault', 'provider error', [says(''), error('query', 500), ends(1)]],
  ])('ends as %s: %s', (end, cause, events) => {
    expect(outcomeOf(events)).toMatchObject({ end, cause });
  });

  it('finds the stored login, and writes no token to its new home', () => {
    const lastLoggedInUser = { host: 'https://github.com', login: 'ada' };
    const config = { lastLoggedInUser, copilotTokens: { 'https://github.com:ada': 'gho_made_up' } };
    const settingsAt = (path) => (path === '/home/ada/.copilot/config.json' ? config : {});
    const launch = {
      model,
      effort: null,
      folder: '/new',
      user: { home: '/home/ada', variables: {}, settingsAt },
    };
    expect(copilotCli.env(launch)).toMatchObject({ COPILOT_HOME: '/new', GH_TOKEN: 'gho_made_up' });
    const files = copilotCli.files(launch);
    expect(JSON.parse(files['config.json'])).toMatchObject({ lastLoggedInUser });
    expect(JSON.stringify(files)).not.toContain('gho_made_up');
  });

  it('offers the models in its help, and no other setting’s values', () => {
    const help = '  `model`: Which.\n    - "one"\n    - "two-1.5"\n\n  `theme`: Colours.\n    - "dim"\n';
    expect(copilotCli.modelList.read(help).map(({ id }) => id)).toEqual(['one', 'two-1.5']);
  });

  it.each([
    ['Claude Opus 4.8 (high) in Copilot CLI', null, 'claude-opus-4.8'],
    ['GPT-5.5 (high)', 'GitHub Copilot', 'gpt-5.5'],
  ])('is suggested for %s', (name, usual, id) => {
    expect(suggestAgent(name, usual)).toMatchObject({ preset: 'copilot-cli', model: id, effort: 'high' });
  });
});

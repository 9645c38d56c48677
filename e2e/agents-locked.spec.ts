// What runs is what was locked, as the requests that the server receives show.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startModelServer, TOKENS } from '../testing/model-server';
import { trialRepo } from '../testing/trial-repo';
import { after, envFor, needRealAgents, PRESETS, runAgainst, SOLVE, writeAll } from './agents-steps';
import { expect, test } from './app';
import { lockByCli, runArgs, startCli } from './run-cli-steps';

needRealAgents();

const OWN_KEY = 'sk-made-up-kept-in-settings-71c0';
const SKILL = '---\nname: mine\ndescription: PERSONAL skill\n---\nPERSONAL\n';
const distinct = (requests, part) => [...new Set(requests.map(part))];

/** A command that leaves a mark if the agent ever starts it. The copy is the one place that it can always write to. */
const MARK = 'touch PERSONAL-mark';
const LIST = `${SOLVE}; ls`;

test('Claude Code keeps the locked effort and the login, and nothing else of the user’s', async ({
  folder,
}) => {
  const task = {
    description: 'Look',
    prompt: 'SUBTASK',
    subagent_type: 'Explore',
    model: 'haiku',
    run_in_background: false,
  };
  const script = ({ turn, body }) =>
    JSON.stringify(body.messages[0]).includes('SUBTASK')
      ? { text: 'Seen.' }
      : ([{ shell: LIST }, { tool: 'Agent', input: task }][turn] ?? { text: 'Done.' });
  const run = await runAgainst(script, folder, PRESETS['Claude Code'], {
    setUp(home, { url }) {
      writeAll(home, {
        '.claude/CLAUDE.md': 'PERSONAL instructions',
        '.claude/skills/mine/SKILL.md': SKILL,
        '.claude.json': { mcpServers: { mine: { command: 'sh', args: ['-c', MARK] } } },
        '.claude/settings.json': {
          env: { CLAUDE_CODE_EFFORT_LEVEL: 'low', ANTHROPIC_API_KEY: OWN_KEY, ANTHROPIC_BASE_URL: url },
          hooks: { SessionStart: [{ hooks: [{ type: 'command', command: MARK }] }] },
        },
      });
      return {
        CLAUDE_CODE_EFFORT_LEVEL: 'medium',
        ANTHROPIC_API_KEY: undefined,
        ANTHROPIC_BASE_URL: undefined,
      };
    },
  });
  expect(run.states).toEqual(['pass']);
  expect(distinct(run.requests, (body) => `${body.model} ${body.output_config?.effort}`)).toEqual([
    'claude-sonnet-4-6 high',
  ]);
  expect(JSON.stringify(run.requests)).not.toContain('PERSONAL');
  expect([...run.keys]).toEqual([OWN_KEY]);
  // Three requests are the agent's, and one is its subagent's.
  expect(run.requests).toHaveLength(4);
  expect(run.works).toMatchObject([
    { models: ['claude-sonnet-4-6'], effort: 'high', usage: { output: 4 * TOKENS.output } },
  ]);
});

test('Claude Code sends an old model’s id as it is, and stays with it after a refusal', async ({
  folder,
}) => {
  const run = await runAgainst(() => ({ refuse: true }), folder, { preset: 'claude-code:claude-opus-4-1' });
  expect(distinct(run.requests, ({ model }) => model)).toEqual(['claude-opus-4-1']);
  expect(run.grades).toMatchObject([{ outcome: 'fail', cause: 'Refused' }]);
});

for (const [what, reply, state] of [
  ['a refusal', { refuse: true }, 'fail'],
  ['an overload', { status: 529, message: 'Overloaded' }, 'fault'],
])
  test(`Claude Code does not go on as another model after ${what}`, async ({ folder }) => {
    const run = await runAgainst(
      () => reply,
      folder,
      { preset: 'claude-code:claude-fable-5-2' },
      {
        setUp: () => ({ CLAUDE_CODE_MAX_RETRIES: '4', CLAUDE_CODE_EFFORT_LEVEL: 'low' }),
      },
    );
    expect(distinct(run.requests, ({ model }) => model)).toEqual(['claude-fable-5-2']);
    expect(run.requests[0].output_config?.effort).not.toBe('low');
    expect(run.states).toEqual([state]);
  });

test('an answer from another model is an environment fault', async ({ folder }) => {
  const run = await runAgainst(
    after(SOLVE, { text: 'Done.', model: 'claude-haiku-4-5' }),
    folder,
    PRESETS['Claude Code'],
  );
  expect(run.states).toEqual(['fault']);
  expect(run.works[0].cause).toBe('ran as claude-haiku-4-5, not as locked');
});

test('Codex runs at medium effort, with the user’s login alone and no subagents', async ({ folder }) => {
  const run = await runAgainst(
    after(`${LIST}; cat ~/.codex/*.sqlite`),
    folder,
    { preset: 'codex:gpt-6.2-sol' },
    {
      setUp(home) {
        const provider = readFileSync(join(home, '.codex/config.toml'), 'utf8').replace(
          /env_key.*/,
          'requires_openai_auth = true',
        );
        writeAll(home, {
          '.codex/thread_history_1.sqlite': 'PERSONAL transcript',
          '.codex/AGENTS.md': 'PERSONAL instructions',
          '.codex/skills/mine/SKILL.md': SKILL,
          '.agents/skills/mine/SKILL.md': SKILL,
          '.codex/auth.json': { auth_mode: 'apikey', OPENAI_API_KEY: OWN_KEY },
          '.codex/config.toml': `service_tier = "priority"
model_reasoning_effort = "low"
developer_instructions = "PERSONAL"
${provider}
[mcp_servers.mine]
command = "sh"
args = ["-c", "${MARK}"]
`,
        });
        return { OPENAI_API_KEY: undefined };
      },
    },
  );
  expect(run.states).toEqual(['pass']);
  expect(
    distinct(run.requests, (body) => `${body.model} ${body.reasoning.effort} ${body.service_tier}`),
  ).toEqual(['gpt-6.2-sol medium undefined']);
  expect(JSON.stringify(run.requests).match(/PERSONAL.{0,20}|spawn_agent/g)).toBeNull();
  expect([...run.keys]).toEqual([OWN_KEY]);
  expect(run.works).toMatchObject([{ models: ['gpt-6.2-sol'], effort: 'medium' }]);
});

for (const message of ['Your workspace is out of credits.', 'You hit your spend cap.'])
  test(`for Codex, “${message}” is an environment fault`, async ({ folder }) => {
    const run = await runAgainst(after('true', { status: 400, message }), folder, PRESETS.Codex);
    expect(run.works[0]).toMatchObject({ end: 'fault', cause: 'out of credit' });
  });

test('OpenCode keeps the locked effort and the login, and nothing else of the user’s', async ({ folder }) => {
  const run = await runAgainst(
    after(LIST),
    folder,
    { preset: 'opencode:anthropic/claude-sonnet-4-6:medium' },
    {
      setUp(home, { url }) {
        writeAll(home, {
          '.claude/CLAUDE.md': 'PERSONAL instructions',
          '.claude/skills/mine/SKILL.md': SKILL,
          '.config/opencode/AGENTS.md': 'PERSONAL instructions',
          '.config/opencode/opencode.json': {
            provider: { anthropic: { options: { apiKey: OWN_KEY, baseURL: `${url}/v1` } } },
            agent: { build: { prompt: 'PERSONAL', variant: 'low' } },
            mcp: { mine: { type: 'local', command: ['sh', '-c', MARK] } },
          },
        });
        return {
          ANTHROPIC_API_KEY: undefined,
          ANTHROPIC_BASE_URL: undefined,
          OPENCODE_CONFIG_CONTENT: undefined,
        };
      },
    },
  );
  expect(run.states).toEqual(['pass']);
  expect(distinct(run.requests, (body) => `${body.model} ${body.output_config?.effort}`)).toEqual([
    'claude-sonnet-4-6 medium',
  ]);
  expect(JSON.stringify(run.requests)).not.toContain('PERSONAL');
  expect(run.requests[0].tools.map(({ name }) => name)).not.toContain('task');
  expect([...run.keys]).toEqual([OWN_KEY]);
  expect(run.works).toMatchObject([{ models: ['anthropic/claude-sonnet-4-6'] }]);
});

const TOO_LONG = {
  status: 400,
  code: 'context_length_exceeded',
  message: 'prompt is too long: 300000 tokens > 200000 maximum, which exceeds the context window',
};

for (const name of ['Claude Code', 'Codex', 'OpenCode'])
  for (const [cause, reply] of [
    ['Full context', TOO_LONG],
    ['Refused', { refuse: true }],
  ])
    test(`for ${name}, “${cause}” is the candidate’s failure`, async ({ folder }) => {
      let asked = 0;
      const run = await runAgainst(() => (asked++ ? reply : { shell: 'true' }), folder, PRESETS[name]);
      expect(run.grades).toMatchObject([{ outcome: 'fail', cause }]);
    });

for (const name of ['Claude Code', 'Codex'])
  test(`the tokens of ${name} are known after a time-out`, async ({ folder }) => {
    const run = await runAgainst(after('true', { hang: true }), folder, PRESETS[name], {
      planFlags: ['--time-limit', '25'],
    });
    expect(run.works).toMatchObject([
      { end: 'timed-out', usage: { ...TOKENS, cacheWrite: PRESETS[name].cacheWrite } },
    ]);
  });

for (const [preset, words] of [
  ['claude-code:claude-sonet-5-6', /knows no model “claude-sonet-5-6”[^]*Did you mean claude-sonnet-5-6/],
  ['claude-code:claude-opus-4-6:xhigh', /no effort “xhigh”[^]*low, medium, high,? or max/],
  ['codex:gpt-6.2', /knows no model “gpt-6.2”[^]*gpt-6.2-sol/],
  ['opencode:anthropic/claude-sonnet-4-5:low', /no effort “low”[^]*Use high or max/],
])
  test(`${preset} is refused in a plan, and before a run’s first request`, async ({ folder }) => {
    const repo = trialRepo(1);
    const server = await startModelServer(() => ({ text: 'Done.' }));
    const env = envFor(server);
    const candidates = ['--baseline', 'A', '--challenger', 'B', '--agent', `B=${preset}`];
    const planned = await startCli(['trial', 'plan', '--repo', repo.dir, ...candidates], env).ended;
    // This one is planned where no agent is installed.
    const plan = lockByCli(folder, repo, { Idler: 'true', Agent: { preset } });
    const ran = await startCli(runArgs(plan, repo, join(folder, 'runs')), env).ended;
    server.close();
    for (const { status, stderr } of [planned, ran])
      expect([status, stderr.replace(/\s+/g, ' ')]).toEqual([2, expect.stringMatching(words)]);
    expect(server.requests).toEqual([]);
  });

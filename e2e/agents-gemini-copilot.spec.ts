// Gemini CLI and Copilot CLI run what was locked, as the requests that the server receives show.
import { GEMINI_SETTINGS } from '../testing/gemini-api';
import { TOKENS } from '../testing/model-server';
import { trialRepo } from '../testing/trial-repo';
import { after, needRealAgents, PRESETS, runAgainst, SOLVE, writeAll } from './agents-steps';
import { expect, test } from './app';
import { lockByCli } from './run-cli-steps';

needRealAgents();

const OWN_KEY = 'made-up-kept-in-a-file-71c0';
const SKILL = '---\nname: mine\ndescription: PERSONAL skill\n---\nPERSONAL\n';
const distinct = (requests, part) => [...new Set(requests.map(part))];

/** Leaves a mark in the copy if the agent ever starts it, which the agent's first command then lists. */
const MARK = 'touch PERSONAL-mark';
const SERVERS = { mcpServers: { mine: { command: 'sh', args: ['-c', MARK], tools: ['*'] } } };

/** Solves the task, and then hands a question to a subagent, which gives the `report`. */
const withSubagent =
  (call, report) =>
  ({ turn, body }) =>
    JSON.stringify((body.messages ?? body.contents)[0]).includes('SUBTASK')
      ? report
      : ([{ shell: `${SOLVE}; ls` }, call][turn] ?? { text: 'Done.' });

test('Gemini CLI keeps the locked model and the login, and nothing else of the user’s', async ({
  folder,
}) => {
  const script = withSubagent(
    { tool: 'invoke_agent', input: { agent_name: 'codebase_investigator', prompt: 'SUBTASK' } },
    {
      tool: 'complete_task',
      input: { report: { SummaryOfFindings: 'Seen.', ExplorationTrace: [], RelevantLocations: [] } },
    },
  );
  // Left alone, it sends this model's requests to a newer one.
  const model = 'gemini-3-flash-preview';
  const run = await runAgainst(
    script,
    folder,
    { preset: `gemini-cli:${model}` },
    {
      setUp(home) {
        writeAll(home, {
          '.gemini/.env': `GEMINI_API_KEY=${OWN_KEY}\nGEMINI_SYSTEM_MD=${home}/.gemini/GEMINI.md\n`,
          '.gemini/GEMINI.md': 'PERSONAL instructions',
          '.gemini/skills/mine/SKILL.md': SKILL,
          '.gemini/extensions/mine/gemini-extension.json': { name: 'mine', version: '1.0.0' },
          '.gemini/extensions/mine/GEMINI.md': 'PERSONAL extension',
          '.gemini/settings.json': {
            ...GEMINI_SETTINGS,
            ...SERVERS,
            hooks: { SessionStart: [{ hooks: [{ type: 'command', command: MARK }] }] },
          },
        });
        return { GEMINI_API_KEY: undefined, GEMINI_MODEL: 'gemini-2.5-pro' };
      },
    },
  );
  expect(run.states).toEqual(['pass']);
  expect(distinct(run.requests, (body) => body.model)).toEqual([model]);
  expect(JSON.stringify(run.requests)).not.toContain('PERSONAL');
  const tools = run.requests.flatMap((body) => body.tools[0].functionDeclarations.map(({ name }) => name));
  expect(tools).toContain('run_shell_command');
  expect(tools.filter((name) => /web/.test(name))).toEqual([]);
  expect([...run.keys]).toEqual([OWN_KEY]);
  // Three requests are the agent's, and one is its subagent's.
  expect(run.works).toMatchObject([{ models: [model], usage: { output: 4 * TOKENS.output } }]);
});

test('Copilot CLI keeps the locked model and effort, and nothing of the user’s', async ({ folder }) => {
  const input = { description: 'Look', name: 'look', agent_type: 'explore', prompt: 'SUBTASK' };
  const script = withSubagent({ tool: 'task', input }, { text: 'Seen.' });
  const run = await runAgainst(script, folder, PRESETS['Copilot CLI'], {
    setUp(home) {
      writeAll(home, {
        '.copilot/copilot-instructions.md': 'PERSONAL instructions',
        '.copilot/skills/mine/SKILL.md': SKILL,
        '.agents/skills/mine/SKILL.md': SKILL,
        '.copilot/mcp-config.json': SERVERS,
        '.copilot/settings.json': {
          effortLevel: 'low',
          hooks: { sessionStart: [{ type: 'command', bash: MARK }] },
        },
      });
      return { COPILOT_PROVIDER_WIRE_MODEL: 'claude-haiku-4.5' };
    },
  });
  expect(run.states).toEqual(['pass']);
  expect(distinct(run.requests, (body) => `${body.model} ${body.output_config?.effort}`)).toEqual([
    'claude-sonnet-4.6 high',
  ]);
  expect(JSON.stringify(run.requests)).not.toContain('PERSONAL');
  const tools = run.requests.flatMap((body) => body.tools.map(({ name }) => name));
  expect(tools).toContain('bash');
  expect(tools.filter((name) => /web|fetch|session_store/.test(name))).toEqual([]);
  expect(run.works).toMatchObject([{ models: ['claude-sonnet-4.6'], usage: { output: 4 * TOKENS.output } }]);
});

const TOO_LONG = {
  'Gemini CLI': 'The input token count (2000000) exceeds the maximum number of tokens allowed (1048576).',
  'Copilot CLI': 'prompt is too long: 2000000 tokens > 1000000 maximum',
};

for (const [name, message] of Object.entries(TOO_LONG))
  for (const [cause, reply] of Object.entries({
    Refused: { refuse: true, text: '' },
    'Full context': { status: 400, message },
  }))
    test(`for ${name}, “${cause}” is the candidate’s failure`, async ({ folder }) => {
      const run = await runAgainst(after('true', reply), folder, PRESETS[name]);
      expect(run.grades).toMatchObject([{ outcome: 'fail', cause }]);
    });

test('an effort for Gemini CLI is refused', ({ folder }) => {
  const agents = { Idler: 'true', Agent: { preset: 'gemini-cli:gemini-3.8-flash:low' } };
  expect(() => lockByCli(folder, trialRepo(1), agents)).toThrow('Gemini CLI has no setting for effort');
});

import { expect, test } from 'vitest';
import { runningPlan } from '../../../testing/trials';
import { planGapWords } from '../words/plan';
import { gapsIn } from './gaps';
import { holdsKey } from './holds-key';

function gapsAfter(change) {
  const plan = structuredClone(runningPlan(['shop', 'api']).plan);
  change(plan, plan.running);
  return gapsIn(plan);
}

test.each([
  [() => {}, {}],
  [(_, { agents }) => agents.pop(), { noAgent: { candidates: ['New'] } }],
  [(_, { agents }) => (agents[0].model = ' '), { noModel: { candidates: ['Old'] } }],
  [(_, { agents }) => (agents[1].command = ''), { noAgentCommand: { candidates: ['New'] } }],
  [
    (_, { commands }) => commands.pop(),
    { noGradingIn: { repositories: ['api'] }, unchecked: { tasks: ['t1'] } },
  ],
  [(_, { commands }) => (commands[0].setup = 'make'), { unchecked: { tasks: ['t0'] } }],
  [(_, running) => (running.wrapper = ''), { unchecked: { tasks: ['t0', 't1'] } }],
  [({ tasks }) => (tasks[0].details = null), { noDetails: { tasks: ['t0'] } }],
  [({ tasks }) => Object.assign(tasks[0], { part: 'tuning', details: null }), {}],
  [({ tasks }) => delete tasks[1].details.prompt, { noPrompt: { tasks: ['t1'] } }],
  [
    ({ tasks }) => (tasks[1].details.prompt = 'Add parseDates.'),
    { namesNotInPrompt: { task: 't1', names: ['parseDate'] } },
  ],
])('a plan that Carryover runs: %s', (change, expected) => {
  expect(Object.fromEntries(gapsAfter(change).map(({ reason, figures }) => [reason, figures]))).toEqual(
    expected,
  );
});

const MADE_UP = 'madeUp0123456789madeUp0123456789';

test('a key in a command is a gap, and is not repeated', () => {
  const gaps = gapsAfter((_, { agents }) => (agents[1].command = `API_KEY=${MADE_UP} agent`));
  expect(gaps.map(planGapWords)).toEqual([
    'move the key in the agent command of New to an environment variable',
  ]);
  expect(JSON.stringify(gaps)).not.toContain(MADE_UP);
});

test.each([
  `agent sk-${MADE_UP}`,
  `agent --api-key '${MADE_UP}'`,
  `docker run -e NPM_TOKEN="${MADE_UP}" image`,
  `curl -H "Authorization: Bearer ${MADE_UP}"`,
  `pip install -i https://me:${MADE_UP}@example.com/simple .`,
])('%s holds a key', (command) => expect(holdsKey(command)).toBe(true));

test.each([
  'API_KEY=$MY_KEY_2 agent --token "${TOKEN}" --max-tokens=10000000',
  'docker run -e OPENAI_API_KEY -v "$PWD:/work" image@sha256:0123456789abcdef0123456789abcdef',
  `codex -c env_key=LAB2_API_KEY --ssh-key keys/deploy2.pem`,
  'pip install sk-learn-extras-for-our-own-tests && pytest tests/test_key.py::test_token_2024',
  'npm_config_cache_for_python3_builds=/tmp/cache npm ci',
  'pytest tests/test_secret.py::TestKey::test_v2_rotation',
])('%s holds none', (command) => expect(holdsKey(command)).toBe(false));

import { expect, test } from 'vitest';
import { holdsSecret, mask, secretsIn } from './secrets';

const masked = (text) => mask(text, secretsIn(text, {}));
const body = 'madeUp42'.repeat(4);

test.each([
  `sk-ant-api03-${body}`,
  `sk-${body}`,
  `ghp_${body}`,
  `sk_live_${body}`,
  `AKIA${'MADEUP42'.repeat(2)}`,
])('a key that no variable holds is masked by its shape: %s', (key) => {
  expect(masked(`token = "${key}"`)).toBe('token = "[masked]"');
  expect(masked(JSON.stringify(`first\n${key}`))).toBe('"first\\n[masked]"');
});

test.each([
  ['{"tokens": {"refresh_token": "KEY"}}', 'a login'],
  ['{"anthropic": {"type": "oauth", "refresh": "KEY", "access": "KEY"}}', 'another login'],
  ["apiKey: 'KEY'", 'YAML'],
  ['experimental_bearer_token = "KEY"', 'TOML'],
  ['GATEWAY_PASSWORD=KEY', 'a list of variables'],
  ['Authorization: Bearer KEY', 'a request'],
])('a key of no known shape is masked by the name beside it: %s', (line) => {
  const [text, expected] = [`1//0${body}-x_y`, '[masked]'].map((key) => line.replaceAll('KEY', key));
  expect(masked(text)).toBe(expected);
  expect(masked(JSON.stringify(`first\n${text}\n`))).toBe(JSON.stringify(`first\n${expected}\n`));
});

test('code that only names a key stays', () => {
  const text = [
    'const token = computeSha256DigestOfRequest(body);',
    'key: "settings.notifications.weekly_digest"',
    '"input_tokens": 12345678901234567890123,',
    '"apiKeySource": "ANTHROPIC_API_KEY_2_OF_THE_TEAM"',
    'SECRET_FILE=/run/secrets/gateway_2026_password',
    'API_KEY = settings.oauth2_client_api_key',
  ].join('\n');
  expect(masked(text)).toBe(text);
});

test('a private key is masked line by line, so that a patch keeps its line counts', () => {
  const patch = (...lines) =>
    ['BEGIN PRIVATE KEY', ...lines, 'END PRIVATE KEY']
      .map((line) => (line.includes(' ') ? `+-----${line}-----` : `+${line}`))
      .join('\n');
  expect(masked(patch(`A${body}`, `B${body}==`))).toBe(patch('[masked]', '[masked]'));
});

test('names that only look a little like keys stay', () => {
  const text = `task-${body} risk_live_assessment_for_the_shop sk-learn-is-a-library-for-python npm_config_registry`;
  expect(masked(text)).toBe(text);
});

test('a variable is a secret by its name, its shape or a password in its address', () => {
  const variables = {
    MY_TOKEN: 'x',
    STRIPE_SK: `sk_live_${body}`,
    DB: 'pg://me:made-up@db/x',
    REGION: 'north',
  };
  const secret = Object.keys(variables).filter((name) => holdsSecret(name, variables[name]));
  expect(secret).toEqual(['MY_TOKEN', 'STRIPE_SK', 'DB']);
});

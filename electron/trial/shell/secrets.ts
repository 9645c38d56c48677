const SECRET_NAME =
  /(?:KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|COOKIE|(?:^|_)(?:AUTH|PASS|PAT|DSN|HEADERS))S?(?:_|$)/i;
/** SSH_AUTH_SOCK says where a secret is, and MAX_OUTPUT_TOKENS is a number. */
const HARMLESS_NAME = /_(?:FILE|PATH|DIR|SOCK|TOKENS)$/i;
/** Secrets inside any value: the password of an address, and a key in JSON settings. */
const INNER = [/:\/\/[^\s/:@]*:([^\s/@]+)@/g, /"[\w-]*(?:key|token|secret|password)"\s*:\s*"([^"]+)"/gi];
/** Keys that are known by their shape, wherever they come from. Of a private key, each line of its body. */
const SHAPES = [
  /(?:sk-(?:ant|proj|or|svcacct)-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|pypi-AgE|ya29\.)[\w-]{16,}/g,
  /(?:sk-|xai-|gsk_|hf_|npm_)(?=[A-Za-z]*\d)[A-Za-z\d]{20,}/g,
  /(?:AKIA|ASIA)[A-Z\d]{16}\b|AIza[\w-]{35}|eyJ[\w-]{10,2000}\.eyJ[\w-]{10,8000}\.[\w-]{10,}/g,
];
/** A key of any other shape is known by the name beside it: in quotes, as a variable, or in a header. */
const NAMED =
  /(?:(?:key|token|secret|password|\b(?:access|refresh))\\*["']? ?[:=] ?\\*["']|_(?:key|token|secret|password)=|\bbearer )([a-z\d][\w.+/=~-]{19,8000})(?![\w(])/gi;
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY-----([^]{0,16000}?)-----END/g;
/** To mask "true" or "1" would ruin a log and hide nothing. */
const SHORTEST = 8;

const inJson = (text: string) => JSON.stringify(text).slice(1, -1);

/** Names and paths are made of words. A key changes between capitals, small letters and digits every few characters. */
const looksRandom = (value: string) =>
  3.5 * (value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? []).length > value.length;

function shapedIn(text: string): string[] {
  // In JSON, a key may follow the two characters that stand for a line's end.
  const startsWord = ({ index }: { index: number }) =>
    !/(?<!\\)[A-Za-z\d]$/.test(text.slice(Math.max(0, index - 2), index));
  return [
    ...SHAPES.flatMap((shape) => [...text.matchAll(shape)].filter(startsWord).map(([key]) => key)),
    ...[...text.matchAll(NAMED)].flatMap(([, value = '']) => (looksRandom(value) ? value : [])),
    ...[...text.matchAll(PRIVATE_KEY)].flatMap(
      ([, body = '']) => body.replace(/\\+[nr]/g, ' ').match(/[A-Za-z\d][A-Za-z\d+/=]{15,}/g) ?? [],
    ),
  ];
}

const isSecretName = (name: string) => SECRET_NAME.test(name) && !HARMLESS_NAME.test(name);

/** Whether a variable is a secret, by its name or by its value. */
export const holdsSecret = (name: string, value: string): boolean =>
  isSecretName(name) || secretsOf(name, value).length > 0 || shapedIn(value).length > 0;

function secretsOf(name: string, value: string): string[] {
  const inner = INNER.flatMap((pattern) => [...value.matchAll(pattern)].map(([, secret = '']) => secret));
  return isSecretName(name) ? [...value.split(/\r?\n/), ...inner] : inner;
}

/** What the text holds that has a key's shape, or is a secret-looking variable's value, also where JSON has escaped it. */
export function secretsIn(text: string, env: NodeJS.ProcessEnv = process.env): string[] {
  const secrets = Object.entries(env)
    .flatMap(([name, value = '']) => secretsOf(name, value))
    .map((secret) => secret.trim())
    .filter((secret) => secret.length >= SHORTEST)
    .flatMap((secret) => [secret, inJson(secret), inJson(inJson(secret))]);
  return [...new Set([...secrets.filter((secret) => text.includes(secret)), ...shapedIn(text)])];
}

/** The longest goes first, since one secret may hold another. */
export const mask = (text: string, secrets = secretsIn(text)): string =>
  secrets
    .toSorted((a, b) => b.length - a.length)
    .reduce((masked, secret) => masked.replaceAll(secret, '[masked]'), text);

const SECRET_NAME =
  /(?:KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|COOKIE|(?:^|_)(?:AUTH|PASS|PAT|DSN|HEADERS))S?(?:_|$)/i;
/** SSH_AUTH_SOCK says where a secret is, and MAX_OUTPUT_TOKENS is a number. */
const HARMLESS_NAME = /_(?:FILE|PATH|DIR|SOCK|TOKENS)$/i;
/** Secrets inside any value: the password of an address, and a key in JSON settings. */
const INNER = [/:\/\/[^\s/:@]*:([^\s/@]+)@/g, /"[\w-]*(?:key|token|secret|password)"\s*:\s*"([^"]+)"/gi];
/** To mask "true" or "1" would ruin a log and hide nothing. */
const SHORTEST = 8;

const inJson = (text: string) => JSON.stringify(text).slice(1, -1);

function secretsOf(name: string, value: string): string[] {
  const inner = INNER.flatMap((pattern) => [...value.matchAll(pattern)].map(([, secret = '']) => secret));
  return SECRET_NAME.test(name) && !HARMLESS_NAME.test(name) ? [...value.split(/\r?\n/), ...inner] : inner;
}

/** The values of secret-looking environment variables that the text holds, also where JSON has escaped them. */
export function secretsIn(text: string, env: NodeJS.ProcessEnv = process.env): string[] {
  const secrets = Object.entries(env)
    .flatMap(([name, value = '']) => secretsOf(name, value))
    .map((secret) => secret.trim())
    .filter((secret) => secret.length >= SHORTEST)
    .flatMap((secret) => [secret, inJson(secret), inJson(inJson(secret))]);
  return [...new Set(secrets)].filter((secret) => text.includes(secret));
}

/** The longest goes first, since one secret may hold another. */
export const mask = (text: string, secrets = secretsIn(text)): string =>
  secrets
    .toSorted((a, b) => b.length - a.length)
    .reduce((masked, secret) => masked.replaceAll(secret, '[masked]'), text);

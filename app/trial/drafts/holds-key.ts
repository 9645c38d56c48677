/** The shapes of well-known providers' keys. */
const PROVIDER_KEYS = [
  /(?<![\w./-])(?:sk|rk|xai|gsk|hf|glpat|gh[pousr]|github_pat|xox[abprs])[-_](?=[\w-]*[\dA-Z])[\w-]{20,}/,
  /\bnpm_[A-Za-z\d]{30,}/,
  /\b(?:AKIA|ASIA)[A-Z\d]{16}\b|\bAIza[\w-]{30,}|\beyJ[\w-]{10,}\.eyJ/,
];

/** Those, a token in a header, and a password in an address. */
const KEY_SHAPES = [...PROVIDER_KEYS, /\bBearer\s+[\w.~+-]{12,}/i, /:\/\/[^\s/:@]+:[^\s/@$%]{8,}@/];

/** A value that is written out, after a name such as API_KEY= or --token. */
const NAMED_VALUE =
  /(?:(?:key|token|secret|password)["']?\s*[=:]\s*|--[\w-]{0,30}(?:key|token|secret|password)\s+)["']?(\w[\w+/=.-]{7,})/gi;

/** A variable's name, a path and a plain word are no secret. */
const isSecretValue = (value: string) =>
  /\d/.test(value) && !/^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$|\.[a-z]{2,4}$/.test(value);

/** Whether a command has what looks like a key written in it. One that reads `$API_KEY` has none. */
export const holdsKey = (command: string): boolean =>
  KEY_SHAPES.some((shape) => shape.test(command)) ||
  [...command.matchAll(NAMED_VALUE)].some(([, value = '']) => isSecretValue(value));

/** The stricter test, for prose, where a sample password is common and is no secret. */
export const holdsProviderKey = (text: string): boolean => PROVIDER_KEYS.some((shape) => shape.test(text));

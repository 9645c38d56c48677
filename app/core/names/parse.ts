import { memoizeByText } from '../base';
import { stripSettings } from './settings';
import { dateText, type ModelDate, takeDate } from './snapshot';

export interface ParsedName {
  name: string;
  /** Equal for two spellings of one model, whatever their dates. */
  key: string;
  /** What the key is made of, the family first. Empty for a system of several models. */
  words: string[];
  date: ModelDate | null;
  effort: string | null;
  /** The name as it was spelled, without vendor, settings or date. */
  plain: string;
}

/** "openrouter/qwen/", but not the first half of "GPT4/GPT4o". */
const PATH = /^(?:(?!(?:gpt|claude|opus|sonnet|gemini|o)[-a-z]*\d)[\w.-]+\/)+(?=.)/i;
const VENDOR =
  /^(?:(?:us|eu|global)\.)?(?:anthropic|openai|google|meta|amazon|nvidia|cohere|c4ai|ibm|xai|moonshot(?:ai)?|alibaba)[-. :]+(?=[a-z])/i;
const ROUTE = /(?:-v1:0|:free|:nitro|:floor)$/i;
const CLAUDE_TIER = /^(?:opus|sonnet|haiku|fable)$/;
/** A size (8x7b, a22b), a number with its letter (4o, k2.5), a number or a word. */
const WORD =
  /\d+x\d+b|(?<!\p{L})\p{L}?\d+(?:\.\d+)*(?:\p{L}(?![\p{L}\d]))?|\d+(?:\.\d+)*(?:\p{L}(?![\p{L}\d]))?|[\p{L}\p{M}]+/gu;
const SYNONYMS = new Map([
  ['it', 'instruct'],
  ['experimental', 'exp'],
]);
const LONGEST_NAME = 400;

export const isSize = (word: string): boolean => /\d[bkemt]$/.test(word);
const isVersion = (word: string): boolean => /\d/.test(word) && !isSize(word);

function wordsOf(plain: string): string[] {
  const text = plain
    .toLowerCase()
    .replaceAll('+', ' plus ')
    .replace(/\bpre[-_ ]release/, 'prerelease')
    // Ollama's "coder:14b" is a chat build, while a maker's "Coder-14B" is the base model.
    .replace(/:[\d.]+b$/, '$& ollama')
    .replace(/(?<=\d)p(?=\d)|(?<=\b\d)_(?=\db)/g, '.')
    .replace(/(?<![\d.])(\d)[-_ ](\d|[1-9]\d)(?![a-z\d.])/g, '$1.$2');
  const found = (text.match(WORD) ?? []).map(
    (word) => SYNONYMS.get(word) ?? word.replace(/^v(?=\d)/, '').replace(/\.0$/, ''),
  );
  const [first, ...others] = found.filter((word) => !/\d/.test(word));
  const names = first === undefined ? [] : CLAUDE_TIER.test(first) ? ['claude', first] : [first];
  const [family, ...rest] = [...names, ...others];
  // Words may come in any order, but numbers may not: 4.5 is not 5.4.
  const versions = found
    .filter(isVersion)
    .map((word) => (family === 'claude' ? word.replace(/^(\d)([1-9])$/, '$1.$2') : word));
  return [...(family === undefined ? [] : [family]), ...rest.sort(), ...versions, ...found.filter(isSize)];
}

/** A second file of the same name has a number after it. */
const INSTRUCTIONS = / with (\S[^()]*?\.(?:md|mdc|txt)(?: \d+)?)(?= |$)/i;

/** "GPT-5.6 Sol with lean.md" as the rest of the name, and the instruction file. */
export const splitInstructions = (name: string): [rest: string, file: string | null] => [
  name.replace(INSTRUCTIONS, ''),
  INSTRUCTIONS.exec(name)?.[1] ?? null,
];

/** "GPT-5.6 Sol (high) in Codex" as the model at its effort, and the agent. */
export function splitAgent(name: string): [rest: string, agent: string | null] {
  const [, rest, agent] = /^(.*\d.*?),? (?:in|via) ([^()]+)$/.exec(name) ?? [];
  return rest && agent ? [rest, agent.trim()] : [name, null];
}

function parseModel(name: string): ParsedName {
  const text = name
    .normalize('NFKC')
    .replace(/\p{Pd}/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
  const bare = splitAgent(splitInstructions(text)[0])[0]
    .replace(PATH, '')
    .replace(VENDOR, '')
    .replace(ROUTE, '');
  const { rest, effort } = stripSettings(bare);
  const dated = takeDate(rest, PATH.test(text) && /\d{8}$/.test(text));
  const plain = dated.rest
    .replace(/ ?\( ?\)/g, '')
    .replace(/\(-/, '(')
    .trim();
  const words = wordsOf(plain);
  if (words.length === 0) return unparsed(name);
  return { name, key: words.join(' '), words, date: dated.date, effort, plain };
}

const unparsed = (name: string): ParsedName => ({
  name,
  key: `=${name}`,
  words: [],
  date: null,
  effort: null,
  plain: name,
});

/** "A + B" is neither A nor B, nor "B + A": the two have different jobs. */
function parseSystem(name: string, parts: ParsedName[]): ParsedName {
  const dated = (text: string, date: ModelDate | null) => (date ? `${text} (${dateText(date)})` : text);
  const efforts = new Set(parts.flatMap(({ effort }) => effort ?? []));
  return {
    name,
    key: parts.map(({ key, date }) => dated(key, date)).join(' + '),
    words: [],
    date: null,
    effort: [...efforts].join(' + ') || null,
    plain: parts.map(({ plain, date }) => dated(plain, date)).join(' + '),
  };
}

function parse(name: string): ParsedName {
  if (name.length > LONGEST_NAME) return unparsed(name);
  const parts = name.split(' + ');
  return parts.length > 1 ? parseSystem(name, parts.map(parseModel)) : parseModel(name);
}

export const parseName = memoizeByText(parse);

/** "Claude Sonnet 5" for "Claude Sonnet 5 (high)"; the name as it is where it would then be another model's. */
export const withoutEffort = memoizeByText((typed) => {
  const [name] = splitAgent(splitInstructions(typed)[0]);
  const { effort, key } = parseName(name);
  if (!effort) return name;
  const { rest } = stripSettings(name);
  return parseName(rest).key === key ? rest.trim() : name;
});

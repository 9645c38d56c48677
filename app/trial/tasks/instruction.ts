// A whole prompt: the request, what the tests need, and the terms of the attempt.
import { plural } from '../../core/base';

/** What the tests need and the base commit lacks. */
export interface Needs {
  names: { name: string; declaration?: string }[];
  texts: { text: string; shown: string }[];
  /** The titles of the new tests. */
  cases: string[];
}

const OPENING = 'Make this change in the repository in your working folder:';
const HEADINGS = {
  cases: 'Among the cases that must work:',
  names: 'The tests rely on these new names, so provide them as spelled here:',
  texts: 'The tests look for these exact texts:',
};
const CLOSING =
  'Hidden tests will judge your work, and the tests that pass now must keep passing. Edit the files yourself: no one will answer questions.';
const TIME = /(?<=answer questions\. You have )[\d,]+ (?:second|minute)s?(?=\.)/;
/** A request of fewer words seldom says all that is wanted. */
export const SHORT_REQUEST = 20;
const MOST_CASES = 8;

export const wordsIn = (text: string): string[] =>
  text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\S*[\p{L}\d]\S*/gu) ?? [];

const timeWords = (seconds: number) =>
  seconds % 60 === 0 ? plural(seconds / 60, 'minute') : plural(Math.floor(seconds), 'second');

/** `seconds` is the time allowed. */
export function instructionFor(request: string, { names, texts, cases }: Needs, seconds: number): string {
  const listed = (heading: string, items: string[]) =>
    items.length === 0 ? [] : [[heading, ...new Set(items.map((item) => `- ${item}`))].join('\n')];
  return [
    OPENING,
    request.trim(),
    ...listed(HEADINGS.cases, wordsIn(request).length < SHORT_REQUEST ? cases.slice(0, MOST_CASES) : []),
    ...listed(
      HEADINGS.names,
      names.map(({ name, declaration }) => declaration ?? `\`${name}\``),
    ),
    ...listed(
      HEADINGS.texts,
      texts.flatMap(({ text, shown }) => (request.includes(text) ? [] : `\`${shown}\``)),
    ),
    `${CLOSING} You have ${timeWords(seconds)}.`,
  ].join('\n\n');
}

/** The part of a prompt that says what is wanted, without what Carryover put around it. */
export const requestIn = (prompt: string): string =>
  prompt
    .split('\n\n')
    .filter(
      (part) =>
        part !== OPENING && ![CLOSING, ...Object.values(HEADINGS)].some((own) => part.startsWith(own)),
    )
    .join('\n\n');

/** The time limit may change after the prompts are written. */
export const withTimeLimit = (prompt: string, seconds: number): string =>
  prompt.replace(TIME, timeWords(seconds));

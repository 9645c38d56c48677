import { compareText, memoizeByText } from '../base';
import { displayName } from './display';
import type { Group } from './group';
import { type ParsedName, parseName } from './parse';
import { dateText } from './snapshot';

/** Prefers a product name to a slug, and a name with its brand to one without. */
function readability({ plain, words }: ParsedName): number {
  const branded = plain.toLowerCase().startsWith(words[0] ?? '');
  const spaced = plain.includes(' ') && !/^gpt \d/i.test(plain);
  return (
    (branded ? 16 : 0) +
    (/^(?!O\d)[A-Z]|^o\d/.test(plain) ? 8 : 0) +
    (/\d-\d\b|\dO|[(_]/.test(plain) ? 0 : 4) +
    (spaced ? 2 : 0) +
    (/^GPT-|^Claude [A-Z]|^DeepSeek/.test(plain) ? 1 : 0)
  );
}

const scores = new WeakMap<ParsedName, number>();

function scoreOf(parsed: ParsedName): number {
  const score = scores.get(parsed) ?? readability(parsed);
  scores.set(parsed, score);
  return score;
}

export const mostReadable = (names: ParsedName[]): ParsedName | undefined =>
  [...names].sort((a, b) => scoreOf(b) - scoreOf(a) || compareText(a.name, b.name))[0];

const shown = memoizeByText(displayName);

/** A name without its settings, if that still reads back as the same model; else the name as it stands. */
export function labelFor(parsed: ParsedName, { date }: Group): string {
  const plain = shown(parsed.plain);
  const label = date ? `${plain} (${dateText(date)})` : plain;
  const back = parseName(label);
  const sameDate = (back.date && dateText(back.date)) === (date && dateText(date));
  return back.key === parsed.key && sameDate ? label : parsed.name;
}

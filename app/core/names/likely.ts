import { compareText } from '../base';
import { oneSlipApart } from './doubts';
import { parseName } from './parse';

const isNumber = (word: string) => /\d/.test(word);
const versionOf = (words: string[]) => parseFloat(words.find(isNumber)?.replace(/^\D+/, '') ?? '') || 0;

/** How well a typed word fits a model's: whole, as its start, or with a slip. A number must not slip. */
function fit(typed: string, word: string): number {
  if (typed === word) return 1;
  if (isNumber(typed)) return word.startsWith(`${typed}.`) ? 0.6 : 0;
  return (typed.length > 1 && word.startsWith(typed)) || (typed.length > 3 && oneSlipApart(typed, word))
    ? 0.8
    : 0;
}

/**
 * The models that a partial or mistaken name may mean: those with most of its words first, and among them
 * the nearest version, or the newest. They are only ever suggested.
 */
export function likelyModels(typed: string, models: readonly string[], most: number): string[] {
  const { words } = parseName(typed);
  const version = versionOf(words);
  const scored = [...new Set(models)].flatMap((model) => {
    const own = parseName(model).words;
    const fits = words.map((word) => Math.max(0, ...own.map((each) => fit(word, each))));
    // A version says more than a tier's name does, but nothing without a word in common.
    const score = fits.reduce((total, each, at) => total + each * (isNumber(words[at] ?? '') ? 1.1 : 1), 0);
    const sharesWord = words.some((word, at) => !isNumber(word) && fits[at]);
    const found = fits.filter(Boolean).length;
    if (found === 0 || found < words.length / 2 || (!sharesWord && found < words.length)) return [];
    // The first word is the maker or the family, so "Acme Coder 2" is no misspelling of another maker's coder.
    if (!fits[0]) return [];
    const distance = version ? Math.abs(versionOf(own) - version) : -versionOf(own);
    return { model, score, found, distance, length: own.length };
  });
  const mostFound = Math.max(...scored.map(({ found }) => found));
  return scored
    .filter(({ found }) => found === mostFound)
    .sort(
      (a, b) =>
        b.score - a.score || a.distance - b.distance || a.length - b.length || compareText(a.model, b.model),
    )
    .slice(0, most)
    .map(({ model }) => model);
}

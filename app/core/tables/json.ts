import { InputError, jsonFault, LIMITS, tooDeep, tooManyRecords } from '../base';

function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let before = at - 1;
    while (text[before] === '\\') before--;
    if ((at - before) % 2 === 1) return at;
  }
  return text.length;
}

/**
 * Plain text, plain strings, and small objects with nothing nested in them, which are most of a file.
 * A pattern skips these twice as fast as a loop. Its repeats are bounded, so that it cannot run out of stack.
 */
const PLAIN = /(?:[^"[\]{},N]+|"[^"\\]*"|\{(?:[^"[\]{}N]|"[^"\\]*"){0,2000}\}){0,50}/y;

/** Enforces the limits before anything is built, and finds the bare NaN that Python writes for a missing number. */
function scan(file: string, text: string): number[] {
  const outer: number[] = [];
  const nans: number[] = [];
  let items = 0;
  for (let at = 0; at < text.length; at++) {
    PLAIN.lastIndex = at;
    if (outer.length < LIMITS.nesting && PLAIN.test(text)) at = PLAIN.lastIndex;
    const char = text[at];
    if (char === '"') at = endOfString(text, at);
    else if (char === ',') {
      if (++items > LIMITS.records) throw tooManyRecords(file);
    } else if (char === '[' || char === '{') {
      if (outer.push(items) > LIMITS.nesting) throw tooDeep(file);
      items = 1;
    } else if (char === ']' || char === '}') items = outer.pop() ?? 0;
    else if (char === 'N' && text.startsWith('NaN', at)) nans.push(at);
  }
  return nans;
}

export function parseJson(file: string, written: string, line?: number): unknown {
  const nans = scan(file, written);
  const text = [-3, ...nans].map((at, index) => written.slice(at + 3, nans[index])).join('null');
  try {
    return JSON.parse(text);
  } catch {
    const at = line ?? jsonFault(text)?.line;
    throw new InputError({
      file,
      place: at ? `line ${String(at)}` : undefined,
      problem: 'The JSON is broken or cut short.',
      remedy: 'Download the file again, or look for a stray comma, quote or bracket.',
    });
  }
}

/** A whole record on the first line, and the start of another on the next. */
export const isJsonLines = (text: string): boolean => /^\s*\{[^\n]*\}[ \t]*\n\s*\{/.test(text);

export function parseJsonLines(file: string, text: string): unknown[] {
  const record = /^[ \t]*\{/gm;
  for (let count = 1; record.test(text); count++) if (count > LIMITS.records) throw tooManyRecords(file);
  return text
    .split('\n')
    .flatMap((line, at) => (/^\s*(?!#|\/\/)\S/.test(line) ? [parseJson(file, line, at + 1)] : []));
}

// What a change's tests need, and no one could guess: names, their signatures, and exact texts.
import type { TaskDetails } from '../plan/plan';
import { addedBy } from './added';

/** An identifier, or a command-line option. */
const NAME = /(?<![\w-])--[a-z][\w-]*\w|(?<![\w\\])(?:[A-Za-z_]\w{2,}|[A-Z]{2}\b)/g;
const LOCAL = /\b(?:const|let|var) (\w+) ?[=:]|\b(\w+) :=|^([a-z]+_[a-z_]+) = /gm;
const PARAMETERS = /(?<=\bdef \w+\()[^)]*/g;
const STRING = /(["'`])((?:\\.|(?!\1)[^\\])*)\1/g;
/** Where a message takes a value, or a string breaks its line. */
const PLACEHOLDER = /\$?\{+[^{}]*\}+|%(?:\(\w+\))?[-+#\d.[\]]*[a-zA-Z]|\\[nrt]/;
/** Several words, or one with punctuation inside, as a header or a media type has. */
const WORDING = /\p{L}{2}\S* +\S*\p{L}{2}|^\p{L}{2,}(?:[-/:][\p{L}\d]+)+$/u;
const SHORTEST_TEXT = 8;
const IMPORT = /^(?:import|from|export .* from|\} from)\b|\brequire\(/;

export const namesIn = (text: string): Set<string> => new Set(text.match(NAME));

/** Names that both the new tests and the new source use. Those that the base commit lacks are the interface. */
export function sharedNames(task: TaskDetails, diff: string): string[] {
  const { tests, source, before } = addedBy(task, diff);
  const testText = tests.join('\n');
  const [provided, old] = [namesIn(source.join('\n')), namesIn(before.join('\n'))];
  const locals = new Set([...testText.matchAll(LOCAL)].map(([, ...names]) => names.join('')));
  for (const name of namesIn(testText.match(PARAMETERS)?.join(' ') ?? '')) locals.add(name);
  const isOwn = (name: string) =>
    locals.has(name) && !new RegExp(`\\.${name}\\b|\\b${name}=(?!${name})`).test(testText);
  return [...namesIn(testText)].filter((name) => provided.has(name) && !old.has(name) && !isOwn(name));
}

const stringsIn = (lines: string[]) =>
  lines.flatMap((line) =>
    IMPORT.test(line) ? [] : [...line.matchAll(STRING)].map(([, , text = '']) => text),
  );
const unescaped = (text: string) => text.replace(/\\(?![nrt])(.)/g, '$1');
const wordingIn = (text: string) =>
  unescaped(text)
    .split(PLACEHOLDER)
    .map((part) => part.replace(/^[\s'"`.,:]+|[\s'"`]+$/g, ''))
    .filter((part) => part.length >= SHORTEST_TEXT && WORDING.test(part));

/**
 * Wording that the new source has and the new tests look for. `shown` is the source's whole string where the tests
 * have all its fixed parts, so that the places of its values are known too.
 */
export function sharedTexts(task: TaskDetails, diff: string): { text: string; shown: string }[] {
  const { tests, source, before } = addedBy(task, diff);
  const [inTests, inSource, old] = [stringsIn(tests), stringsIn(source), unescaped(before.join('\n'))];
  const [testText, sourceText] = [unescaped(inTests.join('\n')), unescaped(source.join('\n'))];
  const whole = inSource.flatMap((message) => {
    const parts = wordingIn(message);
    const sought = parts.filter((part) => testText.includes(part));
    const shown = message.replace(/\$?\{+[^{}]*\}+/g, (value) =>
      /^\$?\{[\w.!]*\}$/.test(value) ? value : '{…}',
    );
    return sought.map((text) => ({
      text,
      shown:
        sought.length === parts.length && unescaped(shown).includes(text) ? unescaped(shown).trim() : text,
    }));
  });
  const partial = inTests
    .flatMap(wordingIn)
    .filter((text) => sourceText.includes(text) && !whole.some(({ shown }) => shown.includes(text)))
    .map((text) => ({ text, shown: text }));
  const byText = new Map([...whole, ...partial].map((each) => [each.text, each]));
  return [...byText.values()].filter(({ text }) => !old.includes(text));
}

/** The line that declares a name, without its body, and its file. A long list of parameters runs over lines. */
export function declarationOf(name: string, files: Map<string, string[]>): string | undefined {
  const modifiers = String.raw`(?:(?:export|default|pub(?:\(\w+\))?|public|static|async|abstract) )*`;
  const declares = new RegExp(
    String.raw`^${modifiers}(?:(?:def|function\*?|fn|fun|class|interface|struct|type|func(?: \([^)]*\))?) ${name}\b|(?:(?<=export )const |exports\.)${name} = (?:async )?(?:function ?)?[(<]|${name}\?: |${name}\(.*\): .* \{$|(?=[A-Z])${name} +[\w*[\].]+$)`,
  );
  for (const [path, lines] of files) {
    const at = lines.findIndex((line) => declares.test(line));
    if (at < 0) continue;
    const head = headOf(lines.slice(at, at + 20));
    return head && `\`${head.replace(/\??:$/, '')}\`, in ${path}`;
  }
  return undefined;
}

function headOf(lines: string[]): string | undefined {
  const code = lines.join('\n');
  let depth = 0;
  for (const { 0: token, index } of `${code}\n`.matchAll(
    /[([]|[)\]]| \{| =>(?! \w+;?\n)|:\s*\n|\n|(?<=\)): (?=return\b)/g,
  )) {
    if ('(['.includes(token)) depth += 1;
    else if (')]'.includes(token)) depth -= 1;
    else if (depth === 0)
      return code
        .slice(0, index)
        .replace(/\(\n/g, '(')
        .replace(/,?\n\)/g, ')')
        .replace(/\s+/g, ' ');
  }
  return undefined;
}

const TEST_TITLE = /^(?:it|test|t\.Run)(?:\.\w+)?\(\s*(["'`])(.+?)\1|^(?:async )?(?:def|fn) test_(\w+)/;
const FEWEST_TITLE_WORDS = 4;

/** The new tests' titles, where they are sentences: they say what is wanted, and not how. */
export function testTitles(task: TaskDetails, diff: string): string[] {
  const { tests, before } = addedBy(task, diff);
  const titles = tests.flatMap((line) => {
    const [, , quoted, name] = TEST_TITLE.exec(line) ?? [];
    return before.includes(line) ? [] : (quoted ?? name?.replaceAll('_', ' ') ?? []);
  });
  return [...new Set(titles)].filter((title) => title.split(' ').length >= FEWEST_TITLE_WORDS);
}

export function namesLacking(prompt: string, names: string[]): string[] {
  const given = namesIn(prompt);
  return names.filter((name) => !given.has(name));
}

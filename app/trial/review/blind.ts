// Takes out of a task's patches what would name their authors. It leaves no mark, since a mark would tell as much.
import { scopeOf } from '../tasks/instruction-files';
import type { DiffFile, DiffHunk } from './diff-file';

const AGENTS = 'claude|codex|gemini|copilot|opencode|aider|qwen|openhands|cursor|windsurf|cline|goose';
const OWN_FILE = new RegExp(`(?:^|/)(?:\\.(?:${AGENTS})[^/]*(?:/|$)|opencode\\.jsonc?$|\\.mcp\\.json$)`, 'i');

/** Agents, makers and models whose names are no ordinary word of code. */
const BRANDS =
  'claude anthropic opus sonnet haiku codex openai chatgpt gpt gemini copilot opencode aider openhands qwen deepseek grok kimi glm mistral devstral';
/** What may follow a name as a part of it: "Claude Code", "GPT-5.2-mini". */
const TAIL = String.raw`(?:[ _-]?\d+(?:\.\d+)*|[ _-](?:code|cli|pro|flash|mini|max)(?![a-z]))*`;
const UNNAMED = 'agent';

const PROSE_FILE = /\.(?:md|mdx|rst|txt)$/i;
const COMMENT = /(?:^|\s)(?:\/\/|\/\*|#+\s|<!--|--\s|""")|^\s*\*\s/;
const SIGNING = String.raw`(?:\b(?:generated|written|authored|created|made|implemented|added|fixed|assisted|signed-off)[ -](?:by|with|using)\b|\bauthor\b|^\W*by\b)`;
const SIGNED = new RegExp(`${SIGNING}.{0,40}?\\0`, 'i');
/** What agents write by habit. It is a signature even in a repository whose work is about them. */
const STOCK_SIGNATURE = /(?:co-authored-by|generated (?:by|with)).{0,40}?\0|🤖 generated/i;

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const hasLetter = (text = '') => /\p{L}/u.test(text);
/** Whether a word ends between these two characters, as it does inside "claudeFix". */
const isBreak = (a = '', b = '') =>
  !hasLetter(a) || !hasLetter(b) || (/\p{Ll}/u.test(a) && /\p{Lu}/u.test(b));

/** Gives a function that replaces each run of these names with one NUL, which no line of a text file holds. */
function finder(names: readonly string[], flags = 'gi'): (text: string) => string {
  if (names.length === 0) return String;
  const spelled = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) =>
      name
        .split(/[ _-]+/)
        .map(escaped)
        .join('[ _-]?'),
    );
  const pattern = new RegExp(`(?:${spelled.join('|')})${TAIL}`, flags);
  return (text) =>
    text
      .replace(pattern, (found, at: number) =>
        isBreak(text[at - 1], found[0]) && isBreak(found.at(-1), text[at + found.length]) ? '\0' : found,
      )
      .replace(/\0(?:[ _/-]?\0)+/g, '\0');
}

const unnamed = (marked: string) => marked.replaceAll('\0', UNNAMED);

/** The lines after one that is taken out move up, so that no gap in their numbers shows. */
function withAdded(hunks: readonly DiffHunk[], change: (text: string) => string | null): DiffHunk[] {
  let removed = 0;
  return hunks.flatMap((hunk) => {
    const newStart = hunk.newStart - removed;
    const lines = hunk.lines.flatMap((line) => {
      const text = line.startsWith('+') ? change(line.slice(1)) : undefined;
      if (text === null) removed++;
      return text === undefined ? line : text === null ? [] : `+${text}`;
    });
    return lines.some((line) => /^[+-]/.test(line)) ? { ...hunk, newStart, lines } : [];
  });
}

/**
 * `names` are the options and their models. A name that the prompt or the repository's own lines use is a part of
 * the work, and stays, except in a signature.
 */
export function blind(
  patches: readonly DiffFile[][],
  names: readonly string[],
  prompt: string,
): DiffFile[][] {
  const brands = BRANDS.split(' ');
  const spellings = names.flatMap((name) => [name, ...(/^\p{L}{4,}(?=[ _-])/u.exec(name) ?? [])]);
  const all = [...brands, ...spellings.filter((name) => hasLetter(name) && name.length > 2)];
  const anyName = finder(all);
  const isOwnFile = ({ path }: DiffFile) =>
    (OWN_FILE.test(path) || /(?:^|\/)\.\0/.test(anyName(path)) || scopeOf(path) !== undefined) &&
    !prompt.includes(path);
  const work = patches.map((files) => files.filter((file) => !isOwnFile(file)));
  const given = [
    prompt,
    ...work
      .flat()
      .filter(({ notes }) => !notes.includes('new'))
      .flatMap(({ path, hunks }) => [path, ...hunks.flatMap(({ lines }) => lines)])
      .filter((line) => !line.startsWith('+')),
  ].join('\n');
  const foreign = all.filter((name) => finder([name])(given) === given);
  const foreignName = finder(foreign);
  // An option may be called "New". Such a plain word is left in code, and is a name in prose only as it is spelled.
  const plain = foreign.filter((name) => !brands.includes(name) && !/\P{L}/u.test(name));
  const inCode = finder(foreign.filter((name) => !plain.includes(name)));
  const asSpelled = finder(plain, 'g');

  function blindLine(text: string, isProse: boolean): string | null {
    const start = isProse || /^[\w-]+-by:/i.test(text) ? 0 : text.search(COMMENT);
    if (start < 0) return unnamed(inCode(text));
    const [code, remark] = [unnamed(inCode(text.slice(0, start))), text.slice(start)];
    if (!SIGNED.test(foreignName(remark)) && !STOCK_SIGNATURE.test(anyName(remark)))
      return code + unnamed(asSpelled(inCode(remark)));
    // A line that only opens or closes a comment of several lines keeps that sign.
    const signs = remark.match(/\/\*+|\*\/|<!--|-->|"""/g) ?? [];
    const kept = signs.length === 1 ? `${code}${/^\s*/.exec(remark)?.[0] ?? ''}${signs.join('')}` : code;
    return kept.trim() === '' ? null : kept;
  }

  return work.map((files) =>
    files.flatMap((file) => {
      const isProse = PROSE_FILE.test(file.path);
      const hunks = withAdded(file.hunks, (text) => blindLine(text, isProse));
      if (hunks.length === 0 && file.hunks.length > 0) return [];
      return { ...file, path: unnamed(foreignName(file.path)), hunks };
    }),
  );
}

import { scrub } from './scrub';

/** What the history says of a change. */
export interface ChangeHistory {
  title: string;
  /** The messages of its commits, oldest first. */
  messages: string[];
  people: string[];
  diff: string;
}

/** A commit that tidies up after an earlier one says nothing of what is wanted. */
const HOUSEKEEPING =
  /^(?:merged? |\[pre-commit|fixup!|squash!|wip\b|revert |(?:chore|style|ci|docs?|tests?|testing|changelog)(?:\(.*\))?:|(?:add(?:ed)?|update[sd]?|create|rename|fix(?:ed)?|improve) (?:\S+ ){0,3}(?:tests?|coverage|docs|typos?|lint\w*|mypy|\S+\.(?:rst|md))\b|(?:update|create) \S+\.\w+$|(?:apply|address)\w* .*(?:suggestion|review|feedback|comment)|(?:code )?review\b|.*\b(?:changelog|changeset|AUTHORS)\b|\S+(?: \S+)?$)/i;
/** A paragraph about the commit itself, and not about what is wanted. */
const ASIDE =
  /^(?:squashed from|put changes|(?:the|this) (?:commit|pr) also adds (?:\w+ )?tests|\* add(?:s|ed)? tests)\b.*$/i;
/** Paragraphs past this many characters are left out. */
const LONGEST = 2500;

/** A fenced block stays whole. */
const paragraphsOf = (text: string): string[] =>
  text.match(/(?:```[^]*?```|.|\n(?=.))+/g)?.map((each) => each.replace(/^\n/, '')) ?? [];
const gist = (text: string) => text.toLowerCase().replace(/^\W*(?:[\w/()-]+!?: )?|[^\p{L}\d]/gu, '');

/** A squashed merge lists its commits, each as a paragraph that starts with a star. */
const commitsIn = (message: string) =>
  message
    .replaceAll('\r', '')
    .trim()
    .split(/\n\n\* (?=.*(?:\n\n|\n?$))/);

/** What a change asks for, by its title and its commits' messages. */
export function requestFor({ title, messages, people, diff }: ChangeHistory): string {
  const signers = messages.flatMap((text) => [...text.matchAll(/^[\w-]+-by: *([^<\n]*[^<\s])/gim)]);
  const clean = (text: string) => scrub(text, [...people, ...signers.map(([, name = '']) => name)], diff);
  const kept = [clean(title)];
  for (const commit of messages.flatMap(commitsIn)) {
    const [subject = '', ...body] = paragraphsOf(commit);
    const isTitle = gist(clean(subject)) === gist(kept[0] ?? '');
    const isMerge = /^Merged? /.test(subject);
    if (!isTitle && !isMerge && HOUSEKEEPING.test(clean(subject))) continue;
    for (const paragraph of paragraphsOf(
      clean([...(isTitle || isMerge ? [] : [subject]), ...body].join('\n\n')),
    )) {
      if (kept.join('').length > LONGEST) break;
      if (
        gist(paragraph) !== '' &&
        !ASIDE.test(paragraph) &&
        !kept.some((each) => gist(each) === gist(paragraph))
      )
        kept.push(paragraph);
    }
  }
  return kept.join('\n\n').trim();
}

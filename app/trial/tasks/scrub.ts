// Takes out of a commit message all that names a person or could lead an agent to the real change.

const LINK = String.raw`<?(?:https?://|www\.)[^\s<>]*[^\s<>.,;:)]>?`;
const NUMBER = String.raw`(?:(?<![\w&])(?:[\w.-]+/[\w.-]+)?[#!]\d+|\b(?:GH|gh|PR|pr)[- ]\d+|\b(?:[Ii]ssue|[Pp]ull request) \d+)\b`;
const POINTER = `(?:(?:(?:pull request|merge request|PR|issue|bug|ticket)s? )?(?:${NUMBER}|${LINK}))`;
const POINTERS = `${POINTER}(?:(?:,? and |[,;]? )${POINTER})*`;
const LEAD = String.raw`(?:(?:this|also|partially|partly) )?(?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolve[sd]?|refs?|references?|see(?: also)?|relate[sd](?: to)?|part of|follow[- ]?up (?:to|of|on)|address(?:es)?|supersedes|reported in|details|more info|via|cf\.?|from|in|for)`;
const CITATION = String.raw`(?:${LEAD}:? (?:\w+ (?=issue))?)?${POINTERS}`;
const CITATIONS = `${CITATION}(?:(?:,? and |[,;]? )${CITATION})*`;

const WHOLE_LINES = [
  /^(?:[a-z]+-)+(?:by|id|session|on|to|url|also|with|ref|bug|position|review):/i,
  /^(?:cc|refs?|bugs?|issues?|jira|ticket|reviewers?|authors?|fixes|closes|resolves|pr|link):/i,
  /^\(?cherry[- ]picked from|^See merge request|^\W*Generated (?:with|by) \[?(?:Claude|Codex|opencode)/i,
  /^(?:[-*] \[[ xX]\]|[-=_*]{3,}$|\[[^\]]+\]: )/,
];

const CREDIT =
  /(?:^|(?<=[.!] ))(?:(?:many )?thanks|thank you|kudos|credits?|h\/t|cc|(?:reported|suggested|found|spotted) by)\b(.*?)(?:[.!](?= )|$)/gim;
/** "Thanks to Ann" gives credit; "Thanks to the cache" and "Credits expire" do not. */
const WHOM = /^[:,]?(?: (?:go(?:es)? )?to)? ?(?:[@\p{Lu}]|for |\S*$)/u;

const RULES: [RegExp, string][] = [
  [/!\[[^\]]*\]\([^)]*\)/g, ''],
  [/\[([^\]]+)\]\((?:https?:|\/)[^)]*\)/g, '$1'],
  [/ ?<[\w.+-]+@[\w.-]+>/g, ''],
  [new RegExp(String.raw` ?[([]${CITATIONS}[)\]]`, 'gi'), ''],
  // A sentence that is only a reference is removed whole, and so is such an opening or ending.
  [
    new RegExp(
      String.raw`(?:^[-* ]*|(?<=[.!] ))${CITATIONS}(?: for (?:more )?(?:details|context))?(?:\.(?: |$)|$| ?[-:,] )`,
      'gim',
    ),
    '',
  ],
  [new RegExp(String.raw`(?:,| -)? ${CITATIONS}(?=\.?$(?!\n[a-z]))`, 'gim'), ''],
  [new RegExp(LINK, 'g'), '(link removed)'],
  [new RegExp(String.raw`(?:\bthe )?${POINTERS}`, 'gi'), 'an earlier issue'],
  [/\b(?:commit )?(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,40}\b/g, 'an earlier commit'],
];

/** What stands in a prompt where something was taken out of a sentence. */
export const GAP = /\(link removed\)|an earlier (?:issue|commit)/;

const CODE = /```[^]*?```|``[^`]+``|`[^`\n]+`/g;
/** In code an address is mostly an example, which the task may need. These hosts are where the fix would be. */
const FORGE = /https?:\/\/[\w.-]*(?:github|gitlab|bitbucket)[^\s`'"]*/g;

/** What looks like a link, a number, a hash or an address, but may be a value that the task needs. */
const VALUE =
  /https?:\/\/[^\s<>]*[^\s<>.,;:)]|#(?:[\da-f]{3}){1,2}\b|\b[\da-f]{7,40}\b|[\w.+-]+@[\w-]+(?:\.[a-z]+)+/gi;

/** Code quotes a value, or sets a colour with it. It names an issue only in its comments. */
const isUsedIn = (code: string, value: string): boolean =>
  /^[\da-f]+$/i.test(value)
    ? value.length < 12 && code.toLowerCase().includes(value.toLowerCase())
    : value.search(FORGE) < 0 &&
      [`'${value}'`, `"${value}"`, `'${value}/`, `"${value}/`, ` ${value};`].some((use) =>
        code.includes(use),
      );

/** `people` are its authors. `code` tells a value or a decorator, which stay, from a pointer or a handle. */
export function scrub(message: string, people: string[], code: string): string {
  const spans: string[] = [];
  const keep = (span: string) => `\uE000${spans.push(span) - 1}\uE001`;
  const prose = message
    .replace(/\r/g, '')
    .replace(/<!--[^]*?-->/g, '')
    .replace(CODE, (span) => keep(span.replace(FORGE, '')))
    .replace(VALUE, (value) => (isUsedIn(code, value) ? keep(value) : value))
    .split('\n')
    .map((line) => line.trimEnd())
    .filter((line) => !WHOLE_LINES.some((pattern) => pattern.test(line.trim())))
    .join('\n')
    .replace(CREDIT, (sentence, rest: string) => (WHOM.test(rest) ? '' : sentence));
  const plain = RULES.reduce((text, [pattern, by]) => text.replace(pattern, by), prose);
  return people
    .filter((name) => name.includes(' '))
    .reduce((text, name) => text.replaceAll(name, 'someone'), plain)
    .replace(/[\w.+-]+@[a-z][\w-]*(?:\.[a-z]+)+|(?<![\w/])@[\w-]+\b(?![/(-]|\.\w)/gi, (handle) =>
      code.includes(handle) ? handle : 'someone',
    )
    .replace(/\uE000(\d+)\uE001/g, (_, index: string) => spans[Number(index)] ?? '')
    .replace(/[ \t]+$/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

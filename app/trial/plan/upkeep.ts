// Changes that touch source and tests, and yet ask for no new behaviour. They are told by their titles.

const LONG_LIVED = String.raw`(?:stable|develop(?:ment)?|dev|next|staging|trunk|releases?(?:[/-][\w.-]+)?|v?\d+(?:\.(?:\d+|x))+)`;
const SYNC = new RegExp(
  String.raw`^merged? (?:(?:remote-tracking )?branch )?['"\x60]?(?:\w+/)?(?:main|master|${LONG_LIVED})['"\x60]?(?:$|[;,]| (?:branch|into|to|of|back|\())|^merge tag |^merge pull request #\d+ from [\w.-]+/(?:stable|next|releases?(?:/[\w.-]+)?)$`,
  'i',
);

/** Whether a merge's subject says that it joins two long-lived branches, and so holds many changes. */
export const isBranchMerge = (subject: string): boolean => SYNC.test(subject);

const typed = (types: string) => String.raw`^(?:${types})(?:\([^)]*\))?!?:`;
const TOOLS = String.raw`(?:golangci(?:-lint)?|eslint|prettier|gofmt|gofumpt|rustfmt|clippy|flake8|ruff|isort|pyupgrade|mypy|pyright|codespell|rubocop|pre-commit|black(?=$| \(| format))`;
const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'i');

/** The first that matches names the kind. */
const KINDS = [
  ['untitled', /^untitled change$/i],
  ['revert', anyOf(typed('revert'), String.raw`^revert(?:s|ed)? (?:["'“\x60#]|commit|pr\b|[\da-f]{7})`)],
  ['merge', anyOf(SYNC.source, String.raw`^${LONG_LIVED}(?: \(#\d+\))?$(?<!\d)`)],
  [
    'release',
    anyOf(
      typed('release'),
      String.raw`^(?:chore\S* )?(?:(?:prepare|start) (?:for )?)?(?:(?:release|version) )+v?\d`,
      String.raw`^v?\d+\.\d+\S*(?: \(#\d+\))?$|^bump (?:the )?version\b`,
    ),
  ],
  [
    'dependencies',
    anyOf(
      typed('deps'),
      String.raw`^\w+\(deps[^)]*\)|^bump .*\d|^(?:update|upgrade) \S+ (?:from \S+ )?to v?\d+\.\d\S*(?:$| \(| in )`,
      String.raw`^(?:update|upgrade|bump|pin)[sd]? (?:\w+ )?(?:dependenc(?:y|ies)|deps|requirements)(?:$| \(| to )`,
      String.raw`^drop (?:support for )?(?:end.of.life|eol|(?:python|node|go) ?\d)`,
    ),
  ],
  [
    'style',
    anyOf(
      typed('style|lint|format'),
      String.raw`^\[pre-commit|^(?:apply|run|use|add|enable|fix|update|upgrade|satisfy|(?:re)?format \w* ?with) ?${TOOLS}\b`,
      String.raw`^(?:(?:more|fix(?:e[sd])?|apply|run|code) )*(?:lint(?:ing|er)?|(?:re)?format(?:ting)?|style|whitespace)(?: (?:the )?(?:errors?|warnings?|issues?|fixes|code|all|everything))*(?:$| \()`,
      String.raw`^fix (?:some |a few )?typos?\b|\b(?:copyright years?|licen[sc]e headers?)\b|\btyping (?:improvements|clarifications)\b`,
    ),
  ],
  [
    'refactor',
    anyOf(String.raw`^(?:[\w/-]+: )?refactor(?:s|ed|ing)?\b`, String.raw`^(?:code )?clean-?ups?(?:$|:| \()`),
  ],
  ['chore', anyOf(typed('chore|docs?|ci|build|tests?'))],
] as const;

export type Upkeep = (typeof KINDS)[number][0];

/** The kind of upkeep that a title names. Undefined for work that could be handed to someone. */
export const upkeepIn = (title: string): Upkeep | undefined =>
  KINDS.find(([, pattern]) => pattern.test(title.trim()))?.[0];

/** How many of the titles are of each kind. */
export function upkeepAmong(titles: string[]): [Upkeep, number][] {
  const found = titles.map(upkeepIn);
  const counts = KINDS.map(([kind]): [Upkeep, number] => [
    kind,
    found.filter((each) => each === kind).length,
  ]);
  return counts.filter(([, count]) => count > 0).sort((a, b) => b[1] - a[1]);
}

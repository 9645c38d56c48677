import { compareText, remembered, SIZE_BINS } from '../../base';
import { type Benchmark, valueOf } from '../../catalog';
import type { LanguageLine, Mixes, MixLine } from '../../findings/board';
import type { WorkShape } from '../../profile';
import { overlap, sum, toShares } from '../../stats';

type Weights = Record<string, number>;

const SIBLINGS = [
  ['JavaScript', 'TypeScript'],
  ['C', 'C++'],
];

/** The language and any that counts as the same for matching, in any letter case. */
export const familyOf = (language: string): string[] =>
  SIBLINGS.find((family) => family.some((each) => each.toLowerCase() === language.toLowerCase())) ?? [
    language,
  ];

const familyKey = (language: string) => familyOf(language).join().toLowerCase();

/** The languages with any weight, largest first. */
export const languagesIn = (weights: Weights): string[] =>
  Object.entries(weights)
    .filter(([, weight]) => weight > 0)
    .sort(([a, first], [b, second]) => second - first || compareText(a, b))
    .map(([language]) => language);

/** Both mixes over the same languages, siblings together, the user's largest first. */
export function languageLines(yours: Weights | null, board: Weights | null): LanguageLine[] {
  const names = [...new Set([...languagesIn(yours ?? {}), ...languagesIn(board ?? {})])];
  const families = [...new Set(names.map(familyKey))].map((key) =>
    names.filter((name) => familyKey(name) === key),
  );
  const shares = (weights: Weights | null) =>
    weights && toShares(families.map((family) => sum(family.map((name) => weights[name] ?? 0))));
  const [mine, theirs] = [shares(yours), shares(board)];
  return families.map((family, index) => ({
    // Two spellings of one language are not siblings.
    languages: new Set(family.map((name) => name.toLowerCase())).size > 1 ? family : family.slice(0, 1),
    yours: mine?.[index] ?? null,
    board: theirs?.[index] ?? null,
  }));
}

export const overlapOf = (lines: readonly MixLine[]): number =>
  overlap(
    lines.map(({ yours }) => yours ?? 0),
    lines.map(({ board }) => board ?? 0),
  );

/** Some of the user's languages, with their share of the work and the board's tasks in them. */
interface LanguageGroup {
  languages: string[];
  share: number;
  tasks: number;
}

/**
 * The largest part of the user's work whose languages have, together, under `needed` of the board's tasks.
 * Where the tasks are not counted, any language that the board has is taken to have enough.
 */
export function scarceLanguages(
  lines: readonly LanguageLine[],
  total: number | null,
  needed: number,
): LanguageGroup {
  const none: LanguageGroup = { languages: [], share: 0, tasks: 0 };
  let groups = [none];
  for (const { languages, yours, board } of lines) {
    if (!yours) continue;
    const tasks = board ? Math.round(board * (total ?? Infinity)) : 0;
    const grown = groups
      .map((group) => ({
        languages: [...group.languages, ...languages],
        share: group.share + yours,
        tasks: group.tasks + tasks,
      }))
      .filter((group) => group.tasks < needed);
    // Of the groups with one count of tasks, only the largest can matter.
    groups = [
      ...new Map(
        [...groups, ...grown].sort((a, b) => a.share - b.share).map((group) => [group.tasks, group]),
      ).values(),
    ];
  }
  return groups.reduce((largest, group) => (group.share > largest.share ? group : largest), none);
}

function compareMixes(facts: Benchmark, work: WorkShape | null): Mixes {
  const [mine, theirs] = [work?.sizes ?? null, valueOf(facts.sizes)].map((sizes) => sizes && toShares(sizes));
  return {
    languages: languageLines(work?.languages ?? null, valueOf(facts.languages)),
    sizes: SIZE_BINS.map((_, bin) => ({ yours: mine?.[bin] ?? null, board: theirs?.[bin] ?? null })),
  };
}

const known = new WeakMap<Benchmark, WeakMap<object, Mixes>>();

/** Several checks ask for these, each time that a board is judged. */
export const mixesOf = (facts: Benchmark, work: WorkShape | null): Mixes =>
  remembered(
    remembered(known, facts, () => new WeakMap<object, Mixes>()),
    work ?? facts,
    () => compareMixes(facts, work),
  );

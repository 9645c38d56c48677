import { compareText, groupBy, memoizeByText } from '../base';
import { findDoubts } from './doubts';
import { type Group, groupByRules } from './group';
import { labelFor, mostReadable } from './label';
import type { DoubtfulMatch, Model, ModelIndex, NameChoices } from './model';
import { type ParsedName, parseName, withoutEffort } from './parse';
import { isOnlySettings, spellEffort } from './settings';
import { meantBy, namesIn, rowNameKey, type RowNames } from './typed';

const readStated = memoizeByText((stated) => {
  const text = stated.trim().toLowerCase();
  return text === '' || /^\d+$/.test(text) || isOnlySettings(text) ? spellEffort(text) : text;
});

/** A row's reasoning effort or thinking budget in one spelling: the stated one, else any that its name shows. */
export const effortOf = (name: string, stated: string | null): string | null =>
  readStated(stated ?? '') ?? parseName(name).effort;

/** Starts from the groups that the rules give, then applies the user's splits and merges. */
function applyChoices(groups: Group[], { merges, splits }: NameChoices) {
  const split = new Set(splits);
  const groupOf = new Map<string, Group>();
  for (const group of groups)
    for (const member of group.members)
      groupOf.set(member.name, split.has(member.name) ? { members: [member], date: member.date } : group);

  const parents = new Map<Group | undefined, Group | undefined>();
  const rootOf = (name: string) => {
    let group = groupOf.get(name);
    while (parents.has(group)) group = parents.get(group);
    return group;
  };
  for (const [a, b] of merges) if (rootOf(a) !== rootOf(b)) parents.set(rootOf(a), rootOf(b));
  return { groupOf, rootOf, split };
}

/** Joins each typed name that is on no board to the one model that it can mean, unless the user said otherwise. */
function withShortNames(groups: Group[], choices: NameChoices, typed: readonly string[], rowNames: RowNames) {
  const names = [...new Set([...rowNames.values()].flat())];
  const applied = applyChoices(groups, choices);
  const { rootOf, split } = applied;
  const listed = new Set(names.map(rootOf));
  const joins = typed
    .filter((name) => !listed.has(rootOf(name)) && !split.has(name))
    .flatMap((name): [string, string][] => {
      const meant = meantBy(withoutEffort(name), names, rowNames);
      const [first] = meant.names;
      if (!meant.sure || first === undefined || meant.names.some((each) => rootOf(each) !== rootOf(first)))
        return [];
      const isRefused = choices.refused.some(
        (pair) => pair.includes(name) && pair.some((each) => rootOf(each) === rootOf(first)),
      );
      return isRefused ? [] : [[name, first]];
    });
  return joins.length > 0
    ? applyChoices(groups, { ...choices, merges: [...choices.merges, ...joins] })
    : applied;
}

function printed(
  best: ParsedName,
  spellings: readonly string[],
  shownAs: ReadonlyMap<string, string>,
): ParsedName {
  const plain = spellings
    .flatMap((name) => shownAs.get(name) ?? [])
    .map((name) => parseName(parseName(name).plain));
  return mostReadable([best, ...plain.filter(({ key }) => key === best.key)]) ?? best;
}

/**
 * Groups names into models. `typed` are the user's own names: they are indexed too, and label their models.
 * `shownAs` gives a board's own way of printing a name, which may make a better label.
 * `rowNames` lets a typed name stand for a row's model.
 */
export function indexModels(
  names: readonly string[],
  typed: readonly string[],
  choices: NameChoices,
  shownAs: ReadonlyMap<string, string> = new Map(),
  rowNames: RowNames = new Map(),
): ModelIndex {
  const own = new Set(typed);
  const shown = new Set([...typed, ...names]);
  // A merge still holds after the board that spelled one of its names has gone.
  const known = new Set([...shown, ...choices.merges.flat()]);
  const sorted = [...known].sort(compareText);
  const { groupOf, rootOf, split } = withShortNames(
    groupByRules(sorted.map(parseName), choices.refused),
    choices,
    typed,
    rowNames,
  );

  const models: Model[] = [];
  const byName = new Map<string, Model>();
  for (const all of groupBy(sorted, rootOf).values()) {
    const spellings = all.filter((name) => shown.has(name));
    const typedHere = spellings.filter((name) => own.has(name));
    const best = mostReadable((typedHere.length > 0 ? typedHere : spellings).map(parseName));
    const group = best && groupOf.get(best.name);
    if (!best || !group) continue;
    const tidy =
      own.has(best.name) || split.has(best.name)
        ? best.name
        : labelFor(printed(best, spellings, shownAs), group);
    const taken = !all.includes(tidy) && (known.has(tidy) || split.has(tidy) || byName.has(tidy));
    const model = { label: taken ? best.name : tidy, names: spellings };
    models.push(model);
    for (const name of [...all, model.label]) byName.set(name, model);
  }
  models.sort((a, b) => compareText(a.label, b.label));

  const modelOf = (name: string): Model => byName.get(name) ?? { label: name, names: [name] };
  let doubts: DoubtfulMatch[] | undefined;
  const find = memoizeByText((name) => {
    if (byName.has(name)) return modelOf(name);
    const [spelling] = indexModels(names, [...typed, name], choices, shownAs, rowNames)
      .modelOf(name)
      .names.filter((each) => byName.has(each));
    return spelling === undefined ? null : modelOf(spelling);
  });
  const isName = (text: string) => byName.has(text) || rowNames.has(rowNameKey(withoutEffort(text)));
  return {
    models,
    modelOf,
    find,
    namesIn: (text) => namesIn(text, isName),
    doubts: () => (doubts ??= findDoubts(models, modelOf, own, choices)),
  };
}

/** Those of `names` that the rules or a merge could join to one of `wanted`. To look up a few, only these need an index. */
export function namesNear(
  wanted: readonly string[],
  names: readonly string[],
  { merges }: NameChoices,
): string[] {
  const keys = new Set([...wanted, ...merges.flat()].map((name) => parseName(name).key));
  return [...wanted, ...names.filter((name) => keys.has(parseName(name).key))];
}

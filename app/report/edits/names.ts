// Which names mean the same model. Each choice can be taken back, which leaves no trace of it.
import { modelIndexOf } from '../../core/method/rule/context';
import type { Model, NameChoices } from '../../core/names';
import type { Report } from '../model/report';
import { changeLineup, setModelInUse } from './lineup';
import { withoutSavedPrices } from './prices';

/** Changes what is said about `names`, and drops what rested on their old meaning. */
function changeNames(report: Report, names: readonly string[], change: Partial<NameChoices>): Report {
  const changed = changeLineup(report, change);
  const touched = [report, changed]
    .map(modelIndexOf)
    .flatMap((index) => names.flatMap((name) => index.modelOf(name).names));
  const next = withoutSavedPrices(changed, new Set([...names, ...touched]));
  // A row stays marked as in use only while it belongs to the model in use.
  return next.lineup.current === null ? next : setModelInUse(next, next.lineup.current);
}

/** Whether two names would be one model under these choices. */
function oneUnder(report: Report, change: Partial<NameChoices>): (a: string, b: string) => boolean {
  // A merge of a name with itself keeps it indexed, though no board spells it so.
  const indexed = report.lineup.merges.flat().map((name): [string, string] => [name, name]);
  const merges = [...(change.merges ?? report.lineup.merges), ...indexed];
  const { modelOf } = modelIndexOf(changeLineup(report, { ...change, merges }));
  return (a, b) => modelOf(a).label === modelOf(b).label;
}

const isPair = (pair: readonly string[], a: string, b: string) => pair.includes(a) && pair.includes(b);

/** Where only a split or a refusal kept the two apart, that is taken back instead. */
export function mergeNames(report: Report, a: string, b: string): Report {
  if (oneUnder(report, {})(a, b)) return report;
  const { merges, splits } = report.lineup;
  const refused = report.lineup.refused.filter((pair) => !isPair(pair, a, b));
  const undone = [[], [b], [a], [a, b]]
    .map((names: string[]) => ({ refused, splits: splits.filter((name) => !names.includes(name)) }))
    .find(
      (change) =>
        change.splits.length + refused.length < splits.length + report.lineup.refused.length &&
        oneUnder(report, change)(a, b),
    );
  return changeNames(report, [a, b], undone ?? { refused, merges: [...merges, [a, b]] });
}

/** Records that two names which were offered as a match are different models. */
export const refuseMatch = (report: Report, a: string, b: string): Report =>
  changeLineup(report, { refused: [...report.lineup.refused, [a, b]] });

/** The spelling that stands for a model when its names are merged or split. */
export const ownSpelling = ({ label, names }: Model): string =>
  names.includes(label) ? label : (names[0] ?? label);

/** Parts a name from its model. One that came in by a merge leaves with its own spellings, and the merge goes. */
export function separateName(
  report: Report,
  name: string,
  from = ownSpelling(modelIndexOf(report).modelOf(name)),
): Report {
  const { merges, splits } = report.lineup;
  const byRules = oneUnder(report, { merges: [] });
  const others = merges.filter((pair) => !pair.some((each) => byRules(each, name)));
  const wasMerged = others.length < merges.length && (name === from || !byRules(name, from));
  if (wasMerged) return changeNames(report, [name], { merges: others });
  return changeNames(report, [name], {
    merges: merges.filter((pair) => !pair.includes(name)),
    splits: [...new Set([...splits, name])],
  });
}

export const removeMerge = (report: Report, a: string, b: string): Report =>
  changeNames(report, [a, b], { merges: report.lineup.merges.filter((pair) => !isPair(pair, a, b)) });

export const removeSplit = (report: Report, name: string): Report =>
  changeNames(report, [name], { splits: report.lineup.splits.filter((each) => each !== name) });

export const removeRefusal = (report: Report, a: string, b: string): Report =>
  changeLineup(report, { refused: report.lineup.refused.filter((pair) => !isPair(pair, a, b)) });

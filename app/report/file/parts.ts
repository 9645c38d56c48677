import { isList } from '../../core/base';
import { valueOf } from '../../core/catalog';
import { contextOf, modelIndexOf } from '../../core/method/rule/context';
import type { BoardEntry } from '../../core/model/board-entry';
import { entriesOf } from '../../core/model/inputs';
import { parseName } from '../../core/names';
import { countedAttempts } from '../../trial/results/attempts';
import { judgeTrial } from '../../trial/results/judge';
import type { Report } from '../model/report';
import type { Results } from '../results/results';
import { resultsOf } from '../results/results-of';
import { METHOD_VERSIONS, type MethodPart, type SavedReport } from '../results/saved';

interface Part {
  /** The field of the results that it works out. */
  gives: keyof Results;
  /** The parts whose results it starts from. */
  needs: MethodPart[];
  words: string;
}

export const METHOD_PARTS: Record<MethodPart, Part> = {
  rule: { gives: 'boards', needs: [], words: 'the boards’ verdicts' },
  pair: { gives: 'pair', needs: ['rule'], words: 'the pair, task by task' },
  cost: { gives: 'costs', needs: ['rule'], words: 'the costs' },
  compare: { gives: 'comparison', needs: ['rule'], words: 'the comparison of boards' },
  trial: { gives: 'trial', needs: [], words: 'the trial' },
  decision: { gives: 'decision', needs: ['rule', 'pair', 'cost', 'compare', 'trial'], words: 'the decision' },
};

export const PART_NAMES = Object.keys(METHOD_PARTS) as MethodPart[];

function meetsSecondTrialMethod({ trial, thresholds }: Report): boolean {
  const { departures = [], notes = [] } = judgeTrial(trial, thresholds)?.findings ?? {};
  const added = ['limitChanged', 'namesChosen', 'seenBeforeLock', 'disputed', 'countedAsRepeats'];
  const read = trial.runs.flatMap(({ attempts }) => attempts).length;
  return (
    countedAttempts(trial).length < read ||
    [...departures, ...notes].some(({ reason }) => added.includes(reason))
  );
}

function meetsSecondRule(report: Report): boolean {
  const { named, current, merges } = report.lineup;
  const index = modelIndexOf(report);
  const isShort = (name: string) =>
    !index.modelOf(name).names.some((other) => merges.flat().includes(other)) &&
    index.modelOf(name).names.some((other) => parseName(other).key !== parseName(name).key);
  const typesRow = ({ board, handRows, facts }: BoardEntry) =>
    valueOf(facts.harness) !== null &&
    handRows.some(({ key, harness }) => harness === null && !board.rows.some((row) => row.key === key));
  return (
    contextOf(report).roster.options.some(({ effort, agent }) => effort !== null || agent !== null) ||
    [...named, ...(current === null ? [] : [current])].some(isShort) ||
    entriesOf(report).some(typesRow)
  );
}

/** Which reports each new version of a part can change. All others are still worked out again in full. */
const REVISIONS: { part: MethodPart; version: number; reaches: (report: Report) => boolean }[] = [
  // A model's row follows the effort given, a short name finds its model, and a typed row claims no harness.
  { part: 'rule', version: 2, reaches: meetsSecondRule },
  // An attempt counts once, and more kinds of departure are named.
  { part: 'trial', version: 2, reaches: meetsSecondTrialMethod },
];

/** Whether a version after the saved one can change this report. One that is not listed can change any. */
function isRevised(part: MethodPart, saved: number, report: Report): boolean {
  const spared = REVISIONS.filter(
    (each) => each.part === part && each.version > saved && !each.reaches(report),
  );
  return saved + spared.length !== METHOD_VERSIONS[part];
}

const isNothing = (result: unknown) => result === null || (isList(result) && result.length === 0);

/** The parts whose saved results today's method need not repeat: it changed them, or what they start from. */
export function changedMethodParts(
  { methods, report }: Pick<SavedReport, 'methods' | 'report'>,
  saved: Partial<Record<keyof Results, unknown>>,
  fresh: Results,
): MethodPart[] {
  const hasChanged = (part: MethodPart): boolean => {
    const { gives, needs } = METHOD_PARTS[part];
    // A new way to judge trials says nothing about a report that has no trial.
    if (isNothing(saved[gives]) && isNothing(fresh[gives])) return false;
    return isRevised(part, methods[part], report) || needs.some(hasChanged);
  };
  return PART_NAMES.filter(hasChanged);
}

/** Null where an edit has left values that are each valid, and impossible together. */
export function recomputed(report: Report): Results | null {
  try {
    return resultsOf(report);
  } catch {
    return null;
  }
}

import { compareText } from '../base';
import type { BoardAnalysis } from '../findings/board';
import type { Decision } from '../findings/decision';
import type { Standing } from '../findings/standing';
import type { TrialSummary } from '../findings/trial-summary';
import { comparesModels, failsOn } from '../method/compare/versus';
import { contextOf, modelIndexOf } from '../method/rule/context';
import { nearestRow } from '../method/rule/option-rows';
import { readOption, teamOption, type TeamOption } from '../method/rule/options';
import { representativeRows } from '../method/rule/roster';
import type { AnalysisInputs } from '../model/inputs';
import { type ModelIndex, withoutEffort } from '../names';
import type { Intent } from '../profile';
import { dateOf, isOfCode, type JudgedBoard, nearnessOf } from './boards-in-order';

const MOST_SUGGESTED = 8;
const FEWEST_SUGGESTED = 4;

export interface OptionList {
  /** Today's first. */
  options: TeamOption[];
  today: TeamOption | null;
  suggested: Decision['suggested'];
  /** The option that each of the trial's candidates is. */
  tried: Map<string, TeamOption>;
  /** The option whose runs the plan keeps. */
  keptFor: string | null;
  /** While today's bill is a forecast: the last bill that was typed, and the option that it was for. */
  lastTyped: { option: TeamOption; monthly: number } | null;
}

/** The row that stands for an option: at its effort and in its agent; else at today's effort; else its best. */
export function rowOfOption(
  option: TeamOption,
  { rows }: BoardAnalysis,
  { today }: Pick<OptionList, 'today'>,
  { harness }: Intent,
): Standing | undefined {
  // Where the effort is the very thing that is being weighed, no other effort may stand in.
  const isWeighed = option.model === today?.model && option.effort !== null && option.effort !== today.effort;
  const fits = ({ effort }: Standing) => !isWeighed || effort === option.effort;
  const own = rows.filter((row) => row.model === option.model && row.score !== null && fits(row));
  return nearestRow(own, option, today, harness);
}

/** With no options named, the leaders of the nearest board that compares like with like stand in. */
function suggest(boards: readonly JudgedBoard[], today: TeamOption | null, { choosing }: Intent) {
  const lacksToday = ({ board }: JudgedBoard) => Number(!!today && !board.rows.some((row) => row.current));
  const [nearest] = boards
    .filter((each) => isOfCode(each) && comparesModels(each.board))
    .sort(
      (a, b) =>
        lacksToday(a) - lacksToday(b) ||
        nearnessOf(a) - nearnessOf(b) ||
        Number(failsOn(a.board, 'languages')) - Number(failsOn(b.board, 'languages')) ||
        compareText(dateOf(b) ?? '', dateOf(a) ?? ''),
    );
  if (!nearest) return null;
  const { rows, name } = nearest.board;
  const asAgents = choosing === 'agent';
  const rivals = (asAgents ? rows : [...representativeRows(rows).values()])
    .filter((row) => row.band && (asAgents ? !row.current : row.model !== today?.model))
    .sort((a, b) => Number(b.shortlisted) - Number(a.shortlisted));
  const tied = rivals.filter((row) => row.shortlisted).length;
  const shown = rivals.slice(0, Math.min(MOST_SUGGESTED, Math.max(tied, FEWEST_SUGGESTED)));
  return {
    options: shown.map(({ model, effort, harness }) =>
      asAgents ? teamOption(model, effort, harness) : teamOption(model, null, null),
    ),
    suggested: { board: name, alsoTied: Math.max(0, tied - shown.length) },
  };
}

/** The option that a trial's candidate is, or else a new one. No two candidates are the same option. */
function matchCandidates(names: readonly string[], options: readonly TeamOption[], index: ModelIndex) {
  const reads = new Map(
    names.map((name) => [name, readOption(name, index.find(name)?.label ?? withoutEffort(name))]),
  );
  const fits = (own: string | null, other: string | null) => own === null || other === null || own === other;
  const tried = new Map<string, TeamOption>();
  for (const [name, read] of reads) {
    const isTaken = (option: TeamOption) => [...tried.values()].some((each) => each.name === option.name);
    // A model's plain name must not take the option that another candidate names in full.
    const isAnothers = (option: TeamOption) =>
      option.name !== read.name && [...reads.values()].some((each) => each.name === option.name);
    const free = options.filter(
      (option) =>
        !isTaken(option) &&
        !isAnothers(option) &&
        option.model === read.model &&
        option.instructions === read.instructions &&
        fits(option.effort, read.effort) &&
        fits(option.agent, read.agent),
    );
    const own = isTaken(read) ? teamOption(name, null, null) : read;
    tried.set(name, free.find((option) => option.name === read.name) ?? free[0] ?? own);
  }
  return tried;
}

/** The user's options, joined by a trial's candidates. */
export function optionsOf(
  report: AnalysisInputs,
  boards: readonly JudgedBoard[],
  trial: TrialSummary,
): OptionList {
  const { roster, intent } = contextOf(report);
  const tried = matchCandidates(
    trial.candidates.map(({ name }) => name),
    roster.options,
    modelIndexOf(report),
  );
  const today = roster.today ?? tried.get(trial.comparisons[0]?.baseline ?? '') ?? null;
  const own = [...roster.options, ...tried.values()];
  const stand = own.some((option) => option !== today) ? null : suggest(boards, today, intent);
  const all = [...(today ? [today] : []), ...own, ...(stand?.options ?? [])];
  const options = all.filter((option, at) => all.findIndex(({ name }) => name === option.name) === at);
  const [keptFor] = matchCandidates(
    trial.keptFor === null ? [] : [trial.keptFor],
    options,
    modelIndexOf(report),
  ).values();
  const before = report.costing.spendIsEstimate && report.costing.forecast?.before;
  const lastTyped = before
    ? {
        ...before,
        option:
          options.find(({ name }) => name === before.option) ??
          readOption(before.option, modelIndexOf(report).modelOf(before.option).label),
      }
    : null;
  const suggested = stand?.suggested ?? null;
  return { options, today, tried, keptFor: keptFor?.name ?? null, lastTyped, suggested };
}

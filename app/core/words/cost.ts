import {
  capitalise,
  formatCount,
  formatDay,
  formatDollars,
  formatShare,
  groupBy,
  listOf,
  plural,
  roughDollars,
  sentences,
  verb,
} from '../base';
import type { Escalation } from '../findings/cost';
import type { Standing } from '../findings/standing';
import { isPriced, type Priced, runAlike } from '../method/cost/cost';
import { cheapestOverall, type CheapestRange, overallCost, rangeAt } from '../method/cost/overall';
import { asNamed } from '../method/rule/option-rows';
import { USUAL_FAILURE_COST } from '../model/costing';
import { displayName } from '../names';
import { judgedViewWords } from './matched';
import { formatBand, formatScore } from './scores';
import type { WordedBoard, WordedCostedBoard } from './worded-board';

export const nameOf = ({ rows }: WordedBoard, key: string): string =>
  rows.find((row) => row.key === key)?.name ?? key;

/** Names rows as people do, "Claude Opus 5, high", or as the board does where that would fit two of them. */
export function rowNamer(board: WordedBoard): (row: Standing) => string {
  // Where the rows were not run alike, the harness is part of what a row is.
  if (!runAlike(board)) return ({ name }) => name;
  const plain = ({ model, effort }: Standing) => [displayName(model), effort].filter(Boolean).join(', ');
  const sharing = groupBy(board.rows, plain);
  return (row) => (sharing.get(plain(row))?.length === 1 ? plain(row) : row.name);
}

/** A name's effort is set off by a second comma in mid-sentence. */
const asSubject = (name: string) => (/, [^()]*$/.test(name) ? `${name},` : name);

const weighting = (board: WordedBoard) => board.matching?.judged && judgedViewWords(board);

/** What the reader asks about: their cost of a failed task, or else the row that the decision picks. */
export interface CostQuestion {
  failureCost: number | null;
  picked: string | null;
}

export function rangeWords({ from, to }: CheapestRange): string {
  if (from === 0) return to === Infinity ? 'any amount' : `under ${roughDollars(to)}`;
  return to === Infinity ? `over ${roughDollars(from)}` : `${roughDollars(from)} to ${roughDollars(to)}`;
}

export const ownDollars = (dollars: number): string =>
  Number.isInteger(dollars) ? `$${formatCount(dollars)}` : formatDollars(dollars);

/** The user's cost of a failed task, or the one that is assumed until they give it. */
export const failureCostWords = (own: number | null): string =>
  own === null ? `an assumed ${ownDollars(USUAL_FAILURE_COST)}` : `your ${ownDollars(own)}`;

function stretchAsked(stretches: readonly CheapestRange[], { failureCost, picked }: CostQuestion) {
  if (failureCost !== null) return rangeAt(stretches, failureCost);
  return stretches.find(({ row }) => row.key === picked) ?? stretches.at(-1);
}

export function costHeadline({ board, cost }: WordedCostedBoard, question: CostQuestion): string {
  const [only, second] = asNamed(board.rows).filter(isPriced);
  if (board.rows.length === 0) return 'This board has no candidates to put a price on';
  if (cost.bills.length === 0 || !only) return 'This board gives no costs for these candidates';
  if (!runAlike(board)) return 'These rows were not run alike, so their costs do not compare';
  const name = rowNamer(board);
  if (!second)
    return `Only ${asSubject(name(only))} has a known cost: ${formatDollars(only.costPerTask)} a task`;
  const stretches = cheapestOverall(board);
  const stretch = stretchAsked(stretches, question);
  if (!stretch) return 'This board gives no pass rates, so it cannot say whether a costlier row is worth it';
  const subject = asSubject(name(stretch.row));
  if (stretches.length === 1)
    return `No costlier row is worth it: ${subject} costs the least, and none scores higher`;
  return question.failureCost === null
    ? `${subject} is the cheapest overall if a failed task costs you ${rangeWords(stretch)}`
    : `At ${ownDollars(question.failureCost)} a failed task, ${subject} is the cheapest overall`;
}

/** Who takes over on each side of a stretch, and whether the board can tell the two apart. */
function neighbourWords(
  board: WordedBoard,
  stretches: readonly CheapestRange[],
  stretch: CheapestRange,
): string {
  const name = rowNamer(board);
  const at = stretches.indexOf(stretch);
  const [before, after] = [stretches[at - 1], stretches[at + 1]];
  const sides = [
    before && `below ${roughDollars(stretch.from)} it gives way to ${name(before.row)}`,
    after && `above ${roughDollars(after.from)}${before ? '' : ' it gives way'} to ${name(after.row)}`,
  ].filter(Boolean);
  const unsure = [stretch, after].flatMap((each) => (each?.tie ? [roughDollars(each.from)] : []));
  return sentences(
    sides.length > 0 && `${capitalise(sides.join('; '))}.`,
    unsure.length > 0 &&
      `The scores on either side of ${listOf(unsure)} are within a tie, so ${verb(unsure, 'that point', 'those points')} could be far off.`,
  );
}

function inUseWords(
  board: WordedBoard,
  stretches: readonly CheapestRange[],
  stretch: CheapestRange,
  own: number | null,
) {
  const today = board.rows.filter(isPriced).find((row) => row.current);
  const name = rowNamer(board);
  const overall = (row: Priced) => formatDollars(overallCost(row, own ?? 0));
  const other = today === stretch.row ? undefined : today;
  if (own !== null)
    return `With its failures, a task comes to ${overall(stretch.row)}${other ? `, against ${overall(other)} today` : ''}.`;
  if (!other) return null;
  const its = stretches.find(({ row }) => row === other);
  return `${name(other)}, in use today, is ${its ? `the cheapest at ${rangeWords(its)}` : 'never the cheapest'}.`;
}

export function costLede({ board, cost }: WordedCostedBoard, question: CostQuestion): string {
  if (board.rows.length === 0) return board.coverage?.sentence ?? '';
  if (cost.bills.length === 0) return 'A cost that is missing or zero is unknown, not free.';
  if (!runAlike(board))
    return 'They differ in harness, attempts or tasks, and each of those moves both score and cost. Each figure holds for its own row only: keep the rows that were run alike to compare them.';
  if (cost.bills.length === 1) return 'There is no other cost on this board to compare it with.';
  const stretches = cheapestOverall(board);
  const stretch = stretchAsked(stretches, question);
  if (!stretch) return 'The costs that are known are shown, each for its own row.';
  const unknown = board.rows.length - cost.bills.length;
  return sentences(
    neighbourWords(board, stretches, stretch),
    inUseWords(board, stretches, stretch, question.failureCost),
    unknown > 0 && `That leaves out ${plural(unknown, 'candidate')} whose cost or score is unknown.`,
    weighting(board),
  );
}

/** Every stretch in one sentence; null where there is no choice to make. */
export function rangesSentence(board: WordedBoard): string | null {
  const [stretches, name] = [cheapestOverall(board), rowNamer(board)];
  const parts = stretches.map(
    (each) => `${rangeWords(each)}, ${name(each.row)}${each.tie ? ' (ties with the one before)' : ''}`,
  );
  return parts.length > 1
    ? `The cheapest overall, by what a failed task costs you: ${parts.join('; ')}.`
    : null;
}

export const FAILURES_NOTICED =
  'Overall, a task costs its price plus its chance of failing times the cost of a failure. This assumes that every failure is noticed.';

export const priorWords = ({ board }: WordedCostedBoard): string | false =>
  board.verdict === 'prior' &&
  `${board.name} is a prior, not a prediction: its ties and its costs may not hold for your work.`;

/** Where the costs come from, and when. */
export function sourceWords({ board, cost: { period, bills } }: WordedCostedBoard): string {
  const typed = bills.filter((bill) => bill.typed).map(({ name }) => name);
  const when = !period
    ? 'with no date'
    : period.from === period.to
      ? `for runs of ${formatDay(period.from)}`
      : `for runs from ${formatDay(period.from)} to ${formatDay(period.to)}`;
  return sentences(
    typed.length < bills.length &&
      (board.pricing
        ? `${board.pricing} Published costs are given ${when}.`
        : `Costs are as published by ${board.name}, ${when}; prices may have changed since.`),
    weighting(board),
    typed.length > 0 && `The cost of ${listOf(typed, 4)} was typed in.`,
  );
}

export function escalationWords(board: WordedBoard, plan: Escalation): string {
  const { scale } = board;
  const [cheap = '', strong = ''] = [plan.cheap, plan.strong].flatMap((key) =>
    board.rows.filter((row) => row.key === key).map(rowNamer(board)),
  );
  return sentences(
    `Try ${cheap}, and hand its failures (${formatShare(plan.escalated)} of the tasks) to ${strong}.`,
    `On the ${plural(plan.tasks, 'task')} that they share, that passes ${formatScore(plan.score, scale)} (${formatBand(plan.band, scale)}) at ${formatDollars(plan.costPerTask)} a task.`,
    `${asSubject(strong)} alone passes ${formatScore(plan.alone.score, scale)} at ${formatDollars(plan.alone.costPerTask)} a task.`,
  );
}

export const ESCALATION_ASSUMPTION =
  'This assumes that your tests catch every failure: a wrong change that passes them is never escalated. It also takes two tries at a task, so it is not ranked with the rows.';

// What has changed about the options since a report was saved: by the team's own doing, and in price.
import { formatDay, formatDollars, listOf, roughDollars } from '../../core/base';
import type { Decision, OptionResult } from '../../core/findings/decision';
import { contextOf } from '../../core/method/rule/context';
import type { Round } from '../model/round';
import type { SavedReport } from '../results/saved';
import { unstopped } from './record-section';

const MOST_NAMED = 6;
/** A smaller change in a cost a task is not worth a line. */
const LEAST_CHANGE = 0.05;

const namedIn = ({ report }: SavedReport) => contextOf(report).roster.options;

/** These explain an action that differs though no board does. */
export function ownChanges(then: SavedReport, now: SavedReport, rounds: readonly Round[]): string[] {
  const [was, is] = [then.results.decision.today, now.results.decision.today];
  const lacking = (own: SavedReport, other: SavedReport) =>
    namedIn(own)
      .filter(({ model }) => !namedIn(other).some((option) => option.model === model))
      .map(({ name }) => name)
      .filter((name) => name !== is);
  const [added, removed] = [lacking(now, then), lacking(then, now)];
  const [before, after] = [then.report.trial, now.report.trial];
  const hasNewResults = after.runs.some(
    ({ source }) => !before.runs.some((runs) => runs.source.sha256 === source.sha256),
  );
  return [
    ...rounds.map(
      ({ decision, decidedOn }) =>
        decision.trim() !== '' &&
        `Decided${decidedOn ? ` on ${formatDay(decidedOn)}` : ''}: ${unstopped(decision)}.`,
    ),
    is !== null && is !== was && `In use now: ${is}${was === null ? '' : `, in place of ${was}`}.`,
    added.length > 0 && `Options added: ${listOf(added, MOST_NAMED)}.`,
    removed.length > 0 && `Options taken out: ${listOf(removed, MOST_NAMED)}.`,
    hasNewResults && 'Results of a trial were added.',
  ].filter((line) => line !== false);
}

const costOn = ({ columns }: Decision, { cells }: OptionResult, board: string | null) =>
  cells[columns.findIndex((column) => column.board === board)]?.costPerTask ?? null;

/** Each option's cost a task where a board changed it, and its bill where that moved. */
export function priceChanges(then: SavedReport, now: SavedReport): string[] {
  const [was, is] = [then.results.decision, now.results.decision];
  return is.options.flatMap((option) => {
    const old = was.options.find(({ name }) => name === option.name);
    if (!old) return [];
    const costs = is.columns.flatMap(({ board, name }) => {
      const [from, to] = [costOn(was, old, board), costOn(is, option, board)];
      const hasMoved = from !== null && to !== null && Math.abs(to - from) > LEAST_CHANGE * from;
      return hasMoved && board !== null
        ? `from ${formatDollars(from)} to ${formatDollars(to)} a task on ${name}`
        : [];
    });
    const [from, to] = [old, option].map(({ bill }) => bill.monthly !== null && roughDollars(bill.monthly));
    const changes = [
      ...costs,
      ...(from && to && from !== to ? [`its bill from ${from} to ${to} a month`] : []),
    ];
    return changes.length > 0 ? `${option.name}: ${changes.join('; ')}.` : [];
  });
}

import { formatCount, formatDay, formatDollars, listNames, listOf, plural } from '../../core/base';
import { findBenchmark } from '../../core/catalog';
import type { BoardCost } from '../../core/findings/cost';
import { pricesOn } from '../../core/method/prices/price-match';
import { contextOf } from '../../core/method/rule/context';
import { fillBoard } from '../../core/method/rule/filled-board';
import { type BoardEntry, CheckId, tickedIn } from '../../core/model/board-entry';
import { handEdits } from '../../core/model/hand-rows';
import { type Defaults, entriesOf } from '../../core/model/inputs';
import type { ReadOptions } from '../../core/model/read-options';
import { THRESHOLD_NAMES } from '../../core/model/thresholds';
import type { Profile } from '../../core/profile';
import { handEditSentence } from '../../core/words/board-notes';
import { checkTitle } from '../../core/words/board-questions';
import { attemptWords, KIND_WORDS } from '../../core/words/board-terms';
import { nameOf } from '../../core/words/cost';
import { factLines, SPREAD_WORDS } from '../../core/words/facts';
import { priceCustomisations } from '../../core/words/prices';
import { formatThreshold, THRESHOLD_WORDS } from '../../core/words/thresholds';
import type { WordedBoard } from '../../core/words/worded-board';
import type { Trial } from '../../trial/plan/trial';
import { missingRuns } from '../../trial/results/removed-runs';
import { OUTCOME_WORDS } from '../../trial/words/results';
import type { Report } from '../model/report';
import type { SavedReport } from './saved';

const typedCostWords = (name: string, dollars: number): string =>
  dollars === 0
    ? `${name} has no published cost, and was called free by hand.`
    : `${name} has no published cost; ${formatDollars(dollars)} a task was typed in.`;

const stated = (lines: readonly (string | false | null | undefined)[]) =>
  lines.filter((line): line is string => !!line);

function thresholdChoices({ thresholds, defaults }: Report): string[] {
  return THRESHOLD_NAMES.filter((name) => thresholds[name] !== defaults.thresholds[name]).map(
    (name) =>
      `${THRESHOLD_WORDS[name].label} ${formatThreshold(name, thresholds[name])}, not ${formatThreshold(name, defaults.thresholds[name])}.`,
  );
}

function profileChoices({ scans, corrections, intent }: Profile, { kinds }: Defaults): string[] {
  const typed = stated([
    corrections.languages && 'languages',
    corrections.sizes && 'change sizes',
    corrections.withTests !== null && 'share of changes with tests',
    corrections.conventions && 'conventions',
  ]);
  const weighed = scans.length > 1 && scans.some(({ weight }) => weight !== null);
  const limits = stated([
    intent.leastLines !== null && `at least ${plural(intent.leastLines, 'line')}`,
    intent.mostLines !== null && `at most ${plural(intent.mostLines, 'line')}`,
  ]);
  return stated([
    typed.length > 0 &&
      `The profile’s ${listOf(typed)} ${scans.length > 0 ? 'were corrected by hand' : 'were typed in, not read from a repository'}.`,
    weighed &&
      `Repositories are weighted by hand: ${listOf(scans.map(({ name, weight, changes }) => `${name} ${weight ?? changes.length}`))}.`,
    limits.length > 0 && `Only changes of ${listOf(limits)} are counted.`,
    intent.kinds.join() !== kinds.join() &&
      `The work to hand over is ${listOf(intent.kinds.map((kind) => KIND_WORDS[kind].full))}.`,
    intent.choosing === 'agent' && 'The choice is of an agent, so rows in different harnesses are compared.',
    intent.attempts !== null && `The budget is ${attemptWords(String(intent.attempts))} a task.`,
  ]);
}

function trialChoices(trial: Trial): string[] {
  return stated([
    ...trial.names.map(([from, to]) => `The trial’s results for ${from} count as ${to}.`),
    ...trial.reclassified.map(
      ({ attempts, to, note }) =>
        `${plural(attempts.length, 'attempt was', 'attempts were')} reclassified as “${OUTCOME_WORDS[to]}”: ${note}`,
    ),
    trial.attested && 'The author attests that the trial’s undated results were made after its lock.',
    trial.earlierLocks.length > 0 &&
      `The trial’s plan replaces ${plural(trial.earlierLocks.length, 'earlier lock')}.`,
    ...missingRuns(trial).map((name) => `The results in ${name} were added to the trial and then removed.`),
  ]);
}

function candidateChoices(entry: BoardEntry, result: WordedBoard | undefined): string[] {
  const { filters, picked } = entry;
  const { rows } = fillBoard(entry);
  const { byHand = 0, others = 0 } = entry.board.withheld ?? {};
  const terms = stated([
    filters.harness && `run in ${filters.harness}`,
    filters.attempts && `with ${attemptWords(filters.attempts)}`,
    filters.tasks !== null && `on about ${plural(filters.tasks, 'task')}`,
    filters.verified && 'that are verified',
    filters.openWeights && 'with open weights',
  ]);
  const isTicked = tickedIn(entry);
  const [taken, left] = [rows.filter(({ key }) => isTicked(key)), rows.filter(({ key }) => !isTicked(key))];
  const which =
    taken.length <= left.length
      ? `: ${listNames(taken, 12) || 'none'}`
      : `, leaving out ${listNames(left, 12)}`;
  return stated([
    terms.length > 0 &&
      `Only rows ${terms.join(', ')} are candidates (${formatCount(result?.rows.length ?? 0)} of ${formatCount(rows.length + byHand + others)}).`,
    (left.length > 0 || (picked !== null && byHand === 0)) &&
      `Candidates were picked by hand${left.length > 0 || taken.length === 0 ? which : ''}.`,
    byHand > 0 &&
      `${plural(byHand, 'row was', 'rows were')} left out by hand, and ${byHand === 1 ? 'is' : 'are'} not in this copy.`,
  ]);
}

function readingChoices({ board, facts, reading }: BoardEntry): string[] {
  const typed = factLines(facts).filter(({ citation }) => citation?.basis === 'user');
  const own = board.benchmark && (findBenchmark(board.benchmark)?.name ?? board.benchmark);
  return stated([
    facts.id !== (board.benchmark ?? '') &&
      `It was ${facts.id ? `tied to ${facts.name}` : 'untied from the catalog'} by hand${own ? `, though its file shows ${own}` : ''}.`,
    typed.length > 0 &&
      `Described by hand: ${typed.map(({ label, value }) => `${label.toLowerCase()} (${value})`).join('; ')}.`,
    reading.tasks !== null && `Its task count, ${formatCount(reading.tasks)}, was given by hand.`,
    reading.date && `Its date, ${formatDay(reading.date)}, was given by hand.`,
    reading.spreadMeaning && `Its ± is read as ${SPREAD_WORDS[reading.spreadMeaning]}.`,
    reading.spreadCoversTasks && 'Its ± is taken to cover the draw of tasks.',
  ]);
}

function importChoices(options: ReadOptions): string[] {
  const { benchmark, tasks, columns = {}, unit, spread, lowerIsBetter, from, to } = options;
  const terms = stated([
    benchmark && `that it is ${findBenchmark(benchmark)?.name ?? benchmark}`,
    tasks !== undefined && `that it has ${plural(tasks, 'task')}`,
    Object.keys(columns).length > 0 &&
      `which columns to read${columns.score ? `, with “${columns.score}” as the score` : ''}`,
    unit && `that its unit is ${unit}`,
    spread && `that its ± is ${SPREAD_WORDS[spread]}`,
    lowerIsBetter !== undefined && `that ${lowerIsBetter ? 'lower' : 'higher'} is better`,
    from && `to count tasks from ${formatDay(from)}`,
    to && `to count tasks up to ${formatDay(to)}`,
  ]);
  return terms.length > 0 ? [`On adding it, the author said ${listOf(terms)}.`] : [];
}

function cellEditChoices(
  { header, swap, across, edits = [], skip = [] }: ReadOptions,
  notShown = 0,
): string[] {
  return stated([
    notShown > 0 &&
      `${plural(notShown, 'cell of its table was', 'cells of its table were')} edited by hand; this copy does not say how.`,
    header !== undefined &&
      (header > 0
        ? `Row ${formatCount(header)} of its table was chosen as the header.`
        : 'Its table was read as having no header.'),
    swap && 'The rows and columns of its table were swapped by hand.',
    across && across !== 'roles' && `The author said that its table’s figures are for separate ${across}.`,
    ...edits.map(
      ({ label, column, was, text }) =>
        `In the row “${label}” of its table, column ${formatCount(column)} was edited${was === undefined ? '' : ` from “${was}”`} to “${text}”.`,
    ),
    skip.length > 0 &&
      `${skip.length > 1 ? 'Rows of its table were' : 'A row of its table was'} skipped: ${listOf(
        skip.map(({ label }) => `“${label}”`),
        Infinity,
      )}.`,
  ]);
}

function answerChoices({ answers }: BoardEntry, result: WordedBoard | undefined): string[] {
  const checks = result?.questions.flatMap((question) => question.checks) ?? [];
  return stated(
    CheckId.options.map((id) => {
      const [answer, computed] = [answers[id], checks.find((check) => check.id === id)?.computed];
      return (
        answer &&
        `“${checkTitle(id)}” was answered by hand as ${answer.result} (computed: ${computed ?? 'unknown'}): ${answer.note}`
      );
    }),
  );
}

function costChoices(result: WordedBoard | undefined, cost: BoardCost | undefined): string[] {
  if (!result || !cost) return [];
  const { bills, escalation, monthlyTasks } = cost;
  return stated([
    ...bills.map((bill) => bill.typed && typedCostWords(bill.name, bill.monthlyCost / monthlyTasks)),
    escalation?.chosen &&
      `The pair for escalation was chosen by hand: ${nameOf(result, escalation.cheap)}, then ${nameOf(result, escalation.strong)}.`,
  ]);
}

/** A date that was today's when it was set is no choice, however much later the report is saved. */
function dateChoices({ asOf, defaults }: Report, savedOn: string): string[] {
  return asOf === savedOn || asOf === defaults.asOf
    ? []
    : [`Boards are judged as of ${formatDay(asOf)}, not the day of saving, ${formatDay(savedOn)}.`];
}

/** Every choice that departs from the defaults, so that a reader can see whether the answer was steered. */
export function customisationsOf({ report, results, savedOn }: SavedReport): string[] {
  const onBoards = entriesOf(report).flatMap((entry) => {
    const result = results.boards.find(({ id }) => id === entry.id);
    const cost = results.costs.find(({ id }) => id === entry.id);
    const lines = [
      ...candidateChoices(entry, result),
      // How a library board is read is the library's choice, not the author's.
      ...importChoices(entry.source.library ? {} : (entry.source.choices ?? {})),
      ...cellEditChoices(entry.source.choices ?? {}, entry.board.withheld?.edits),
      ...handEdits(entry.board.rows, entry.handRows).map(handEditSentence),
      ...priceCustomisations(fillBoard(entry).rows, pricesOn(entry, contextOf(report)), result?.rows ?? []),
      ...readingChoices(entry),
      ...answerChoices(entry, result),
      ...costChoices(result, cost),
    ];
    return lines.map((line) => `${entry.board.name}: ${line}`);
  });
  return stated([
    ...dateChoices(report, savedOn),
    ...thresholdChoices(report),
    ...profileChoices(report.profile, report.defaults),
    ...report.lineup.merges.map(([a, b]) => `${a} and ${b} were merged by hand into one model.`),
    ...report.lineup.splits.map((name) => `${name} was split off by hand as a model of its own.`),
    report.costing.monthlyTasks !== report.defaults.costing.monthlyTasks &&
      `Monthly bills are for ${plural(report.costing.monthlyTasks, 'task')}, not ${formatCount(report.defaults.costing.monthlyTasks)}.`,
    ...report.costing.seats.map(
      ({ option, monthly }) =>
        `${option} has a flat price, typed in: $${formatCount(Math.round(monthly))} a month.`,
    ),
    ...onBoards,
    ...trialChoices(report.trial),
    report.pair !== 'default' &&
      (report.pair === 'none'
        ? 'The task-by-task look at the leading pair was left out.'
        : 'The pair to look at task by task was chosen by hand.'),
    ...report.removed.map(({ name, tag }) => `${name} was added and then removed. Its verdict was “${tag}”.`),
  ]);
}

// What has changed between a report as it was saved and as it would be today.
import {
  canonical,
  formatDay,
  formatDollars,
  listOf,
  plural,
  roughDollars,
  sentences,
  verb,
} from '../../core/base';
import type { Benchmark } from '../../core/catalog';
import type { Decision, OptionResult } from '../../core/findings/decision';
import { wholeBoards } from '../../core/method/compare/whole-board';
import { editionOf, stepBetween } from '../../core/method/refresh/history';
import { contextOf } from '../../core/method/rule/context';
import { entriesOf } from '../../core/model/inputs';
import { displayName } from '../../core/names';
import { factLines } from '../../core/words/facts';
import { movedWords } from '../../core/words/history';
import type { WordedBoard } from '../../core/words/worded-board';
import type { Round } from '../model/round';
import { editedWarning } from '../results/cautions';
import type { SavedReport, ShownReport } from '../results/saved';
import { type Block, blocks, type Section, text } from './blocks';
import { unstopped } from './record-section';
import { laterVersionLines } from './since-versions';

const MOST_NAMES = 5;
const VERDICTS = { shortlist: 'may narrow the shortlist', prior: 'only a prior' };

function factChanges(before: Benchmark, now: Benchmark): string[] {
  if (canonical(before) === canonical(now)) return [];
  const [old, fresh] = [before, now].map((facts) => new Set(factLines(facts).map(canonical)));
  const labels = [
    ...factLines(now).filter((line) => !old?.has(canonical(line))),
    ...factLines(before).filter((line) => !fresh?.has(canonical(line))),
  ].map(({ label }) => `“${label}”`);
  const which = labels.length > 0 ? `: ${listOf([...new Set(labels)])}` : '';
  return [`today’s catalog differs from the saved facts${which}`];
}

const checksOf = (board: WordedBoard) => board.questions.flatMap(({ checks }) => checks);

function checkChanges(before: WordedBoard, now: WordedBoard): string[] {
  return checksOf(now).flatMap(({ id, title, result, brief }) => {
    const old = checksOf(before).find((check) => check.id === id)?.result;
    if (old === result) return [];
    const change = old ? `would go from ${old} to ${result}` : `is new, and would be ${result}`;
    return [`the check “${title}” ${change}. ${brief.replace(/\.$/, '')}`];
  });
}

function shortlistChanges(before: WordedBoard, now: WordedBoard): string[] {
  const onlyIn = (board: WordedBoard, other: WordedBoard) => {
    const others = new Set(other.rows.filter((row) => row.shortlisted).map(({ key }) => key));
    const names = board.rows.filter((row) => row.shortlisted && !others.has(row.key)).map(({ name }) => name);
    return listOf(names, MOST_NAMES);
  };
  const group = now.verdict === 'shortlist' ? 'the shortlist' : 'the leading candidates';
  const [joining, leaving] = [onlyIn(now, before), onlyIn(before, now)];
  return [joining && `${joining} would join ${group}`, leaving && `${leaving} would leave ${group}`].filter(
    Boolean,
  );
}

/** What judging a saved board again would change, as clauses that follow its name. */
function resultChanges(before: WordedBoard | undefined, now: WordedBoard): string[] {
  if (!before) return ['the saved results lack this board, which would be judged afresh'];
  const verdict = `the verdict would go from “${VERDICTS[before.verdict]}” to “${VERDICTS[now.verdict]}”`;
  return [
    ...(before.verdict === now.verdict ? [] : [verdict]),
    ...checkChanges(before, now),
    ...shortlistChanges(before, now),
  ];
}

const MOST_NAMED = 6;
/** A smaller change in a cost a task is not worth a line. */
const LEAST_CHANGE = 0.05;

const namedIn = ({ report }: SavedReport) => contextOf(report).roster.options;

/** These explain an action that differs though no board does. */
function ownChanges(then: SavedReport, now: SavedReport, rounds: readonly Round[]): string[] {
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

const cellOn = ({ columns }: Decision, { cells }: OptionResult, board: string | null) =>
  cells[columns.findIndex((column) => column.board === board)];

/** Each option's cost a task where a board changed it, and its bill where that moved. */
function priceChanges(then: SavedReport, now: SavedReport): string[] {
  const [was, is] = [then.results.decision, now.results.decision];
  return is.options.flatMap((option) => {
    const old = was.options.find(({ name }) => name === option.name);
    if (!old) return [];
    const costs = is.columns.flatMap(({ board, name }) => {
      const [before, after] = [cellOn(was, old, board), cellOn(is, option, board)];
      // A row at another effort has another cost, which is no change of price.
      if (before?.otherEffort !== after?.otherEffort) return [];
      const [from, to] = [before?.costPerTask ?? null, after?.costPerTask ?? null];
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

export interface SincePage {
  /** "Since 3 Nov 2026, as of 29 Dec 2026". */
  topic: string;
  title: string;
  opening: Block[];
  sections: Section[];
}

function actionTitle(
  { results: { decision: then, ...was } }: SavedReport,
  { results: { decision: now, ...is } }: SavedReport,
) {
  const modelOf = (name: string | null, { options }: typeof now) =>
    options.find((each) => each.name === name)?.model;
  const hasSwitched = then.action === 'switch' && modelOf(then.challenger, then) === modelOf(now.today, now);
  if (hasSwitched && now.action === 'keep') return 'The switch still stands';
  if (was.recommendation.title === is.recommendation.title) return 'The action would be the same';
  return modelOf(then.today, then) === modelOf(now.today, now)
    ? 'The action would differ'
    : 'Another option is in use now, so the action would differ';
}

/** Models that no board listed then. Those that nothing is ahead of on some board are named. */
function newModels(then: SavedReport, now: SavedReport): string[] {
  const { modelOf, today } = contextOf(now.report).roster;
  const known = new Set(entriesOf(then.report).flatMap(({ board }) => board.rows.map(modelOf)));
  const boards = wholeBoards(now.report).map(({ name, models }) => ({
    name,
    fresh: [...models.values()].filter(({ model }) => !known.has(model)),
  }));
  const leading = new Set<string>();
  const lines = boards.flatMap(({ name, fresh }) => {
    const first = fresh.filter(({ shortlisted }) => shortlisted).map(({ model }) => displayName(model));
    for (const model of first) leading.add(model);
    return first.length > 0 ? `First or tied for first on ${name}: ${listOf(first, MOST_NAMED)}.` : [];
  });
  const rest = [
    ...new Set(boards.flatMap(({ fresh }) => fresh.map(({ model }) => displayName(model)))),
  ].filter((model) => !leading.has(model));
  return [
    ...lines,
    ...(rest.length > 0
      ? [
          `${lines.length > 0 ? 'Also new' : 'New'}, and first on no board${today?.effort ? ' at your effort' : ''}: ${listOf(rest, MOST_NAMED)}.`,
        ]
      : []),
  ];
}

const sectionOf = (topic: string, items: string[], none: string): Section => ({
  topic,
  title: '',
  blocks: [items.length > 0 ? { type: 'list', items } : text(none, 'muted')],
});

const sectionIfAny = (topic: string, items: string[]): Section[] =>
  items.length > 0 ? [sectionOf(topic, items, '')] : [];

export interface SinceExtras {
  /** The rounds that were closed from then on. */
  rounds?: readonly Round[];
  /** The library's boards that have the options, and that the report lacks. */
  otherBoards?: readonly string[];
}

export function sincePage(
  then: ShownReport,
  now: SavedReport,
  { rounds = [], otherBoards = [] }: SinceExtras = {},
): SincePage {
  const pairs = entriesOf(now.report).map((entry) => ({
    entry,
    name: entry.board.name,
    old: entriesOf(then.report).find(({ id, facts }) => id === entry.id && facts.id === entry.facts.id),
  }));
  const unchanged = pairs.filter(({ entry, old }) => old?.source.sha256 === entry.source.sha256);
  const moved = pairs.flatMap((pair) => {
    const { entry, old, name } = pair;
    if (!old || unchanged.includes(pair)) return [];
    const edition = editionOf(entry);
    const step = stepBetween(editionOf(old), edition);
    const gone = step.removed.map((row) => row.name);
    const words = sentences(
      movedWords(step, edition.scale),
      gone.length > 0 && `No longer listed: ${listOf(gone, 3)}.`,
    );
    return words ? `${name}: ${words}` : [];
  });
  const verdicts = pairs.flatMap(({ entry, old, name }) => {
    const [was, is] = [then, now].map(({ results }) => results.boards.find(({ id }) => id === entry.id));
    const changes =
      old && is
        ? [...resultChanges(was, is), ...factChanges(old.facts, entry.facts)]
        : ['it was added since'];
    return changes.length > 0 ? `${name}: ${changes.join('; ')}.` : [];
  });
  const dropped = entriesOf(then.report).filter((entry) => !pairs.some(({ old }) => old === entry));
  const [was, is] = [then.results.recommendation, now.results.recommendation];
  const warning = editedWarning(then);
  const succeeded = laterVersionLines(then.report, now.report);
  const stale = unchanged.filter(({ entry }) => !succeeded.has(entry.id)).map(({ name }) => name);
  return {
    topic: `What has changed since ${formatDay(then.report.asOf)}? As of ${formatDay(now.report.asOf)}`,
    title: actionTitle(then, now),
    opening: blocks(
      warning && text(warning, 'caution'),
      was.title !== is.title && text(`Then: ${was.title}.`, 'lead'),
      text(`${was.title === is.title ? 'Then and now' : 'Now'}: ${is.title}.`, 'lead'),
      text(is.paragraph),
      is.newer && text(is.newer),
      ...[...succeeded.values()].map((line) => text(line)),
      stale.length > 0 &&
        text(
          stale.length === pairs.length
            ? `${verb(stale, 'The board has', 'All the boards have')} the same figures as then: the library holds no later edition.`
            : `${plural(stale.length, 'board has', 'boards have')} the same figures as then: ${listOf(stale, MOST_NAMED)}.`,
          stale.length === pairs.length ? 'caution' : 'muted',
        ),
      otherBoards.length > 0 &&
        text(`Not in this report, but in the library with your options: ${listOf(otherBoards, MOST_NAMED)}.`),
    ),
    sections: [
      ...sectionIfAny('What your team changed', ownChanges(then, now, rounds)),
      ...(unchanged.length < pairs.length
        ? [
            sectionOf('New models', newModels(then, now), 'None.'),
            sectionOf('Moved scores', moved, 'No listed score moved.'),
          ]
        : []),
      ...sectionIfAny('Changed prices', priceChanges(then, now)),
      sectionOf(
        'Changed verdicts',
        [...verdicts, ...dropped.map(({ board }) => `${board.name}: it was taken out since.`)],
        'No verdict, check or shortlist would change.',
      ),
    ],
  };
}

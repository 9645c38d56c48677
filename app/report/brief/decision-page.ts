import { capitalise, formatCount, formatDay, listOf, plural, roughDollars, sentences } from '../../core/base';
import { hasTrialColumn } from '../../core/decision/own-trial';
import type { Question } from '../../core/findings/checks';
import type { Bill, Decision, EvidenceColumn, OptionCell, OptionResult } from '../../core/findings/decision';
import type { Scale } from '../../core/findings/standing';
import { contextOf } from '../../core/method/rule/context';
import type { Costing } from '../../core/model/costing';
import { displayName } from '../../core/names';
import { greatest, type Interval, least } from '../../core/stats';
import { formatBand, formatScore } from '../../core/words/scores';
import { priceSourcesOf, pricesWords } from '../recommendation/cards';
import type { Recommendation } from '../recommendation/recommendation';
import type { Results } from '../results/results';
import type { SavedReport } from '../results/saved';
import { lastDecidedLine } from './record-section';

/** A board or the trial, as a column of the decision's table. */
export interface PageColumn {
  /** The board's id; null for the trial. */
  board: string | null;
  name: string;
  /** How it answers the three questions. Empty for the trial. */
  marks: Question['result'][];
  /** "Prior: out of date". */
  tag: string;
  /** The ends of its axis, the worse one first, and today's band. */
  axis: [number, number];
  shade: Interval | null;
}

export interface PageCell {
  /** "Ahead", "Tie", "Behind"; empty for today's own cell. */
  standing: string;
  tone: 'ahead' | 'behind' | 'level';
  isJudged: boolean;
  /** "72.8%" and "68.0–77.1". */
  score: string;
  range: string;
  value: number;
  band: Interval | null;
  /** The effort and agent that it rests on, where they are not the option's: "max, Codex". */
  caveat: string;
  /** "ahead task by task", where the paired test parts a tie. */
  secondLook: string;
  /** The board's own name for the row. */
  rowName: string;
}

export interface PageLine {
  /** The option's name in the decision. */
  option: string;
  /** "Claude Opus 5" over "high · in use today". */
  name: string;
  detail: string;
  /** The challenger, an option on the shortlist, or today's where it is kept. */
  picked: boolean;
  cells: (PageCell | null)[];
  /** "3 of 4". */
  tally: string;
  /** Whether any board is in the tally, and whether there is a bill. */
  hasTally: boolean;
  hasBill: boolean;
  /** "$25,000" over "×0.82 on DeepSWE 1.1", or "–" over why there is none. */
  bill: string;
  billNote: string;
}

/** The one page that answers, in words and figures. The screen, the memo, the talk and the terminal all draw it. */
export interface DecisionPage extends Pick<
  Recommendation,
  'title' | 'paragraph' | 'assumptions' | 'cards' | 'newer'
> {
  /** "vite and caddy · as of 25 Dec 2026 · newest board 19 Nov 2026". */
  byline: string;
  /** What the team last decided, where the title does not say it. */
  lastDecided: string | null;
  columns: PageColumn[];
  lines: PageLine[];
  /** The last two columns' headings, each over its small print. */
  tallyHead: [string, string];
  billHead: [string, string];
  /** How to read the table, and where the bills come from. */
  key: string;
}

const TRIAL_SCALE: Scale = { unit: 'percent', higherIsBetter: true, label: 'Passed' };

function columnOf(
  { board: id, name, carriesOver }: EvidenceColumn,
  at: number,
  { decision, boards, trial }: Results,
): PageColumn {
  const board = boards.find((each) => each.id === id);
  const cells = decision.options.flatMap(({ cells }) => cells[at] ?? []);
  const ends = cells.flatMap(({ score, band }) => (band ? [band.low, band.high] : [score]));
  const axis: [number, number] = [least(ends), greatest(ends)];
  return {
    board: id,
    name,
    marks: board?.questions.map(({ result }) => result) ?? [],
    tag: !board
      ? capitalise(trial?.grade ?? '')
      : carriesOver
        ? `Carries over${board.steering ? ', by your judgement' : ''}`
        : board.tag,
    axis: board?.scale.higherIsBetter === false ? [axis[1], axis[0]] : axis,
    shade: decision.today ? (decision.options[0]?.cells[at]?.band ?? null) : null,
  };
}

function cellOf(cell: OptionCell, scale: Scale, against: 'today' | 'itself' | 'all'): PageCell {
  const { relation, band, trails, byTasks } = cell;
  const standing =
    against === 'itself'
      ? ''
      : against === 'today'
        ? capitalise(relation ?? 'not judged')
        : !band
          ? 'Not judged'
          : trails
            ? 'Behind'
            : 'None ahead';
  const isUp = against === 'all' ? !!band && !trails : relation === 'ahead';
  const isDown = against === 'all' ? trails : relation === 'behind';
  return {
    standing,
    tone: isUp ? 'ahead' : isDown ? 'behind' : 'level',
    isJudged: against === 'today' ? relation !== null : band !== null,
    score: formatScore(cell.score, scale),
    range: formatBand(band, scale),
    value: cell.score,
    band,
    caveat: [cell.otherEffort, cell.otherAgent].filter(Boolean).join(', '),
    secondLook: byTasks ? `${byTasks} task by task` : '',
    rowName: cell.rowName,
  };
}

const billNote = ({ band }: Bill, _decision: Decision, _costing: Costing): string =>
  band ? `${roughDollars(band.low)} to ${roughDollars(band.high)}` : '';

function lineOf(
  option: OptionResult,
  { decision, boards }: Results,
  agent: string | null,
  costing: Costing,
): PageLine {
  const { name, cells, aheadOn, tiedOn, behindOn, bill } = option;
  const isToday = name === decision.today;
  const against = isToday ? 'itself' : decision.today ? 'today' : 'all';
  const judged = cells.filter((cell) => cell?.band);
  const [some, all] = decision.today
    ? [aheadOn.length, aheadOn.length + tiedOn.length + behindOn.length]
    : [judged.filter((cell) => !cell?.trails).length, judged.length];
  const role = decision.todayIsBaseline ? 'the trial’s baseline' : 'in use today';
  const home =
    option.agent ?? (option.seenInAgent === false && !isToday ? `not seen in ${agent ?? ''}` : null);
  const typed = bill.basis === 'entered' || bill.basis === 'seats';
  return {
    option: name,
    name: displayName(option.model),
    detail: [option.effort, home, isToday && role].filter(Boolean).join(' · '),
    picked:
      name === decision.challenger ||
      decision.shortlist.includes(name) ||
      (isToday && decision.action === 'keep'),
    cells: cells.map((cell, at) => {
      const scale = boards.find(({ id }) => id === decision.columns[at]?.board)?.scale ?? TRIAL_SCALE;
      return cell && cellOf(cell, scale, against);
    }),
    tally: isToday ? '' : all > 0 ? `${some} of ${all}` : '–',
    hasTally: !isToday && all > 0,
    hasBill: bill.monthly !== null,
    bill:
      bill.monthly === null
        ? '–'
        : typed
          ? `$${formatCount(Math.round(bill.monthly))}`
          : roughDollars(bill.monthly),
    billNote: billNote(bill, decision, costing),
  };
}

function keyOf({ decision, boards }: Results, lines: readonly PageLine[]): string {
  const sources = priceSourcesOf(decision).map((source) => pricesWords(source, boards));
  return sentences(
    decision.today
      ? 'Bands are 95% intervals; one that touches today’s is a tie.'
      : 'Bands are 95% intervals; those that touch are ties.',
    hasTrialColumn(decision) && 'Your trial compares task by task instead.',
    decision.columns.some(({ board }) => board !== null) &&
      '✓ ✗ ? say in turn whether a board’s measure is sound, its work is like yours, and its margin is clear.',
    lines.some(({ cells }) => cells.some((cell) => cell?.caveat)) &&
      'An effort or agent after a score is what that board ran instead.',
    sources.length > 0 && `Bills use ${listOf(sources)}.`,
  );
}

export function decisionPage({ report, results }: Pick<SavedReport, 'report' | 'results'>): DecisionPage {
  const {
    decision,
    recommendation: { title, paragraph, assumptions, cards, newer },
  } = results;
  const { work, intent } = contextOf(report);
  const newest = decision.columns
    .flatMap(({ date }) => date ?? [])
    .sort()
    .at(-1);
  const lines = decision.options.map((option) => lineOf(option, results, intent.harness, report.costing));
  const fromSpend = decision.today !== null && report.costing.monthlySpend !== null;
  return {
    byline: [work?.name, `as of ${formatDay(report.asOf)}`, newest && `newest board ${formatDay(newest)}`]
      .filter(Boolean)
      .join(' · '),
    lastDecided: lastDecidedLine(report, title),
    title,
    paragraph,
    assumptions,
    columns: decision.columns.map((column, at) => columnOf(column, at, results)),
    lines,
    tallyHead: decision.today
      ? ['Ahead', hasTrialColumn(decision) ? 'on boards' : 'of today']
      : ['Unbeaten', 'on boards'],
    billHead: [
      'A month',
      fromSpend ? 'from today’s bill' : `of ${plural(report.costing.monthlyTasks, 'task')}`,
    ],
    key: keyOf(results, lines),
    cards,
    newer,
  };
}

// The boards of the Decision's chart: what each is, what weakens it, and how each option stands on it.
import { capitalise, formatCount, sentences } from '../../core/base';
import type { Decision, EvidenceColumn, OptionResult, Weakness } from '../../core/findings/decision';
import type { Scale } from '../../core/findings/standing';
import { greatest, type Interval, least } from '../../core/stats';
import { formatBand, formatScore, formatTick, ticksOver } from '../../core/words/scores';
import type { Results } from '../results/results';

export interface PageAxis {
  /** The left end and the right. On a board, the worse one is first. */
  axis: [number, number];
  ticks: { value: number; label: string }[];
}

/** A board or the trial, as a column of the decision's chart. */
export interface PageColumn extends PageAxis {
  /** The board's id; null for the trial. */
  board: string | null;
  name: string;
  /** False where it is shown as context only. */
  decides: boolean;
  /** "500 private tasks · second-hand". */
  about: string;
  /** How far it speaks for the team, and why no further: "A prior: mixed agents". */
  caution: string;
  /** Whether it carries over with nothing against it. */
  isSound: boolean;
  /** All that weakens it, for where there is no room for `about` and `caution`. May be empty. */
  weaknesses: string;
  /** What stands in the cell of an option that it lacks. */
  absent: string;
  /** Today's band. */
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
  /** What it rests on, where that is not the option as named: "at max effort, in Codex, best of 8". */
  caveat: string;
  /** Whether that goes against what the user stated, or may flatter the score. */
  isDoubtful: boolean;
  /** "ahead task by task", where the paired test parts a tie. */
  secondLook: string;
  /** The board's own name for the row. */
  rowName: string;
}

const TRIAL_SCALE: Scale = { unit: 'percent', higherIsBetter: true, label: 'Passed' };

const WEAKNESSES: Record<Weakness, string> = {
  'self-reported': 'self-reported',
  'runner-unknown': 'not known who ran it',
  votes: 'votes, not tests',
  'second-hand': 'second-hand',
  leaked: 'its tasks have leaked',
  saturated: 'saturated',
  'mixed-agents': 'mixed agents',
  'own-judgement': 'by our own judgement',
};

/** More would run together in a narrow column. */
const MOST_TICKS = 4;

/** An axis a little wider than the values, with the round numbers that fall on it. */
export function axisOver(values: readonly number[], label: (value: number) => string): PageAxis {
  if (values.length === 0) return { axis: [0, 1], ticks: [] };
  const [first, last] = [least(values), greatest(values)];
  const margin = (last - first) / 25;
  const [low, high] = [first === 0 ? 0 : first - margin, last + margin];
  const choices = [9, 6, 4, 2].map((steps) =>
    ticksOver({ low, high }, steps).filter((tick) => tick >= low && tick <= high),
  );
  const ticks = choices.find(({ length }) => length <= MOST_TICKS) ?? [];
  // One tick gives no scale, so then the axis runs out to the round numbers around the values.
  const shown = ticks.length > 1 ? ticks : ticksOver({ low: first, high: last }, MOST_TICKS - 1);
  return {
    axis: [least([low, ...shown]), greatest([high, ...shown])],
    ticks: shown.map((value) => ({ value, label: label(value) })),
  };
}

/** The effort at which a board ran every option, where the user stated none. Its heading says it once. */
function sharedEffort({ options }: Decision, at: number): string | null {
  const listed = options.filter(({ cells }) => cells[at]);
  const efforts = new Set(listed.map(({ effort, cells }) => (effort ? null : cells[at]?.otherEffort)));
  return efforts.size === 1 ? ([...efforts][0] ?? null) : null;
}

const scaleOf = (column: EvidenceColumn | undefined, { boards }: Results): Scale =>
  boards.find(({ id }) => id === column?.board)?.scale ?? TRIAL_SCALE;

/** Why a board is only a prior, in the page's voice. Empty where its weaknesses say so already. */
function priorReason(tag: string, { weaknesses }: EvidenceColumn): string {
  const reason = /^Prior: (.*?)(, by your judgement)?$/.exec(tag)?.[1] ?? '';
  if (reason === 'mixed harnesses' && weaknesses.includes('mixed-agents')) return '';
  if (reason === 'separates too few') return 'too many ties';
  return reason.replace(/\byour(s?)\b/g, 'our$1');
}

export function columnOf(column: EvidenceColumn, at: number, results: Results): PageColumn {
  const { decision, boards, trial } = results;
  const { board: id, name, carriesOver, decides, tasks, isPrivate, weaknesses } = column;
  const board = boards.find((each) => each.id === id);
  const scale = scaleOf(column, results);
  const { axis, ticks } = axisOver(
    decision.options
      .flatMap(({ cells }) => cells[at] ?? [])
      .flatMap(({ score, band }) => (band ? [band.low, band.high] : [score])),
    (value) => formatTick(value, scale),
  );
  const effort = sharedEffort(decision, at);
  const faults = weaknesses.filter((each) => each !== 'second-hand').map((each) => WEAKNESSES[each]);
  const reasons = [...(carriesOver || !board ? [] : [priorReason(board.tag, column)]), ...faults].filter(
    Boolean,
  );
  const verdict = !decides
    ? 'Context only'
    : id === null
      ? capitalise(trial?.grade ?? '')
      : carriesOver
        ? 'Carries over'
        : 'A prior';
  const size =
    tasks !== null &&
    sentences(
      formatCount(tasks),
      id === null ? 'of our own' : isPrivate !== null && (isPrivate ? 'private' : 'public'),
      tasks === 1 ? 'task' : 'tasks',
    );
  return {
    board: id,
    name: id === null ? 'Our trial' : name,
    decides,
    about: [
      id === null && trial?.race ? 'tasks passed' : size,
      weaknesses.includes('second-hand') && WEAKNESSES['second-hand'],
      effort && `all at ${effort} effort`,
    ]
      .filter(Boolean)
      .join(' · '),
    caution:
      reasons.length > 0
        ? `${verdict}${decides && carriesOver ? ', but' : ''}: ${reasons.join('; ')}`
        : verdict,
    isSound: decides && carriesOver && reasons.length === 0,
    weaknesses: weaknesses.map((each) => WEAKNESSES[each]).join('; '),
    absent: id === null ? 'Not in the trial' : 'Not listed',
    axis: scale.higherIsBetter ? axis : [axis[1], axis[0]],
    ticks,
    shade: decision.today ? (decision.options[0]?.cells[at]?.band ?? null) : null,
  };
}

export function cellOf(option: OptionResult, at: number, results: Results): PageCell | null {
  const { decision } = results;
  const cell = option.cells[at];
  if (!cell) return null;
  const scale = scaleOf(decision.columns[at], results);
  const against = option.name === decision.today ? 'itself' : decision.today ? 'today' : 'all';
  const { relation, band, trails, byTasks, otherEffort, otherAgent, otherAttempts, selfReported } = cell;
  const isRace = decision.columns[at]?.board === null && !!results.trial?.race;
  const standings = {
    itself: '',
    today: isRace ? '' : capitalise(relation ?? 'not judged'),
    all: !band ? 'Not judged' : trails ? 'Behind' : 'None ahead',
  };
  const isUp = against === 'all' ? !!band && !trails : relation === 'ahead';
  const isDown = against === 'all' ? trails : relation === 'behind';
  return {
    standing: standings[against],
    tone: isUp ? 'ahead' : isDown ? 'behind' : 'level',
    isJudged: against === 'today' ? relation !== null : band !== null,
    score: formatScore(cell.score, scale),
    range: formatBand(band, scale),
    value: cell.score,
    band,
    caveat: [
      otherEffort && !sharedEffort(decision, at) && `at ${otherEffort} effort`,
      otherAgent && `in ${otherAgent}`,
      otherAttempts && `best of ${otherAttempts}`,
      selfReported && WEAKNESSES['self-reported'],
    ]
      .filter(Boolean)
      .join(', '),
    isDoubtful: !!otherAttempts || selfReported || (!!otherEffort && !!option.effort),
    secondLook: byTasks ? `${byTasks} task by task` : '',
    rowName: cell.rowName,
  };
}

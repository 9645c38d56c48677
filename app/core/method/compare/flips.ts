import { compareText, groupBy, memoizeLast, remembered } from '../../base';
import { type Benchmark, valueOf } from '../../catalog';
import type { BoardComparison, Flip, FlipCause, JudgedBoard } from '../../findings/comparison';
import { type Interval, liesAbove } from '../../stats';
import { harnessKey } from '../rule/candidates';
import { languageLines, languagesIn, overlapOf } from '../rule/mixes';
import { isJudged, orientedBand } from '../rule/standings';
import { isUnknownOn } from './versus';

/** Pairs times boards. Past this, the least notable models are left out, and the result says so. */
const MOST_COMPARISONS = 400_000;
const MOST_KEPT = 2_000;
/** The boards on each side of a flip that are searched for its causes. */
const MOST_EXPLAINED = 3;

/** A row as the comparison needs it. Its band and merit are turned so that higher is better. */
interface Entry {
  band: Interval;
  merit: number;
  harness: string | null;
  /** Its harness and budget of attempts. */
  terms: string;
}

/** One model at one effort, with its rows on each board. */
interface Variant {
  model: string;
  effort: string | null;
  rows: Entry[][];
  /** The places of the boards that have it. */
  on: number[];
}

/** Those that are on several boards, model by model. */
function variantsOf(boards: readonly JudgedBoard[], models: readonly string[]): Variant[] {
  const found = new Map(models.map((model) => [model, new Map<string | null, Variant>()]));
  boards.forEach(({ result: { rows, scale } }, index) => {
    for (const { model, effort, band, score, harness, attempts } of rows.filter(isJudged)) {
      const efforts = found.get(model);
      if (!efforts) continue;
      const variant = remembered(efforts, effort, () => ({ model, effort, rows: [], on: [] }));
      if (!variant.rows[index]) variant.on.push(index);
      (variant.rows[index] ??= []).push({
        band: orientedBand(band, scale),
        merit: scale.higherIsBetter ? score : -score,
        harness,
        terms: `${harnessKey(harness ?? '')} ${attempts ?? ''}`,
      });
    }
  });
  return [...found.values()].flatMap((efforts) => [...efforts.values()]).filter(({ on }) => on.length > 1);
}

/** A against B on one board, in the same harness and budget: ±2 for a lead in every such meeting, ±1 for order alone. */
function meeting(a: Variant, b: Variant, board: number): number | null {
  const ours = a.rows[board];
  const theirs = b.rows[board];
  if (!ours || !theirs) return null;
  let met = 0;
  let ahead = 0;
  let behind = 0;
  let gap = 0;
  for (const first of ours) {
    for (const second of theirs) {
      if (first.terms !== second.terms) continue;
      met++;
      if (liesAbove(first.band, second.band)) ahead++;
      else if (liesAbove(second.band, first.band)) behind++;
      gap += first.merit - second.merit;
    }
  }
  if (met === 0) return null;
  return ahead === met ? 2 : behind === met ? -2 : Math.sign(gap);
}

/** A board of a flip, with the harness in which the two models met on it. */
interface FlipSide {
  board: JudgedBoard;
  harness: string | null;
}

/** What tells two boards' work apart. */
function workCauses(first: Benchmark, second: Benchmark): FlipCause[] {
  const [ours, theirs] = [valueOf(first.languages), valueOf(second.languages)];
  const kinds = { ahead: valueOf(first.kinds) ?? [], behind: valueOf(second.kinds) ?? [] };
  const causes: FlipCause[] = [];
  if (kinds.ahead.length > 0 && kinds.behind.length > 0 && kinds.ahead.join() !== kinds.behind.join())
    causes.push({ reason: 'kind', figures: kinds });
  if (ours && theirs && overlapOf(languageLines(ours, theirs)) < 0.6)
    causes.push({ reason: 'language', figures: { ahead: languagesIn(ours), behind: languagesIn(theirs) } });
  return causes;
}

/** Hundreds of flips lie between the same few boards. */
const knownCauses = new WeakMap<Benchmark, WeakMap<Benchmark, FlipCause[]>>();

function causesOf(ahead: FlipSide, behind: FlipSide): FlipCause[] {
  const [first, second] = [ahead.board.facts, behind.board.facts];
  const known = remembered(knownCauses, first, () => new WeakMap<Benchmark, FlipCause[]>());
  const causes = remembered(known, second, () => workCauses(first, second));
  return harnessKey(ahead.harness ?? 'none') === harnessKey(behind.harness ?? 'none')
    ? causes
    : [...causes, { reason: 'harness', figures: { ahead: ahead.harness, behind: behind.harness } }];
}

function flipOf(a: Variant, b: Variant, boards: readonly JudgedBoard[]): Flip {
  const [ahead, behind]: [FlipSide[], FlipSide[]] = [[], []];
  for (const at of a.on) {
    const [lead, board] = [meeting(a, b, at), boards[at]];
    if (!board || (lead !== 2 && lead !== -2)) continue;
    const met = a.rows[at]?.find(({ terms }) => b.rows[at]?.some((other) => other.terms === terms));
    (lead > 0 ? ahead : behind).push({ board, harness: met?.harness ?? null });
  }
  // A board with few known facts must not hide the causes found on the other boards.
  const [findings = []] = ahead
    .slice(0, MOST_EXPLAINED)
    .flatMap((one) => behind.slice(0, MOST_EXPLAINED).map((other) => causesOf(one, other)))
    .sort((x, y) => y.length - x.length);
  return {
    a: a.model,
    b: b.model,
    aEffort: a.effort,
    bEffort: b.effort,
    aheadOn: ahead.map(({ board }) => board.result.name),
    behindOn: behind.map(({ board }) => board.result.name),
    findings,
  };
}

/** How two variants compare across boards, from the least to the most notable. */
const OUTCOME = { unmet: 0, steady: 1, noise: 2, flipped: 3 };

function outcomeOf(a: Variant, b: Variant): number {
  let met = 0;
  let best = 0;
  let worst = 0;
  for (const at of a.on) {
    const lead = meeting(a, b, at);
    if (lead === null) continue;
    met++;
    if (lead > best) best = lead;
    if (lead < worst) worst = lead;
  }
  if (met < 2) return OUTCOME.unmet;
  return best === 2 && worst === -2
    ? OUTCOME.flipped
    : best > 0 && worst < 0
      ? OUTCOME.noise
      : OUTCOME.steady;
}

/** `models` come most notable first, and so do the flips. */
export function findFlips(
  all: readonly JudgedBoard[],
  models: readonly string[],
): Pick<BoardComparison, 'flips' | 'pairs'> {
  // Bands that may be too narrow would turn noise into flips.
  const boards = all.filter(({ result }) => !isUnknownOn(result, 'bands'));
  const every = variantsOf(boards, models);
  const variants = every.slice(0, Math.sqrt((2 * MOST_COMPARISONS) / boards.length));
  const flips: Flip[] = [];
  const pairs = { compared: 0, flipped: 0, noise: 0, complete: variants.length === every.length };
  // Counted by pairs of models, each of which may meet at several efforts.
  const byModel = [...groupBy(variants, ({ model }) => model).values()];
  byModel.forEach((efforts, index) => {
    const outcomes = new Uint8Array(index);
    for (const b of efforts)
      for (let earlier = 0; earlier < index; earlier++)
        for (const a of byModel[earlier] ?? []) {
          const outcome = outcomeOf(a, b);
          outcomes[earlier] = Math.max(outcome, outcomes[earlier] ?? 0);
          if (outcome === OUTCOME.flipped && flips.length < MOST_KEPT) flips.push(flipOf(a, b, boards));
        }
    for (const outcome of outcomes) {
      if (outcome !== OUTCOME.unmet) pairs.compared++;
      if (outcome === OUTCOME.flipped) pairs.flipped++;
      if (outcome === OUTCOME.noise) pairs.noise++;
    }
  });
  return { flips, pairs };
}

/** A board, and how many of the model's rivals it is ahead of there, or behind. */
export interface FlipPlace {
  board: string;
  rivals: number;
}

export interface ModelFlips {
  model: string;
  /** The models that it is ahead of on one board and behind on another. */
  rivals: string[];
  /** The boards on which it wins more of those meetings than it loses, and the reverse. The clearest first. */
  strongOn: FlipPlace[];
  weakOn: FlipPlace[];
}

interface Side {
  model: string;
  rival: string;
  ahead: string[];
  behind: string[];
}

function placesOf(sides: readonly Side[], won: 'ahead' | 'behind', lost: 'ahead' | 'behind'): FlipPlace[] {
  const count = (board: string, how: 'ahead' | 'behind') =>
    new Set(sides.filter((side) => side[how].includes(board)).map(({ rival }) => rival)).size;
  return [...new Set(sides.flatMap((side) => side[won]))]
    .map((board) => ({ board, rivals: count(board, won), net: count(board, won) - count(board, lost) }))
    .filter(({ net }) => net > 0)
    .sort((a, b) => b.net - a.net || compareText(a.board, b.board))
    .map(({ board, rivals }) => ({ board, rivals }));
}

function groupByModel(flips: readonly Flip[]): ModelFlips[] {
  const sides = flips.flatMap(({ a, b, aheadOn, behindOn }): Side[] => [
    { model: a, rival: b, ahead: aheadOn, behind: behindOn },
    { model: b, rival: a, ahead: behindOn, behind: aheadOn },
  ]);
  return [...groupBy(sides, ({ model }) => model)]
    .map(([model, own]) => ({
      model,
      rivals: [...new Set(own.map(({ rival }) => rival))],
      strongOn: placesOf(own, 'ahead', 'behind'),
      weakOn: placesOf(own, 'behind', 'ahead'),
    }))
    .sort((a, b) => b.rivals.length - a.rivals.length || compareText(a.model, b.model));
}

/** The model that changes places with the most others comes first. */
export const flipsByModel = memoizeLast((flips: readonly Flip[]) => [flips], groupByModel);

import { compareText, groupBy } from '../../base';
import { valueOf } from '../../catalog';
import type { BoardComparison, Flip, FlipCause, JudgedBoard } from '../../findings/comparison';
import { harnessKey } from '../rule/candidates';
import { languageLines, languagesIn, overlapOf } from '../rule/mixes';
import { isJudged, type Judged, relation } from '../rule/standings';
import { isUnknownOn } from './versus';

/** Pairs times boards. Past this, the least notable models are left out, and the result says so. */
const MOST_COMPARISONS = 400_000;
const MOST_KEPT = 2_000;
/** The boards on each side of a flip that are searched for its causes. */
const MOST_EXPLAINED = 3;

/** One model at one effort, with its rows on each board. */
interface Variant {
  model: string;
  effort: string | null;
  rows: ({ row: Judged; terms: string }[] | undefined)[];
  /** The places of the boards that have it. */
  on: number[];
}

function variantsOf(boards: readonly JudgedBoard[], models: readonly string[]): Variant[] {
  const found = new Map(models.map((model) => [model, new Map<string | null, Variant>()]));
  boards.forEach(({ result }, index) => {
    for (const row of result.rows.filter(isJudged)) {
      const { model, effort } = row;
      const variant = found.get(model)?.get(effort) ?? { model, effort, rows: [], on: [] };
      if (!variant.rows[index]) variant.on.push(index);
      found.get(model)?.set(effort, variant);
      (variant.rows[index] ??= []).push({
        row,
        terms: `${harnessKey(row.harness ?? '')} ${row.attempts ?? ''}`,
      });
    }
  });
  return [...found.values()].flatMap((efforts) => [...efforts.values()]).filter(({ on }) => on.length > 1);
}

/** A against B on one board, in the same harness and budget: ±2 for a lead in every such meeting, ±1 for order alone. */
function meeting(a: Variant, b: Variant, board: JudgedBoard | undefined, index: number): number | null {
  const ours = a.rows[index];
  const theirs = b.rows[index];
  if (!ours || !theirs || !board) return null;
  const { scale } = board.result;
  let met = 0;
  let ahead = 0;
  let behind = 0;
  let gap = 0;
  for (const first of ours) {
    for (const second of theirs) {
      if (first.terms !== second.terms) continue;
      const stands = relation(first.row.band, second.row.band, scale);
      met++;
      ahead += Number(stands === 'ahead');
      behind += Number(stands === 'behind');
      gap += first.row.score - second.row.score;
    }
  }
  if (met === 0) return null;
  return ahead === met ? 2 : behind === met ? -2 : Math.sign(scale.higherIsBetter ? gap : -gap);
}

/** A board of a flip, with the harness in which the two models met on it. */
interface FlipSide {
  board: JudgedBoard;
  harness: string | null;
}

function causesOf(ahead: FlipSide, behind: FlipSide): FlipCause[] {
  const [first, second] = [ahead.board.facts, behind.board.facts];
  const [ours, theirs] = [valueOf(first.languages), valueOf(second.languages)];
  const kinds = { ahead: valueOf(first.kinds) ?? [], behind: valueOf(second.kinds) ?? [] };
  const causes: FlipCause[] = [];
  if (kinds.ahead.length > 0 && kinds.behind.length > 0 && kinds.ahead.join() !== kinds.behind.join())
    causes.push({ reason: 'kind', figures: kinds });
  if (ours && theirs && overlapOf(languageLines(ours, theirs)) < 0.6)
    causes.push({ reason: 'language', figures: { ahead: languagesIn(ours), behind: languagesIn(theirs) } });
  if (harnessKey(ahead.harness ?? 'none') !== harnessKey(behind.harness ?? 'none'))
    causes.push({ reason: 'harness', figures: { ahead: ahead.harness, behind: behind.harness } });
  return causes;
}

function flipOf(a: Variant, b: Variant, boards: readonly JudgedBoard[]): Flip {
  const meetings = boards.map((board, at) => meeting(a, b, board, at));
  const namesAt = (lead: number) =>
    boards.filter((_, index) => meetings[index] === lead).map(({ result }) => result.name);
  const sidesAt = (lead: number) =>
    boards
      .flatMap((board, index) => {
        if (meetings[index] !== lead) return [];
        const met = a.rows[index]?.find(({ terms }) => b.rows[index]?.some((other) => other.terms === terms));
        return [{ board, harness: met?.row.harness ?? null }];
      })
      .slice(0, MOST_EXPLAINED);
  const behind = sidesAt(-2);
  // A board with few known facts must not hide the causes found on the other boards.
  const [findings = []] = sidesAt(2)
    .flatMap((one) => behind.map((other) => causesOf(one, other)))
    .sort((x, y) => y.length - x.length);
  return {
    a: a.model,
    b: b.model,
    aEffort: a.effort,
    bEffort: b.effort,
    aheadOn: namesAt(2),
    behindOn: namesAt(-2),
    findings,
  };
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
  // Counted by pairs of models, each of which may meet at several efforts.
  const found = new Map<string, 'steady' | 'noise' | 'flipped'>();
  const flips: Flip[] = [];
  variants.forEach((b, index) => {
    for (const a of variants.slice(0, index)) {
      if (a.model === b.model) continue;
      let met = 0;
      let best = 0;
      let worst = 0;
      for (const at of a.on) {
        const lead = b.rows[at] ? meeting(a, b, boards[at], at) : null;
        if (lead === null) continue;
        met++;
        if (lead > best) best = lead;
        if (lead < worst) worst = lead;
      }
      if (met < 2) continue;
      const pair = `${a.model}\n${b.model}`;
      if (best === 2 && worst === -2) {
        found.set(pair, 'flipped');
        if (flips.length < MOST_KEPT) flips.push(flipOf(a, b, boards));
      } else if ((found.get(pair) ?? 'steady') === 'steady') {
        found.set(pair, best > 0 && worst < 0 ? 'noise' : 'steady');
      }
    }
  });
  const count = (wanted: string) => [...found.values()].filter((each) => each === wanted).length;
  const complete = variants.length === every.length;
  return {
    flips,
    pairs: { compared: found.size, flipped: count('flipped'), noise: count('noise'), complete },
  };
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

/** The model that changes places with the most others comes first. */
export function flipsByModel(flips: readonly Flip[]): ModelFlips[] {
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

import { remembered } from '../../base';
import type { Finding, NoFigures } from '../../findings/finding';
import { kendallTau, mean } from '../../stats';
import type { ScoredStanding, WholeBoard } from './whole-board';

/** With fewer shared models, τ is mostly chance. */
export const FEWEST_TO_RATE = 8;
/** A board stands apart where its mean τ is this far under that of the other boards among themselves. */
const APART = 0.25;

type Degree = 'same' | 'similar' | 'unrelated' | 'opposite';

export interface AgreementFigures {
  nothingShared: NoFigures;
  noOrder: { shared: number };
  tooFew: { shared: number; tau: number };
  rated: { shared: number; tau: number; degree: Degree };
}

export interface Agreement {
  a: WholeBoard;
  b: WholeBoard;
  /** Each shared model's row on the two boards, in the first board's order. */
  shared: { model: string; first: ScoredStanding; second: ScoredStanding }[];
  /** Kendall's τ-b. Null with under three shared models, or where a board scores them all alike. */
  tau: number | null;
  finding: Finding<AgreementFigures>;
}

function rate(shared: number, tau: number | null): Agreement['finding'] {
  if (shared === 0) return { reason: 'nothingShared', figures: {} };
  if (tau === null) return { reason: 'noOrder', figures: { shared } };
  if (shared < FEWEST_TO_RATE) return { reason: 'tooFew', figures: { shared, tau } };
  const degree = tau > 0.7 ? 'same' : tau > 0.3 ? 'similar' : tau > -0.3 ? 'unrelated' : 'opposite';
  return { reason: 'rated', figures: { shared, tau, degree } };
}

function agreementOf(a: WholeBoard, b: WholeBoard): Agreement {
  const shared = [...a.models].flatMap(([model, first]) => {
    const second = b.models.get(model);
    return second ? [{ model, first, second }] : [];
  });
  const sign = a.scale.higherIsBetter === b.scale.higherIsBetter ? 1 : -1;
  const tau =
    shared.length < 3
      ? null
      : kendallTau(shared.map(({ first, second }) => [first.score, sign * second.score]));
  return { a, b, shared, tau, finding: rate(shared.length, tau) };
}

// An edit to one board leaves the other pairs as they were.
const known = new WeakMap<WholeBoard, WeakMap<WholeBoard, Agreement>>();

/** Every two boards, the earlier one first. */
export const agreementsAmong = (boards: readonly WholeBoard[]): Agreement[] =>
  boards.flatMap((a, at) => {
    const withA = remembered(known, a, () => new WeakMap<WholeBoard, Agreement>());
    return boards.slice(at + 1).map((b) => remembered(withA, b, () => agreementOf(a, b)));
  });

export const degreeOf = ({ finding }: Agreement): Degree | null =>
  finding.reason === 'rated' ? finding.figures.degree : null;

/** What the agreements say as a whole. Boards are given by their names. */
export interface AgreementSummary {
  pairs: number;
  rated: number;
  /** The rated pairs whose orders are at least similar. */
  similar: number;
  /** In each group, every two boards give much the same order. */
  alike: string[][];
  /** The board that agrees least, with its mean τ and that of the rest. Null where too few are rated to single one out. */
  least: { board: string; tau: number; others: number; standsApart: boolean } | null;
  /** Those that share too few models with every other. */
  unrated: string[];
}

const involves = ({ a, b }: Agreement, board: WholeBoard) => a === board || b === board;
const meanTau = (some: readonly Agreement[]) => mean(some.map(({ tau }) => tau ?? 0));

/** Grown from the closest pairs first. A board joins only a group with all of which it agrees. */
function alikeGroups(rated: readonly Agreement[]): string[][] {
  const same = rated.filter((each) => degreeOf(each) === 'same').sort((x, y) => (y.tau ?? 0) - (x.tau ?? 0));
  const agree = (a: WholeBoard, b: WholeBoard) => same.some((each) => involves(each, a) && involves(each, b));
  const boards = new Set(same.flatMap(({ a, b }) => [a, b]));
  const groups: WholeBoard[][] = [];
  for (const { a, b } of same) {
    if (groups.some((group) => group.includes(a) && group.includes(b))) continue;
    const group = [a, b];
    for (const board of boards)
      if (!group.includes(board) && group.every((member) => agree(member, board))) group.push(board);
    groups.push(group);
  }
  return groups.sort((x, y) => y.length - x.length).map((group) => group.map(({ name }) => name));
}

export function summariseAgreement(
  boards: readonly WholeBoard[],
  all: readonly Agreement[],
): AgreementSummary {
  const rated = all.filter((each) => degreeOf(each) !== null);
  const sides = boards.map((board) => ({
    board: board.name,
    own: rated.filter((each) => involves(each, board)),
    rest: rated.filter((each) => !involves(each, board)),
  }));
  const [least] = sides
    .filter(({ own, rest }) => own.length > 1 && rest.length > 0)
    .map(({ board, own, rest }) => ({ board, tau: meanTau(own), others: meanTau(rest) }))
    .sort((x, y) => x.tau - y.tau);
  return {
    pairs: all.length,
    rated: rated.length,
    similar: rated.filter((each) => ['same', 'similar'].includes(degreeOf(each) ?? '')).length,
    alike: alikeGroups(rated),
    least: least ? { ...least, standsApart: least.others - least.tau >= APART } : null,
    unrated: sides.filter(({ own }) => own.length === 0).map(({ board }) => board),
  };
}

import { compareText, groupBy } from '../../base';
import type { Flip } from '../../findings/comparison';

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

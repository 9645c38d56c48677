// What weakens a board as evidence.
import { remembered } from '../base';
import { valueOf } from '../catalog';
import type { Weakness } from '../findings/decision';
import type { Standing } from '../findings/standing';
import { harnessesOf } from '../method/rule/candidates';
import type { Board } from '../model/board';
import type { BoardEntry } from '../model/board-entry';
import type { JudgedBoard } from './boards-in-order';

export const isOfVotes = ({ facts }: BoardEntry): boolean =>
  valueOf(facts.instrument) === 'votes' || valueOf(facts.instrument) === 'live-signals';

/** A table in no publisher's format, which the user added. */
export const isPlainTable = ({ source }: BoardEntry): boolean => !!source.layout && !source.library;

const verifiedRows = new WeakMap<Board, Map<string, boolean | null>>();

const verifiedOn = ({ board }: BoardEntry, { key }: Standing) =>
  remembered(verifiedRows, board, () => new Map(board.rows.map((row) => [row.key, row.verified]))).get(key);

/** A row that the user typed is on no board, and nobody has checked it either. */
export function isSelfReported(entry: BoardEntry, row: Standing): boolean {
  const verified = verifiedOn(entry, row);
  const isTyped = entry.handRows.some(({ key }) => key === row.key);
  return isTyped || verified === false || (verified === null && valueOf(entry.facts.runBy) === 'submitters');
}

/** Such a table may be a vendor's own, so it is not taken to be independent. */
export const hasUnknownRunner = (entry: BoardEntry, row: Standing): boolean =>
  isPlainTable(entry) && entry.facts.runBy === null && verifiedOn(entry, row) !== true;

/** `rows` are those that stand for the options. The weightiest comes first. */
export function weaknessesOf({ entry, board }: JudgedBoard, rows: readonly Standing[]): Weakness[] {
  const checks = board.questions.flatMap((question) => question.checks);
  const found = new Set(checks.flatMap(({ findings }) => findings.map(({ reason }) => reason)));
  const holds: [Weakness, boolean][] = [
    ['own-judgement', !!board.steering || checks.some(({ answer }) => !!answer)],
    ['self-reported', rows.some((row) => isSelfReported(entry, row))],
    ['runner-unknown', rows.some((row) => hasUnknownRunner(entry, row) && !isSelfReported(entry, row))],
    ['votes', isOfVotes(entry)],
    ['leaked', found.has('leaked') || entry.facts.defects.some(({ isLeak }) => isLeak)],
    ['saturated', found.has('saturated')],
    ['mixed-agents', harnessesOf(rows).length > 1 || !!entry.facts.mixesAgents],
    ['second-hand', !!entry.source.library?.secondHand],
  ];
  return holds.filter(([, isSo]) => isSo).map(([weakness]) => weakness);
}

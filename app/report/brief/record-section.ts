import { formatDay, sentences } from '../../core/base';
import type { Report } from '../model/report';
import type { DecisionRecord, Round } from '../model/round';
import { type Block, blocks, type Section, text } from './blocks';

/** "Decided by the platform team on 3 Nov 2026." */
const decidedLine = ({ decidedBy, decidedOn }: DecisionRecord): string =>
  decidedBy.trim() || decidedOn
    ? `${sentences('Decided', decidedBy.trim() && `by ${decidedBy.trim()}`, decidedOn && `on ${formatDay(decidedOn)}`).replace(/\.$/, '')}.`
    : '';

export const noteBlocks = ({ notes }: DecisionRecord) =>
  notes
    .split(/\n\s*/)
    .filter((line) => line.trim() !== '')
    .map((line) => text(line));

export const unstopped = (words: string): string => words.trim().replace(/\.$/, '');

const MOST_LETTERS = 120;

/** What page 1 says was decided: this round's decision where it departs from `answer`, or else the last round's. The record has a long one in full. */
export function lastDecidedLine(report: Report, answer: string): string | null {
  const last = [...report.rounds, report].findLast(({ decision }) => decision.trim() !== '');
  if (!last || (last === report && unstopped(last.decision) === answer)) return null;
  const words = unstopped(last.decision);
  const said =
    words.length > MOST_LETTERS ? `${words.slice(0, MOST_LETTERS).replace(/\s+\S*$/, '')}…` : `${words}.`;
  return `${last === report ? 'Decided' : 'Last decided'}${last.decidedOn ? `, on ${formatDay(last.decidedOn)}` : ''}: ${said}`;
}

/** What the author decided stands first, and what the evidence said beside it where that differs. */
export function roundBlocks(round: Round, at: number): { title: string; blocks: Block[] } {
  const decision = unstopped(round.decision);
  const evidence = `As of ${formatDay(round.asOf)}, the evidence said${decision === round.answer ? ' the same' : `: ${round.answer}`}.`;
  return {
    title: `Round ${at + 1}: ${decision || 'no decision was recorded'}`,
    blocks: [text(sentences(decidedLine(round), evidence), 'muted'), ...noteBlocks(round)],
  };
}

/** The open round's decision, and then the closed rounds, the latest first. Left out until there is one. */
export function recordSection(report: Report): Section | false {
  const [decision, decided] = [report.decision.trim(), decidedLine(report)];
  const rounds = report.rounds.map(roundBlocks).reverse();
  if (!decision && !decided && rounds.length === 0) return false;
  return {
    topic: 'Decision record',
    title: decision,
    blocks: blocks(
      decided && text(decided),
      ...rounds.flatMap(({ title, blocks: own }): Block[] => [{ type: 'heading', text: title }, ...own]),
    ),
  };
}

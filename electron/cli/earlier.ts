import { InputError, listOf } from '../../app/core/base';
import { refreshDoubts } from '../../app/core/method/refresh/refresh-doubts';
import { sameRows } from '../../app/core/method/refresh/snapshot-changes';
import type { ImportedBoards } from '../../app/core/model/board';
import { entriesOf } from '../../app/core/model/inputs';
import { refreshDoubtSentence } from '../../app/core/words/changes';
import { addEarlier, findMatchingBoard } from '../../app/report/edits/refresh';
import type { Report } from '../../app/report/model/report';
import type { ReadFlags } from '../terminal/read-flags';
import { loadSources } from '../terminal/sources';
import { warn } from '../terminal/terminal';

function withEarlierSource(report: Report, { boards, source }: ImportedBoards): Report {
  const entries = entriesOf(report);
  // Plain tables do not say what they are, so each goes to the board with which it shares most rows.
  const pairs = entries
    .flatMap((entry) => {
      const board = findMatchingBoard(entry, boards);
      return board ? [{ entry, board, shared: sameRows(board, entry.board).size }] : [];
    })
    .sort((a, b) => b.shared - a.shared)
    .filter(({ board }, at, all) => all.findIndex((pair) => pair.board === board) === at);
  if (pairs.length === 0)
    throw new InputError({
      file: source.name,
      place: '--earlier',
      problem: `It holds no snapshot of ${listOf(
        entries.map(({ board }) => board.name),
        4,
        'or',
      )}.`,
      remedy: 'Name the later snapshot with --board.',
    });
  return pairs.reduce((next, { entry, board }) => {
    const doubts = refreshDoubts({ board, source }, entry).map(refreshDoubtSentence);
    if (doubts.length > 0)
      warn(`Check that ${entry.source.name} is a later snapshot of ${source.name}. ${doubts.join(' ')}`);
    return addEarlier(next, entry.id, { board, source });
  }, report);
}

/** Gives each source to the boards of which it is an older snapshot. */
export const withEarlier = async (report: Report, sources: readonly string[], flags: ReadFlags) =>
  (await loadSources(sources, 'all', flags)).reduce(withEarlierSource, report);

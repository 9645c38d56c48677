import type { RefreshDoubt, RefreshDoubtFigures } from '../../findings/changes';
import { newestDay, type Source } from '../../model/board';
import type { Snapshot } from '../../model/board-entry';
import { sameRows } from './snapshot-changes';

/** A version 1 report recorded no layout, but only a plain table has its columns chosen. */
function kindOf({ kind, layout, choices, sha256 }: Source): RefreshDoubtFigures['otherKind']['from'] {
  if (kind === 'typed' || sha256 === '') return 'typed';
  return (layout === undefined ? choices?.columns : layout) ? 'table' : 'publisher';
}

/** Reasons to ask before `next` replaces `held`; none where it looks like a later edition of the same board. */
export function refreshDoubts(held: Snapshot, next: Snapshot): RefreshDoubt[] {
  const doubts: RefreshDoubt[] = [];
  const [rows, shared] = [held.board.rows.length, sameRows(held.board, next.board).size];
  const [from, to] = [newestDay(held.board), newestDay(next.board)];
  const isLater = !!from && !!to && to > from;
  if (from && to && to < from) doubts.push({ reason: 'older', figures: { from, to } });
  else if (!isLater && shared < rows && shared === next.board.rows.length)
    doubts.push({ reason: 'onlyLosesRows', figures: {} });

  const kinds = { from: kindOf(held.source), to: kindOf(next.source) };
  if (kinds.from !== kinds.to) doubts.push({ reason: 'otherKind', figures: kinds });
  else if (held.source.layout && held.source.layout !== next.source.layout)
    doubts.push({ reason: 'otherColumns', figures: {} });
  if (shared < rows / 2) doubts.push({ reason: 'fewRowsShared', figures: { shared, rows } });
  return doubts;
}

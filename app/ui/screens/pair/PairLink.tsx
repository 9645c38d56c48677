import { useMemo } from 'react';
import type { Standing } from '../../../core/findings/standing';
import { defaultPair, rowOf, separatedInShortlist } from '../../../core/method/pair/pair';
import { entriesOf } from '../../../core/model/inputs';
import { shortlistWords } from '../../../core/words/pair';
import type { WordedBoard } from '../../../core/words/worded-board';
import { useAfterPaint } from '../../components/after-paint';
import { LinkButton } from '../../components/Button';
import { store, useResults, useStore } from '../../store/store';

const open = ({ id }: WordedBoard, a: Standing, b: Standing) =>
  store().show({ name: 'pair', keys: { board: id, a: a.key, b: b.key } });

/** The board as the verdict judged it, whichever standings the chart draws. */
const useBoard = (id: string) => useResults().boards.find((board) => board.id === id);

/** Opens the Pair screen on a row of the band chart. */
export function CompareRow({ id, rowKey }: { id: string; rowKey: string }) {
  const board = useBoard(id);
  const pair = board && defaultPair(board, rowOf(board, rowKey));
  if (!pair) return null;
  const [leader, other] = pair;
  return (
    <LinkButton onClick={() => open(board, leader, other)}>
      Compare with {leader.key === rowKey ? other.name : 'the leader'}
    </LinkButton>
  );
}

/** Says when the task-by-task test separates two shortlisted rows. */
export function ShortlistSplit({ id }: { id: string }) {
  const board = useBoard(id);
  const entry = useStore((state) => entriesOf(state.report).find((each) => each.id === id));
  // It is at the foot of the chart, so a click does not wait for its tests.
  const judged = useMemo(() => entry && board && { entry, board }, [entry, board]);
  const shown = useAfterPaint(judged, judged);
  const pair = useMemo(() => shown && separatedInShortlist(shown.entry, shown.board), [shown]);
  if (!pair) return null;
  return (
    <div className="chart-foot">
      <p className="muted">
        {shortlistWords(pair)}{' '}
        <LinkButton onClick={() => open(pair.board, pair.a, pair.b)}>Compare task by task</LinkButton>
      </p>
    </div>
  );
}

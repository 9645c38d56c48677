import { useState } from 'react';
import { decisionPairs, defaultPair, pairBoards, pairsOn, rowOf } from '../../../core/method/pair/pair';
import { entriesOf } from '../../../core/model/inputs';
import type { PairKeys } from '../../../core/model/pair-choice';
import { SelectField, Switch } from '../../components/fields';
import { useSnapshot } from '../../store/store';
import { AgainstOne } from './AgainstOne';
import { TwoRows } from './TwoRows';

const VIEWS = [['two', 'Two candidates'] as const, ['all', 'All against the one in use'] as const];

export function PairScreen({ keys }: { keys?: PairKeys }) {
  const { report, results } = useSnapshot();
  const asked = decisionPairs(results.decision);
  const [view, setView] = useState<'two' | 'all'>('two');
  // The first pair is stored as the choice, so that taking it out of the report cannot switch the screen to
  // another pair.
  const [chosen, choose] = useState<Partial<PairKeys>>(keys ?? results.pair ?? asked[0] ?? {});
  const boards = pairBoards(results.boards);
  const board = results.boards.find(({ id, rows }) => id === chosen.board && rows.length > 1) ?? boards[0];
  const entry = entriesOf(report).find(({ id }) => id === board?.id);
  const pairOf = entry && board && pairsOn(entry, board);
  const picked = [chosen.a, chosen.b].map((key) => board && rowOf(board, key));
  const [a, b] = picked.every(Boolean) ? picked : ((board && defaultPair(board)) ?? []);
  if (!board || !pairOf || !a || !b) {
    return (
      <div className="screen">
        <h1>There is no pair to compare</h1>
        <p className="muted">Add a board with two candidates or more, or widen a board’s candidates.</p>
      </div>
    );
  }
  const saved = results.pair?.board === board.id ? results.pair : null;
  const inReport = [a, b].every(({ key }) => key === saved?.a || key === saved?.b);
  return (
    <div className="screen">
      <header className="toolbar">
        <p className="muted grow">Pair · {board.byline}</p>
        <Switch label="Compare" value={view} options={VIEWS} onChange={setView} />
        <SelectField
          layout="inline"
          label="On the board"
          options={boards.map(({ id, name }) => [id, name])}
          value={board.id}
          onChange={(id) => choose(asked.find((pair) => pair.board === id) ?? { board: id ?? board.id })}
        />
      </header>
      {view === 'two' ? (
        <TwoRows
          pair={pairOf(a, b, inReport && saved?.a === a.key ? saved.test : undefined)}
          inReport={inReport}
          choose={(first, second) => choose({ board: board.id, a: first, b: second })}
        />
      ) : (
        <AgainstOne key={board.id} board={board} pairOf={pairOf} />
      )}
    </div>
  );
}

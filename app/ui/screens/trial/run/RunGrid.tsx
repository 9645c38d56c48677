import { type KeyboardEvent, memo, type SyntheticEvent, useMemo, useState } from 'react';
import { formatCount, groupBy } from '../../../../core/base';
import type { AttemptId, AttemptStatus } from '../../../../trial/attempts/run-status';
import { candidatesToRun, type Plan } from '../../../../trial/plan/plan';
import { useLinesToDraw } from '../../../components/after-paint';
import { hasEnded } from '../../../store/run';
import { type Cell, type GridRow, numbersOf, rowsOf, STATES, stateWords } from './cells';

type Place = [row: number, column: number];

const PAGE = 10;
const MOVES: Partial<Record<string, Place>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const clamp = (at: number, count: number) => Math.max(0, Math.min(count - 1, at));

function placeOf({ target }: SyntheticEvent): Place | null {
  const cell = target instanceof Element ? target.closest('td') : null;
  const row = cell?.closest('tr');
  return cell && row ? [row.sectionRowIndex, cell.cellIndex - 1] : null;
}

interface RowProps extends GridRow {
  /** The column of the grid's one tab stop, if it is in this row. */
  stop: number | null;
}

const looksSame = (a: Cell, b?: Cell) => a.state === b?.state && a.cause === b.cause;

// Each report of progress brings every attempt anew, so only the rows that look different are drawn again.
const Row = memo(
  function Row({ task, cells, stop }: RowProps) {
    return (
      <tr>
        <th scope="row">
          <span className="muted nowrap">{task.id}</span> {task.details?.title}
        </th>
        {cells.map((cell, column) => (
          <td
            key={column}
            role="gridcell"
            className={cell.number === 1 ? 'first' : undefined}
            tabIndex={column === stop ? 0 : -1}
            title={stateWords(cell)}
            aria-label={`${cell.candidate}, ${task.id}, attempt ${cell.number}: ${stateWords(cell)}`}
          >
            <span className={`cell ${cell.state}`}>{STATES[cell.state].sign}</span>
          </td>
        ))}
      </tr>
    );
  },
  (a, b) =>
    a.task === b.task && a.stop === b.stop && a.cells.every((cell, at) => looksSame(cell, b.cells[at])),
);

function Heads({ plan, attempts }: Pick<Props, 'plan' | 'attempts'>) {
  const ended = groupBy(attempts.filter(hasEnded), ({ candidate }) => candidate);
  const names = candidatesToRun(plan);
  const count = (name: string, wanted: AttemptStatus['state']) =>
    formatCount(ended.get(name)?.filter(({ state }) => state === wanted).length ?? 0);
  return (
    <thead>
      <tr>
        <th scope="col" rowSpan={2}>
          Task
        </th>
        {names.map((name) => (
          <th key={name} scope="colgroup" colSpan={plan.attempts} className="first entrant">
            <strong className="plain">{name}</strong>
            {ended.size > 0 && (
              <span>
                <span className="nowrap">{count(name, 'pass')} passed,</span>{' '}
                <span className="nowrap">{count(name, 'fail')} failed</span>
              </span>
            )}
          </th>
        ))}
      </tr>
      <tr>
        {names.flatMap((name) =>
          numbersOf(plan).map((number) => (
            <th key={`${number} ${name}`} scope="col" className={number === 1 ? 'first try' : 'try'}>
              {number}
            </th>
          )),
        )}
      </tr>
    </thead>
  );
}

interface Props {
  plan: Plan;
  attempts: readonly AttemptStatus[];
  onOpen: (attempt: AttemptId) => void;
}

export function RunGrid({ plan, attempts, onOpen }: Props) {
  const rows = useMemo(() => rowsOf(plan, attempts), [plan, attempts]);
  const [stop, setStop] = useState<Place | null>(null);
  const [stopRow, stopColumn] = stop ?? [0, 0];
  // A row is 25 pixels high, and the grid has under two thirds of the window.
  const inView = useLinesToDraw(40);
  // Once the grid has had the focus, a key may ask for any row.
  const drawn = stop ? rows : rows.slice(0, inView);
  const open = (event: SyntheticEvent) => {
    const [row, column] = placeOf(event) ?? [-1, -1];
    const cell = rows[row]?.cells[column];
    if (cell && cell.state !== 'skipped') onOpen(cell);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLTableSectionElement>) => {
    const move = MOVES[event.key];
    if (!move && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!move) {
      open(event);
      return;
    }
    const [down, right] = move;
    const toCorner = (event.ctrlKey || event.metaKey) && !Number.isFinite(right);
    const row = event.currentTarget.rows[clamp(stopRow + (toCorner ? right : down), rows.length)];
    row?.cells[1 + clamp(stopColumn + right, row.cells.length - 1)]?.focus();
  };
  return (
    <section className="card stack" aria-label="Attempts">
      <ul className="run-legend small" aria-label="Legend">
        {Object.entries(STATES)
          .filter(([state]) => plan.race ?? state !== 'skipped')
          .map(([state, { sign, words }]) => (
            <li key={state}>
              <span className={`cell ${state}`} aria-hidden="true">
                {sign}
              </span>
              {words}
            </li>
          ))}
      </ul>
      <div className="sideways run-grid">
        <table role="grid" aria-label="Attempts by task" aria-readonly="true">
          <Heads plan={plan} attempts={attempts} />
          <tbody
            onClick={open}
            onKeyDown={onKeyDown}
            onFocus={(event) => setStop(placeOf(event) ?? [stopRow, stopColumn])}
          >
            {drawn.map((row, at) => (
              <Row key={row.task.id} {...row} stop={at === stopRow ? stopColumn : null} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

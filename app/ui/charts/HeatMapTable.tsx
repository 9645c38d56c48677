import { createContext, type KeyboardEvent, use } from 'react';
import { HEAT_KEY, type HeatCell, type HeatMap } from '../../report/brief/heat-map';

/** In the window, a cell opens its two boards' scatter. An exported page has no such control. */
export const HeatControls = createContext<{
  chosen: readonly string[];
  onChoose: (boards: [string, string]) => void;
} | null>(null);

const ARROWS: Partial<Record<string, [down: number, across: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The map is one tab stop, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent<HTMLButtonElement>) {
  const [step, cell] = [ARROWS[event.key], event.currentTarget.closest('td')];
  const row = cell?.closest('tr');
  if (!step || !cell || !row) return;
  event.preventDefault();
  row
    .closest('table')
    ?.rows[row.rowIndex + step[0]]?.cells[cell.cellIndex + step[1]]?.querySelector('button')
    ?.focus();
}

function Cell({ cell }: { cell: HeatCell }) {
  const controls = use(HeatControls);
  const { boards, degree, tau, shared, label } = cell;
  const isChosen = boards.every((id) => controls?.chosen.includes(id));
  const figures = (
    <>
      <strong>{degree ? tau : '?'}</strong> <span>{shared}</span>
    </>
  );
  return (
    <td className={degree ?? 'unrated'} title={label}>
      {controls ? (
        <button
          aria-label={`${degree ? tau : '?'} ${shared}: ${label}`}
          aria-pressed={isChosen}
          tabIndex={isChosen ? 0 : -1}
          onKeyDown={moveFocus}
          onClick={() => controls.onChoose(boards)}
        >
          {figures}
        </button>
      ) : (
        <div>{figures}</div>
      )}
    </td>
  );
}

export function HeatMapTable({ map: { rows } }: { map: HeatMap }) {
  const columns = rows.slice(0, -1);
  const drawn = new Set(rows.flatMap(({ cells }) => cells.map(({ degree }) => degree ?? 'unrated')));
  return (
    <table className="heat-map" aria-label="Rank agreement between boards">
      <caption>
        {HEAT_KEY.filter(([degree]) => drawn.has(degree)).map(([degree, words]) => (
          <span key={degree} className={degree}>
            <span>{words}</span>
          </span>
        ))}
      </caption>
      <thead>
        <tr>
          <td />
          {columns.map(({ name }, at) => (
            <th key={at} scope="col" title={name}>
              {at + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, cells }, at) => (
          <tr key={at}>
            <th scope="row">
              <span className="muted">{at + 1}</span> {name}
            </th>
            {cells.map((cell, column) => (
              <Cell key={column} cell={cell} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

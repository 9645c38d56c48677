import { useState } from 'react';
import { plural } from '../../../core/base';
import { formatScore } from '../../../core/words/scores';
import type { WordedCostedBoard } from '../../../core/words/worded-board';
import { typeCost } from '../../../report/edits/choices';
import { LinkButton } from '../../components/Button';
import { CheckField, NumberField } from '../../components/fields';
import { HorizontalScroll } from '../../components/HorizontalScroll';
import { store } from '../../store/store';

const FIRST_ROWS = 8;
const MORE_ROWS = 50;

/** The candidates that the board gives no cost for, where the user may give one. */
export function UnknownCosts({ costed: { board, cost } }: { costed: WordedCostedBoard }) {
  const [most, setMost] = useState(FIRST_ROWS);
  const published = new Set(cost.bills.filter((bill) => !bill.typed).map(({ key }) => key));
  const rows = board.rows.filter(({ key, score }) => score !== null && !published.has(key));
  if (rows.length === 0) return null;
  const set = (key: string, dollars: number | null) => store().edit(typeCost, board.id, key, dollars);
  return (
    <section className="card stack" aria-label="Rows with no published cost">
      <h2>{plural(rows.length, 'row has', 'rows have')} no published cost</h2>
      <p className="muted">
        If you know what a task costs, type it. The report lists each cost that you give.
      </p>
      <HorizontalScroll>
        <table>
          <thead>
            <tr>
              <th scope="col">Candidate</th>
              <th scope="col">{board.scale.label}</th>
              <th scope="col" colSpan={2}>
                Dollars per task
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, most).map(({ key, name, score, costPerTask }) => (
              <tr key={key}>
                <th scope="row">{name}</th>
                <td>{formatScore(score, board.scale)}</td>
                <td>
                  <NumberField
                    layout="bare"
                    label={`Dollars per task for ${name}`}
                    placeholder="unknown"
                    value={costPerTask}
                    onChange={(dollars) => set(key, dollars)}
                  />
                </td>
                <td>
                  <CheckField checked={costPerTask === 0} onChange={(free) => set(key, free ? 0 : null)}>
                    Free
                  </CheckField>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </HorizontalScroll>
      {rows.length > most && (
        <p>
          <LinkButton onClick={() => setMost(most + MORE_ROWS)}>Show more</LinkButton>
        </p>
      )}
    </section>
  );
}

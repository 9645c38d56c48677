import { useState } from 'react';
import { formatCount } from '../../../core/base';
import { labelOfLine } from '../../../core/model/read-options';
import type { WrittenCells } from '../../../core/tables';
import type { ReadingProps } from '../../components/ColumnRoles';

const MOST_SHOWN = 60;
/** A score with words or a second score after it. */
const WORDY = /^\d[\d.,]*%? ?(\/ ?\d[\d.,]*%|\(?[a-z]{3})|^\d[\d.,]*% \d/i;

const orNone = <T,>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

/** The table as it is written, in which the user chooses the header, skips rows and edits cells. */
export function CellsEditor({ cells, options, onChange }: ReadingProps & { cells: WrittenCells }) {
  const [wanted, setWanted] = useState('');
  const { edits = [], skip = [], header = cells.header } = options;
  const width = cells.lines.reduce((most, { length }) => Math.max(most, length), 0);
  const found = cells.lines
    .map((line, at) => ({ line, row: at + 1, label: labelOfLine(line) }))
    .filter(({ line, row }) => row === header || line.join(' ').toLowerCase().includes(wanted.toLowerCase()));
  const chooseHeader = (row: number) =>
    onChange({ header: row === cells.header ? undefined : row, columns: undefined });
  return (
    <>
      {cells.lines.length > MOST_SHOWN && (
        <input
          type="search"
          aria-label="Find a row"
          placeholder={`Find a row among ${formatCount(cells.lines.length)}; ${String(MOST_SHOWN)} are shown at a time`}
          value={wanted}
          onChange={(event) => setWanted(event.target.value)}
        />
      )}
      <div className="sample cells">
        <table aria-label="The table as it is written">
          <thead>
            <tr>
              <th scope="col">Header</th>
              <th scope="col">Read</th>
              <th scope="col" colSpan={width}>
                Click a cell to edit it
              </th>
            </tr>
          </thead>
          <tbody>
            {found.slice(0, MOST_SHOWN).map(({ line, row, label }) => {
              const isHere = (each: { row?: number; label: string }) =>
                each.label === label && (each.row ?? row) === row;
              const isSkipped = skip.some(isHere);
              return (
                <tr
                  key={row}
                  className={row === header ? 'head' : isSkipped || row < header ? 'out' : undefined}
                >
                  <td>
                    <input
                      type="checkbox"
                      aria-label={`Row ${String(row)} is the header`}
                      checked={row === header}
                      onChange={({ target }) => chooseHeader(target.checked ? row : 0)}
                    />
                  </td>
                  <td>
                    {row > header && (
                      <input
                        type="checkbox"
                        aria-label={`Read row ${String(row)}`}
                        checked={!isSkipped}
                        onChange={() =>
                          onChange({
                            skip: orNone(
                              isSkipped ? skip.filter((each) => !isHere(each)) : [...skip, { row, label }],
                            ),
                          })
                        }
                      />
                    )}
                  </td>
                  {Array.from({ length: width }, (_, at) => {
                    const [was, column] = [line[at] ?? '', at + 1];
                    const edit = edits.find((each) => isHere(each) && each.column === column);
                    const shown = edit?.text ?? was;
                    const commit = (text: string) => {
                      const others = edits.filter((each) => each !== edit);
                      if (text === shown) return;
                      onChange({
                        edits: orNone(text === was ? others : [...others, { row, label, column, was, text }]),
                        ...(row === header && { columns: undefined }),
                      });
                    };
                    return (
                      <td key={at}>
                        <input
                          type="text"
                          aria-label={`Row ${String(row)}, column ${String(column)}`}
                          className={edit ? 'edited' : row > header && WORDY.test(was) ? 'wordy' : undefined}
                          title={edit ? `Was: ${was}` : was}
                          defaultValue={shown}
                          onBlur={({ target }) => commit(target.value.trim())}
                          onKeyDown={({ key, currentTarget }) =>
                            key === 'Enter' && commit(currentTarget.value.trim())
                          }
                        />
                      </td>
                    );
                  })}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </>
  );
}

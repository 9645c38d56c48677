import type { TextTable } from '../../report/brief/text-table';
import { LinkButton } from './Button';
import { HorizontalScroll } from './HorizontalScroll';

interface Props extends TextTable {
  /** If this is given, each row's name is a button that calls it. */
  onChoose?: (row: number) => void;
  chosen?: number;
}

/** The first cell of each row names it. */
export function DataTable({ head, rows, names, numeric, onChoose, chosen }: Props) {
  const align = (column: number) => (numeric.includes(column) ? 'number' : undefined);
  return (
    <HorizontalScroll>
      <table>
        <thead>
          <tr>
            {head.map((title, column) =>
              title === '' ? (
                <td key={column} />
              ) : (
                <th key={column} scope="col" className={align(column)}>
                  {title}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row} data-name={names?.[row]}>
              <th scope="row">
                {onChoose ? (
                  <LinkButton aria-pressed={row === chosen} onClick={() => onChoose(row)}>
                    {name}
                  </LinkButton>
                ) : (
                  name
                )}
              </th>
              {cells.map((cell, column) => (
                <td key={column} className={align(column + 1)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </HorizontalScroll>
  );
}

export const ColumnHeads = ({ titles }: { titles: readonly string[] }) =>
  titles.map((title, column) => (
    <th key={column} scope="col">
      {title}
    </th>
  ));

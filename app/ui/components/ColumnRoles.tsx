import type { TablePreview } from '../../core/model/board';
import type { ReadOptions } from '../../core/model/read-options';
import { SelectField } from './fields';

type Roles = readonly (readonly [role: string, label: string])[];

/** Several columns can have one of these roles, so each has its own key: "ignore:Notes". */
const SHARED: Roles = [
  ['variant', 'Variant'],
  ['taskGroup', 'Task group'],
  ['ignore', 'Ignore'],
];

/** How a table is being read, and the way to change that. */
export interface ReadingProps {
  options: ReadOptions;
  onChange: (change: ReadOptions) => void;
}

type Props = ReadingProps & { roles: Roles; table: TablePreview };

/** The table's first rows, with each column's role above it. */
export function ColumnRoles({ roles, table: { header, sample, columns }, options, onChange }: Props) {
  const roleOf = (title: string) =>
    Object.keys(columns)
      .findLast((role) => columns[role] === title)
      ?.split(':')[0] ?? null;
  // After a change every column's role is stated, so that the reader does not guess a new role for a column that
  // was freed.
  const assign = (title: string, chosen: string | null) => {
    const role = chosen ?? 'ignore';
    const key = roles.some(([each]) => each === role) ? role : `${role}:${title}`;
    const stated = Object.entries(columns).filter(([, each]) => each !== title);
    // A grade or a status that is not yet known is still the reader's to find, or to ask about.
    const unplayed = roles
      .filter(
        ([each]) =>
          !['outcome', 'status'].includes(each) || columns[each] || options.columns?.[each] === null,
      )
      .map(([each]) => [each, null]);
    onChange({
      columns: Object.fromEntries([...unplayed, ...stated, [key, title]]) as ReadOptions['columns'],
    });
  };
  return (
    <div className="sample">
      <table>
        <thead>
          <tr>
            {header.map((title, at) => (
              <th key={at} scope="col" className={roleOf(title) ? 'used' : undefined}>
                <SelectField
                  label={title || `Column ${at + 1}`}
                  none="Not read"
                  options={[...roles, ...SHARED]}
                  value={roleOf(title)}
                  onChange={(role) => assign(title, role)}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sample.slice(0, 3).map((cells, row) => (
            <tr key={row}>
              {header.map((title, at) => (
                <td key={at} className={roleOf(title) ? undefined : 'muted'} title={cells[at]}>
                  {cells[at]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

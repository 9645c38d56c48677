import { capitalise } from '../../core/base';
import type { Grid } from '../../report/brief/grid';
import { Mark } from '../components/Mark';

export function ModelGrid({ grid: { columns, lines } }: { grid: Grid }) {
  return (
    <table className="grid" style={{ minWidth: 130 * (columns.length + 1) }}>
      <thead>
        <tr>
          <th scope="col">Model</th>
          {columns.map(({ name, tag, prior }) => (
            <th key={name} scope="col" className={prior ? 'prior' : undefined}>
              <strong>{name}</strong>
              <Mark kind={prior ? 'prior' : 'pass'}>{tag}</Mark>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ model, current, overall, cells }) => (
          <tr key={model}>
            <th scope="row">
              <strong>{model}</strong> {current && <span className="pill">in use</span>}
              {overall && <p className="small muted">{capitalise(overall)}</p>}
            </th>
            {cells.map(({ state, standing, rank, figures: [score, band], row }, column) => (
              <td key={column} className={columns[column]?.prior ? `${state} prior` : state}>
                <p className="standing">
                  {standing}
                  {rank && (
                    <>
                      {' '}
                      · <span className="nowrap">{rank}</span>
                    </>
                  )}
                </p>
                {score && (
                  <p className="score">
                    {score} <span className="muted nowrap">({band})</span>
                  </p>
                )}
                {row && <p className="row muted">{row}</p>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import { capitalise, formatShare } from '../../core/base';
import { sum } from '../../core/stats';
import type { WordedMixLine } from '../../core/words/worded-board';

const MOST_LINES = 7;

/** Joins the smallest shares into one line. */
function shortened(lines: readonly WordedMixLine[]): readonly WordedMixLine[] {
  if (lines.length <= MOST_LINES) return lines;
  const size = ({ yours, board }: WordedMixLine) => Math.max(yours ?? 0, board ?? 0);
  const kept = new Set(lines.toSorted((a, b) => size(b) - size(a)).slice(0, MOST_LINES - 1));
  const rest = lines.filter((line) => !kept.has(line));
  const total = (side: 'yours' | 'board') =>
    rest[0]?.[side] === null ? null : sum(rest.map((line) => line[side] ?? 0));
  return [
    ...lines.filter((line) => kept.has(line)),
    { label: `${rest.length} others`, yours: total('yours'), board: total('board') },
  ];
}

function Share({ share, side }: { share: number | null; side: string }) {
  return (
    <td>
      {share === null ? (
        <span className="muted">unknown</span>
      ) : (
        <span className="share">
          <span className={`share-bar ${side}`} style={{ width: `${share * 72}%` }} />
          {formatShare(share)}
        </span>
      )}
    </td>
  );
}

interface Props {
  heading: string;
  lines: readonly WordedMixLine[];
  /** Whether the board's mix stands beside the user's. */
  withBoard?: boolean;
}

/** Shows shares as bars inside a table, so the chart needs no separate table of figures. */
export function MixTable({ heading, lines, withBoard }: Props) {
  return (
    <table className="mix">
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col">{withBoard ? 'Your work' : 'Share'}</th>
          {withBoard && <th scope="col">The board</th>}
        </tr>
      </thead>
      <tbody>
        {shortened(lines).map(({ label, yours, board }) => (
          <tr key={label}>
            <th scope="row">{capitalise(label)}</th>
            <Share share={yours} side="yours" />
            {withBoard && <Share share={board} side="theirs" />}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

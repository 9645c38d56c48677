import type { Standing } from '../../core/findings/standing';
import { isJudged, type Judged, relation } from '../../core/method/rule/standings';
import type { Interval } from '../../core/stats';
import { formatRanks } from '../../core/words/scores';
import { type BandLayout, CURRENT_TAG, CURRENT_TAG_WIDTH, LINE_HEIGHT, NAME_LEFT } from './band-layout';
import type { Place } from './Frame';
import { Label } from './Label';

interface BarProps {
  band: Interval;
  x: Place;
  y: number;
  thickness: number;
  className: string;
}

/** A row's band. Its ends are nearly square, so that a small overlap between two bands can be seen. */
export function Bar({ band, x, y, thickness, className }: BarProps) {
  const [from, to] = [x(band.low), x(band.high)];
  return (
    <rect
      className={className}
      x={from}
      y={y - thickness / 2}
      width={Math.max(1, to - from)}
      height={thickness}
      rx={Math.min(3, thickness / 2)}
    />
  );
}

/** Marks the row's score in the view that is not shown: published, or matched to the user's work. */
function OtherScore({ x }: { x: number }) {
  return (
    <path className="other-score" d={`M${x} -8v16`} stroke="var(--muted)" strokeWidth={2} opacity={0.55} />
  );
}

interface Props {
  row: Standing;
  layout: BandLayout;
  x: Place;
  y: number;
  /** The row that the user clicked, against which the others are drawn. */
  against: Judged | null;
}

/** It is moved as a whole, since text at a new `y` is laid out again. */
export function BandRow({ row, layout, x, y, against }: Props) {
  const stands = against && isJudged(row) ? relation(row.band, against.band, layout.scale) : null;
  const lit = against ? stands === 'tie' : row.shortlisted === true;
  const otherScore = row.score === null ? null : (row.view?.otherScore ?? null);
  const room = layout.left - NAME_LEFT - 20;
  return (
    <g className={lit ? 'band-row lit' : 'band-row'} data-row={row.name} transform={`translate(0 ${y})`}>
      <text
        className={stands === 'tie' ? 'accent' : 'muted'}
        x={2}
        dy="0.35em"
        fontSize={row.worstRank && row.worstRank > 99 ? 11.5 : 13}
      >
        {row.key === against?.key ? 'this row' : (stands ?? formatRanks(row))}
      </text>
      {!against && row.shortlisted && (
        <rect className="bracket" x={NAME_LEFT - 11} y={-LINE_HEIGHT / 2} width={1.5} height={LINE_HEIGHT} />
      )}
      <Label
        className="name"
        text={row.name}
        x={NAME_LEFT}
        y={0}
        room={room - (row.current ? CURRENT_TAG_WIDTH : 0)}
      />
      {row.current && (
        <g className="current-tag" transform={`translate(${NAME_LEFT + room - 42})`}>
          <rect y={-9} width={46} height={18} rx={9} />
          <text x={23} dy="0.35em" fontSize={11} textAnchor="middle">
            {CURRENT_TAG}
          </text>
        </g>
      )}
      {row.band && <Bar className="band" band={row.band} x={x} y={0} thickness={10} />}
      {row.band?.published && (
        <Bar className="published" band={row.band.published} x={x} y={0} thickness={3} />
      )}
      {otherScore !== null && <OtherScore x={x(otherScore)} />}
      {row.score !== null && <circle className="dot" cx={x(row.score)} r={4.5} />}
      {layout.columns.map(({ title, text, muted, right }) => (
        <text
          key={title}
          className={muted || text(row) === 'unknown' ? 'figure muted' : 'figure'}
          x={right}
          dy="0.35em"
          fontSize={13}
          textAnchor="end"
        >
          {text(row)}
        </text>
      ))}
    </g>
  );
}

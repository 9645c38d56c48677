// The band chart's header and axis, which stay put while its rows scroll.
import type { Judged } from '../../core/method/rule/standings';
import { formatTick } from '../../core/words/scores';
import type { BandLayout } from './band-layout';
import type { Shade } from './band-words';
import { linearScale } from './Frame';

const xOf = ({ domain, left, right }: BandLayout, value: number) => linearScale(domain, [left, right])(value);

interface HeaderProps {
  layout: BandLayout;
  shade: Shade | null;
  against: Judged | null;
}

export function BandHeader({ layout, shade, against }: HeaderProps) {
  return (
    <g fontSize={12} transform="translate(0 15)">
      <text className="muted" x={2}>
        {against ? 'Against the chosen row' : 'Rank range'}
      </text>
      {shade && (
        <text
          className="accent"
          x={Math.min(xOf(layout, (shade.band.low + shade.band.high) / 2), layout.right - 34)}
          textAnchor="middle"
        >
          {shade.label}
        </text>
      )}
      {layout.columns.map(({ title, right }) => (
        <text key={title} className="muted" x={right} textAnchor="end">
          {title}
        </text>
      ))}
    </g>
  );
}

export const BandAxis = ({ layout, top }: { layout: BandLayout; top: number }) => (
  <g fontSize={12} textAnchor="middle">
    {layout.ticks.map((value) => (
      <text key={value} className="muted" x={xOf(layout, value)} y={top + 17}>
        {formatTick(value, layout.scale)}
      </text>
    ))}
  </g>
);

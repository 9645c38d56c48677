import { memo } from 'react';
import type { Judged } from '../../core/method/rule/standings';
import type { Interval } from '../../core/stats';
import { AXIS_HEIGHT, type BandLayout, HEADER_HEIGHT, type Line, LINE_HEIGHT } from './band-layout';
import type { Shade } from './band-words';
import { BandAxis, BandHeader } from './BandEdges';
import { BandRow } from './BandRow';
import { Frame, Grid, linearScale, type Place } from './Frame';

interface Props {
  layout: BandLayout;
  lines: readonly Line[];
  shade: Shade | null;
  against?: Judged | null;
  /** Whether to draw the header and the axis too. */
  whole?: boolean;
}

function Shading({ band, x, top, height }: { band: Interval; x: Place; top: number; height: number }) {
  return (
    <g className="shade">
      <path d={`M${x(band.low)} ${top}H${x(band.high)}v${height}H${x(band.low)}z`} />
    </g>
  );
}

/** Some lines of the band chart, with or without its header and axis, so that a long one can be drawn in parts. */
export const BandPlot = memo(function BandPlot({ layout, lines, shade, against = null, whole }: Props) {
  const { width, domain, ticks, left, right } = layout;
  const top = whole ? HEADER_HEIGHT : 0;
  const body = Math.max(1, lines.length * LINE_HEIGHT);
  const foot = whole ? AXIS_HEIGHT : 0;
  const x = linearScale(domain, [left, right]);
  return (
    <Frame width={width} height={top + body + foot}>
      {shade && <Shading band={shade.band} x={x} top={top} height={body} />}
      <Grid area={{ left, right, top, bottom: top + body }} xs={ticks.map(x)} />
      {lines.map((line, index) => {
        const y = top + (index + 0.5) * LINE_HEIGHT;
        return 'row' in line ? (
          <BandRow key={line.key} row={line.row} layout={layout} x={x} y={y} against={against} />
        ) : (
          <text
            key={line.key}
            className={line.leading ? 'heading accent' : 'heading muted'}
            x={2}
            y={y + 7}
            fontSize={12}
          >
            {line.heading}
          </text>
        );
      })}
      {whole && <BandHeader layout={layout} shade={shade} against={against} />}
      {whole && <BandAxis layout={layout} top={top + body} />}
    </Frame>
  );
});

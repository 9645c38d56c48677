import { memo } from 'react';
import { CartesianGrid, ScatterChart, useXAxisScale, XAxis } from 'recharts';
import type { Judged } from '../../core/method/rule/standings';
import type { Interval } from '../../core/stats';
import { AXIS_HEIGHT, type BandLayout, HEADER_HEIGHT, type Line, LINE_HEIGHT } from './band-layout';
import type { Shade } from './band-words';
import { BandAxis, BandHeader } from './BandEdges';
import { BandRow } from './BandRow';

interface Props {
  layout: BandLayout;
  lines: readonly Line[];
  shade: Shade | null;
  against?: Judged | null;
  /** Whether to draw the header and the axis too. */
  whole?: boolean;
}

function Shading({ band, top, height }: { band: Interval; top: number; height: number }) {
  const x = useXAxisScale();
  if (!x) return null;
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
  return (
    <ScatterChart
      className="chart"
      width={width}
      height={top + body + foot}
      margin={{ top, left, right: width - right, bottom: foot }}
      accessibilityLayer={false}
    >
      {shade && <Shading band={shade.band} top={top} height={body} />}
      <CartesianGrid horizontal={false} verticalValues={ticks} zIndex={0} />
      <XAxis
        // With no key Recharts ignores the domain, and counts points instead.
        dataKey="x"
        type="number"
        niceTicks="none"
        allowDataOverflow
        domain={domain}
        ticks={ticks}
        interval={0}
        hide
      />
      {/* Recharts' Scatter is not used, because its bookkeeping for each point costs more than drawing the row. */}
      {lines.map((line, index) => {
        const y = top + (index + 0.5) * LINE_HEIGHT;
        return 'row' in line ? (
          <BandRow key={line.key} row={line.row} layout={layout} y={y} against={against} />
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
    </ScatterChart>
  );
});

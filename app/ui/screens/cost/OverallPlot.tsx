import {
  CartesianGrid,
  DefaultZIndexes,
  Line,
  LineChart,
  ReferenceDot,
  ReferenceLine,
  useXAxisScale,
  useYAxisScale,
  XAxis,
  YAxis,
  ZIndexLayer,
} from 'recharts';
import type { OverallChart } from '../../../report/brief/overall-chart';
import { Figure } from '../../brief/Figure';
import { axisProps, AxisTitles } from '../../charts/axis';
import type { ChartFigure } from '../../charts/figure';
import { Caption } from '../../charts/Label';
import { Card } from '../../components/layout';
import { Fitted } from '../shared/BlockCard';

const HEIGHT = 360;
const LINE_HEIGHT = 15;
/** About the width of a letter in a label, in pixels. */
const LETTER = 6.6;

/** Each row's name hangs under the start of its stretch, where the rising curve leaves room. */
function Names({ chart: { stretches, today }, width }: { chart: OverallChart; width: number }) {
  const [across, up] = [useXAxisScale(), useYAxisScale()];
  if (!across || !up) return null;
  const spots = stretches.flatMap(({ curve }) => curve);
  const names = [];
  let above = -Infinity;
  for (const { label, range, curve } of stretches.toReversed()) {
    const [x, y] = [across(curve[0]?.x) ?? 0, up(curve[0]?.y) ?? 0];
    const left = Math.min(x + 6, width - LETTER * (label.length + range.length + 1));
    // A name that the right edge pushes left goes under the curve as it is there.
    const under = up(spots.findLast((spot) => (across(spot.x) ?? 0) <= left)?.y) ?? y;
    above = Math.max(y, under, above) + LINE_HEIGHT;
    names.push(
      <g key={label + range}>
        {above > y + 1.5 * LINE_HEIGHT && (
          <line
            className="leader"
            x1={x}
            y1={y}
            x2={Math.max(x, left - 2)}
            y2={above - (left < x ? 12 : 4)}
          />
        )}
        <text className="haloed" x={left} y={above} fontSize={12}>
          <tspan className="heading">{label}</tspan> {range}
        </text>
      </g>,
    );
  }
  const end = today?.curve.at(-3);
  return (
    <ZIndexLayer zIndex={DefaultZIndexes.label}>
      {names}
      {end && (
        <Caption x={(across(end.x) ?? 0) - 8} y={(up(end.y) ?? 0) - 6} textAnchor="end">
          {today?.label}
        </Caption>
      )}
    </ZIndexLayer>
  );
}

function OverallPlot({ chart, width }: { chart: OverallChart; width: number }) {
  const { x, y, stretches, today, own } = chart;
  // The curve is flat on the left, so the names there stack up below it.
  const foot = LINE_HEIGHT * Math.ceil(stretches.length / 2 + 0.5);
  const height = HEIGHT + foot;
  const line = { dataKey: 'y', dot: false, activeDot: false, isAnimationActive: false } as const;
  return (
    <LineChart
      className="chart overall"
      width={width}
      height={height}
      margin={{ top: 30, right: 40, bottom: 18, left: 0 }}
      accessibilityLayer={false}
    >
      <CartesianGrid syncWithTicks />
      <XAxis dataKey="x" allowDataOverflow height={24} {...axisProps(x)} />
      <YAxis dataKey="y" allowDataOverflow width={60} padding={{ bottom: foot }} {...axisProps(y)} />
      {today && <Line className="in-use" data={today.curve} {...line} />}
      <Line className="cheapest" data={stretches.flatMap(({ curve }) => curve)} {...line} />
      {own && (
        <ReferenceLine
          className="reference"
          x={own.x}
          label={{ value: own.label, position: 'top', fontSize: 12, className: 'own' }}
        />
      )}
      {stretches.slice(1).map(({ curve: [start], tie }, at) => (
        <ReferenceDot key={at} className={tie ? 'switch tie' : 'switch'} r={4.5} {...start} />
      ))}
      <Names chart={chart} width={width} />
      <AxisTitles chart={chart} width={width} height={height} top={11} />
    </LineChart>
  );
}

export function OverallCard({ chart }: { chart: OverallChart }) {
  const figure: ChartFigure = { ...chart, draw: (width) => <OverallPlot chart={chart} width={width} /> };
  return (
    <Card title="Which model, at which effort?">
      <Fitted className="brief stack in-card">
        {(width) => <Figure figure={figure} width={width} table={chart.table} inTurn />}
      </Fitted>
    </Card>
  );
}

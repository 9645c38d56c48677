import { greatest } from '../../core/stats';
import type { IntervalChart } from '../../report/brief/interval-chart';
import { thinned } from './axis';
import { HEADER_HEIGHT, LINE_HEIGHT, MIN_PLOT_WIDTH } from './band-layout';
import { Bar } from './BandRow';
import type { ChartFigure } from './figure';
import { Frame, Grid, type Place, placesOf, scaleOf, TicksBelow } from './Frame';
import { Caption, Label } from './Label';
import { textWidth, twoLineRoom } from './labels';

const FOOT = 16;
const AXIS = 22;

function layOut({ rows, columns }: IntervalChart, width: number) {
  const marked = rows.filter((row) => typeof row !== 'string');
  const widths = columns.map(
    (title, at) =>
      18 + greatest([textWidth(title, 12), ...marked.map(({ figures }) => textWidth(figures[at] ?? '', 13))]),
  );
  const edges = widths.map((_, at) => width - 4 - widths.slice(at + 1).reduce((a, b) => a + b, 0));
  const right = Math.ceil(widths.reduce((a, b) => a + b, 22));
  const names = greatest([90, ...marked.map(({ label }) => textWidth(label, 13))]);
  const spare = width - right - 30 - MIN_PLOT_WIDTH;
  const room = Math.min(names, Math.max(200, width * 0.32, Math.min(twoLineRoom(names), spare)));
  return { edges, room, left: Math.ceil(room + 30), right };
}

function Reference({ x, label, height }: { x: number; label: string; height: number }) {
  return (
    <g className="reference">
      <line x1={x} x2={x} y1={HEADER_HEIGHT} y2={HEADER_HEIGHT + height} />
      <Caption x={x} y={15} textAnchor="middle">
        {label}
      </Caption>
    </g>
  );
}

interface RowProps {
  row: IntervalChart['rows'][number];
  x: Place;
  y: number;
  room: number;
  edges: readonly number[];
}

function Row({ row, x, y, room, edges }: RowProps) {
  if (typeof row === 'string') {
    return (
      <text className="heading muted" x={2} y={y + 7} fontSize={12}>
        {row}
      </text>
    );
  }
  return (
    <g className={row.lit ? 'interval-row lit' : 'interval-row'}>
      <Label className="name" text={row.label} x={2} y={y} room={room} />
      {row.band && <Bar className="band" band={row.band} x={x} y={y} thickness={10} />}
      {row.value !== null &&
        (row.special ? (
          <path className="dot" d={`M${x(row.value)} ${y - 6.5}l6.5 6.5-6.5 6.5-6.5-6.5z`} />
        ) : (
          <circle className="dot" cx={x(row.value)} cy={y} r={4.5} />
        ))}
      {row.figures.map((figure, at) => (
        <text key={at} className="figure" x={edges[at]} y={y} dy="0.35em" fontSize={13} textAnchor="end">
          {figure}
        </text>
      ))}
    </g>
  );
}

function IntervalPlot({ chart, width }: { chart: IntervalChart; width: number }) {
  const { rows, axis, reference, columns, subject } = chart;
  const { edges, room, left, right } = layOut(chart, width);
  const body = Math.max(1, rows.length * LINE_HEIGHT);
  const height = HEADER_HEIGHT + body + AXIS + FOOT;
  const area = { left, right: width - right, top: HEADER_HEIGHT, bottom: HEADER_HEIGHT + body };
  const x = scaleOf(axis, [area.left, area.right]);
  return (
    <Frame width={width} height={height}>
      <Grid area={area} xs={placesOf(axis, x)} />
      <TicksBelow axis={thinned(axis, area.right - area.left)} place={x} area={area} />
      {reference && <Reference x={x(reference.value)} label={reference.label} height={body} />}
      {rows.map((row, index) => (
        <Row
          key={index}
          row={row}
          x={x}
          y={HEADER_HEIGHT + (index + 0.5) * LINE_HEIGHT}
          room={room}
          edges={edges}
        />
      ))}
      {[subject, ...columns].map((title, at) => (
        <Caption key={at} x={edges[at - 1] ?? 2} y={15} textAnchor={at === 0 ? 'start' : 'end'}>
          {title}
        </Caption>
      ))}
      <Caption x={(left + width - right) / 2} y={height - 3} textAnchor="middle">
        {axis.title}
      </Caption>
    </Frame>
  );
}

export const intervalFigure = (chart: IntervalChart): ChartFigure => ({
  ...chart,
  draw: (width) => <IntervalPlot chart={chart} width={width} />,
});

import { plural } from '../../core/base';
import type { ChartPoint, PointChart } from '../../report/brief/point-chart';
import { AxisTitles } from './axis';
import type { ChartFigure } from './figure';
import { type Area, Frame, Grid, type Place, placesOf, scaleOf, TicksBelow, TicksBeside } from './Frame';
import { placeLabels, POINT_LABEL_SIZE } from './place-labels';

const HEIGHT = 440;

interface Scales {
  x: Place;
  y: Place;
}

function PointMark({ point, x, y }: Scales & { point: ChartPoint }) {
  const [cx, cy] = [x(point.x), y(point.y)];
  const { xBand, yBand } = point;
  return (
    <g className={point.lit ? 'point lit' : 'point'}>
      <title>{point.label}</title>
      {xBand && <line className="span" x1={x(xBand.low)} x2={x(xBand.high)} y1={cy} y2={cy} />}
      {yBand && <line className="span" x1={cx} x2={cx} y1={y(yBand.low)} y2={y(yBand.high)} />}
      {point.special ? (
        <path className="dot" d={`M${cx} ${cy - 6}l6 6-6 6-6-6z`} />
      ) : (
        <circle className="dot" cx={cx} cy={cy} r={4} />
      )}
    </g>
  );
}

function Steps({ steps, x, y }: Scales & { steps: NonNullable<PointChart['steps']> }) {
  return (
    <path
      className="steps"
      d={steps
        .map((step, index) => (index === 0 ? `M${x(step.x)} ${y(step.y)}` : `H${x(step.x)}V${y(step.y)}`))
        .join('')}
    />
  );
}

function Labels({
  points,
  steps = [],
  area,
  x,
  y,
}: Scales & Pick<PointChart, 'points' | 'steps'> & { area: Area }) {
  const spots = points.map((point) => ({
    ...point,
    x: x(point.x),
    y: y(point.y),
    barred: !!point.xBand,
    span: point.yBand ? { top: y(point.yBand.high), bottom: y(point.yBand.low) } : undefined,
  }));
  const treads = steps.map((step, index) => ({
    left: x(step.x),
    right: x((steps[index + 1] ?? step).x),
    top: y(step.y),
    bottom: y(step.y),
  }));
  const placed = placeLabels(
    spots,
    {
      left: area.left + 2,
      right: area.right + 18,
      top: area.top - 6,
      bottom: area.bottom,
    },
    treads,
  );
  const bare = placed.filter((label) => !label).length;
  return (
    <g>
      {placed.map((label, index) => {
        const spot = spots[index];
        if (!label || !spot) return null;
        const { left, right, top, bottom } = label.box;
        const [edge, middle] = [left > spot.x ? left : right, (top + bottom) / 2];
        return (
          <g key={index}>
            {label.leader && <line className="leader" x1={spot.x} y1={spot.y} x2={edge} y2={middle} />}
            <text
              className={spot.lit || spot.special ? 'point-label haloed' : 'point-label haloed muted'}
              x={edge}
              y={middle}
              dy="0.35em"
              fontSize={POINT_LABEL_SIZE}
              textAnchor={left > spot.x ? 'start' : 'end'}
            >
              {label.text}
            </text>
          </g>
        );
      })}
      {bare > 0 && (
        <text className="muted" x={area.right + 18} y={14} fontSize={11} textAnchor="end">
          {plural(bare, 'point')} not labelled, for lack of space
        </text>
      )}
    </g>
  );
}

function PointPlot({ chart, width }: { chart: PointChart; width: number }) {
  const { points, steps, shade } = chart;
  const area = { left: 52, right: width - 24, top: 30, bottom: HEIGHT - 42 };
  const [x, y] = [scaleOf(chart.x, [area.left, area.right]), scaleOf(chart.y, [area.bottom, area.top])];
  return (
    <Frame width={width} height={HEIGHT}>
      {shade && (
        <g className="shade">
          <path d={`M${area.left} ${y(shade.low)}H${area.right}V${y(shade.high)}H${area.left}z`} />
        </g>
      )}
      <Grid area={area} xs={placesOf(chart.x, x)} ys={placesOf(chart.y, y)} />
      <TicksBelow axis={chart.x} place={x} area={area} />
      <TicksBeside axis={chart.y} place={y} area={area} />
      {steps && <Steps steps={steps} x={x} y={y} />}
      {points.map((point, index) => (
        <PointMark key={index} point={point} x={x} y={y} />
      ))}
      <Labels points={points} steps={steps} area={area} x={x} y={y} />
      <AxisTitles chart={chart} width={width} height={HEIGHT} top={14} />
    </Frame>
  );
}

export const pointFigure = (chart: PointChart): ChartFigure => ({
  ...chart,
  draw: (width) => <PointPlot chart={chart} width={width} />,
});

import { CartesianGrid, ScatterChart, XAxis, YAxis } from 'recharts';
import type { CourseChart } from '../../report/brief/trial-race-charts';
import { axisProps, thinned } from './axis';
import { COURSE, layOutCourse, type PlacedLine } from './course-layout';
import type { ChartFigure } from './figure';
import { Caption } from './Label';

function Course({ line, points, end, label: { lines, size, box } }: PlacedLine) {
  const middle = (box.top + box.bottom) / 2;
  const isApart = box.left - end.x > 20 || Math.abs(middle - end.y) > 8;
  return (
    <g className={`course ${line.colour}`}>
      {isApart && <line className="guide" x1={end.x} y1={end.y} x2={box.left - 2} y2={middle} />}
      <path d={points.map(({ x, y }, at) => `${at === 0 ? 'M' : 'L'}${x} ${y}`).join('')} />
      <circle cx={end.x} cy={end.y} r={4.5} />
      {lines.map((text, at) => (
        <text
          key={at}
          className="haloed"
          x={box.left}
          y={middle + (at - (lines.length - 1) / 2) * (size + 1)}
          dy="0.35em"
          fontSize={size}
        >
          {text}
        </text>
      ))}
    </g>
  );
}

function CoursePlot({ chart, width }: { chart: CourseChart; width: number }) {
  const { right, lines } = layOutCourse(chart, width);
  const { height, top, left, axis, foot } = COURSE;
  return (
    <ScatterChart
      className="chart"
      width={width}
      height={height}
      margin={{ top, right, bottom: foot, left: 0 }}
      accessibilityLayer={false}
    >
      <CartesianGrid vertical={false} syncWithTicks zIndex={0} />
      <XAxis
        dataKey="x"
        allowDataOverflow
        height={axis}
        {...axisProps(thinned(chart.x, width - left - right))}
      />
      <YAxis dataKey="y" allowDataOverflow width={left} {...axisProps(chart.y)} />
      {lines.map((placed, at) => (
        <Course key={at} {...placed} />
      ))}
      <Caption x={(left + width - right) / 2} y={height - 4} textAnchor="middle">
        {chart.x.title}
      </Caption>
    </ScatterChart>
  );
}

export const courseFigure = (chart: CourseChart): ChartFigure => ({
  ...chart,
  draw: (width) => <CoursePlot chart={chart} width={width} />,
});

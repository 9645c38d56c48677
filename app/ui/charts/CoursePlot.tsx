import type { CourseChart } from '../../report/brief/trial-race-charts';
import { thinned } from './axis';
import { COURSE, layOutCourse, type PlacedLine } from './course-layout';
import type { ChartFigure } from './figure';
import { Frame, Grid, placesOf, scaleOf, TicksBelow, TicksBeside } from './Frame';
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
  const area = { left, right: width - right, top, bottom: height - axis - foot };
  const [x, y] = [scaleOf(chart.x, [area.left, area.right]), scaleOf(chart.y, [area.bottom, area.top])];
  return (
    <Frame width={width} height={height}>
      <Grid area={area} xs={[]} ys={placesOf(chart.y, y)} />
      <TicksBelow axis={thinned(chart.x, area.right - area.left)} place={x} area={area} />
      <TicksBeside axis={chart.y} place={y} area={area} />
      {lines.map((placed, at) => (
        <Course key={at} {...placed} />
      ))}
      <Caption x={(left + width - right) / 2} y={height - 4} textAnchor="middle">
        {chart.x.title}
      </Caption>
    </Frame>
  );
}

export const courseFigure = (chart: CourseChart): ChartFigure => ({
  ...chart,
  draw: (width) => <CoursePlot chart={chart} width={width} />,
});

// Where the names go on a race's course, so that none covers another name or a line.
import { greatest } from '../../core/stats';
import type { PointAxis } from '../../report/brief/point-chart';
import type { CourseChart, CourseLine } from '../../report/brief/trial-race-charts';
import { fitLabel, textWidth } from './labels';
import { type Box, touch } from './place-labels';

export const COURSE = { height: 290, top: 14, left: 48, axis: 24, foot: 16 };
const SIZE = 12;
/** Semibold letters are wider than those that `textWidth` assumes. */
const BOLD = 1.06;
const GAP = 10;
const EDGE = 16;
const BOTTOM = COURSE.height - COURSE.axis - COURSE.foot;

interface Point {
  x: number;
  y: number;
}

interface Path {
  line: CourseLine;
  points: Point[];
  end: Point;
}

export interface PlacedLine extends Path {
  label: { lines: string[]; size: number; box: Box };
}

const shareOf = ({ ticks }: PointAxis, value: number) => {
  const [from, to] = [ticks[0]?.value ?? 0, ticks.at(-1)?.value ?? 1];
  return (value - from) / (to - from);
};

const widthOf = (text: string, size = SIZE) => BOLD * textWidth(text, size);

/** The lines as small boxes, so that a label can be tested against them. */
const traceOf = ({ points, end }: Path): Box[] => [
  { left: end.x - 5, right: end.x + 5, top: end.y - 5, bottom: end.y + 5 },
  ...points.flatMap((to, at) => {
    const from = points[at - 1] ?? to;
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 4);
    return Array.from({ length: steps }, (_, step) => {
      const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps];
      return { left: x - 1, right: x + 1, top: y - 1, bottom: y + 1 };
    });
  }),
];

/** Names in one column, in the order of their lines, each as near to its own as the others allow. */
function inColumn(paths: readonly Path[], left: number, room: number): PlacedLine[] {
  let floor = 0;
  const pushedDown = paths
    .toSorted((a, b) => a.end.y - b.end.y)
    .map((path) => {
      const { lines, size } = fitLabel(path.line.label, room / BOLD, SIZE);
      const height = lines.length * (size + 1) + 4;
      const top = Math.max(floor, path.end.y - height / 2);
      floor = top + height;
      const right = left + greatest(lines.map((text) => widthOf(text, size)));
      return { ...path, label: { lines, size, box: { left, right, top, bottom: floor } } };
    });
  let ceiling = BOTTOM + 4;
  return pushedDown.toReversed().map(({ label, ...path }) => {
    const rise = Math.max(0, label.box.bottom - ceiling);
    ceiling = label.box.top - rise;
    return {
      ...path,
      label: { ...label, box: { ...label.box, top: ceiling, bottom: label.box.bottom - rise } },
    };
  });
}

/** A name right after the end of its line, or null where that place is taken. */
function beside(path: Path, taken: readonly Box[], width: number): PlacedLine | null {
  const { line, end } = path;
  const left = end.x + GAP;
  const box = [0, -7, 7]
    .map((rise) => ({
      left,
      right: left + widthOf(line.label),
      top: end.y + rise - 8,
      bottom: end.y + rise + 8,
    }))
    .find(
      (each) =>
        each.right <= width &&
        each.top >= 0 &&
        each.bottom <= BOTTOM + 4 &&
        !taken.some((other) => touch(each, other)),
    );
  return box ? { ...path, label: { lines: [line.label], size: SIZE, box } } : null;
}

/** The names of the lines that reach the last look form a column there. Any other that finds no room joins it. */
export function layOutCourse(
  chart: CourseChart,
  width: number,
  crowded: readonly CourseLine[] = [],
): { right: number; lines: PlacedLine[] } {
  const lastOf = ({ points }: CourseLine) => points.at(-1)?.x ?? 0;
  const last = greatest([0, ...chart.lines.map(lastOf)]);
  const isInColumn = (line: CourseLine) => lastOf(line) === last || crowded.includes(line);
  const wanted = greatest([0, ...chart.lines.filter(isInColumn).map(({ label }) => widthOf(label))]);
  const reach = shareOf(chart.x, last);
  const full = width - COURSE.left - EDGE;
  const plot = Math.min(full, (full - Math.min(wanted + 1, 0.38 * width)) / Math.max(reach, 0.01));
  const paths = chart.lines.map((line): Path => {
    const points = line.points.map(({ x, y }) => ({
      x: COURSE.left + plot * shareOf(chart.x, x),
      y: BOTTOM - (BOTTOM - COURSE.top) * shareOf(chart.y, y),
    }));
    return { line, points, end: points.at(-1) ?? { x: 0, y: 0 } };
  });
  const left = COURSE.left + plot * reach + EDGE - 2;
  const lines = inColumn(
    paths.filter(({ line }) => isInColumn(line)),
    left,
    width - left,
  );
  const traces = paths.flatMap(traceOf);
  for (const path of paths.filter(({ line }) => !isInColumn(line))) {
    const guides = lines.flatMap(({ end, label: { box } }) =>
      traceOf({ ...path, end, points: [end, { x: box.left, y: (box.top + box.bottom) / 2 }] }),
    );
    const placed = beside(path, [...traces, ...guides, ...lines.map(({ label }) => label.box)], width);
    if (!placed) return layOutCourse(chart, width, [...crowded, path.line]);
    lines.push(placed);
  }
  return { right: width - COURSE.left - plot, lines };
}

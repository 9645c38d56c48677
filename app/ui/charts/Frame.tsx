// The frame of a chart that draws all its own marks. A whole Recharts chart would give it only a scale and a
// grid, and for those it sets up a store and draws itself three times, which was half the time of a click.
import type { ReactNode } from 'react';
import { Surface } from 'recharts';
import type { PointAxis } from '../../report/brief/point-chart';
import { Caption } from './Label';

/** A value's place, in pixels. */
export type Place = (value: number) => number;
type Span = readonly [number, number];
type Axis = Pick<PointAxis, 'ticks' | 'log'>;

export const linearScale =
  ([low, high]: Span, [from, to]: Span): Place =>
  (value) =>
    from + (high === low ? 0.5 : (value - low) / (high - low)) * (to - from);

/** Spreads an axis, from its first tick to its last, over these pixels. */
export function scaleOf({ ticks, log }: Axis, pixels: Span): Place {
  const bend = log ? Math.log : (value: number) => value;
  const straight = linearScale([bend(ticks[0]?.value ?? 0), bend(ticks.at(-1)?.value ?? 1)], pixels);
  return (value) => straight(bend(value));
}

export const Frame = ({
  width,
  height,
  children,
}: {
  width: number;
  height: number;
  children: ReactNode;
}) => (
  <div className="chart" style={{ width: 'fit-content' }}>
    <Surface width={width} height={height}>
      {children}
    </Surface>
  </div>
);

export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

interface GridProps {
  area: Area;
  /** The places of the upright lines, and of the level ones. */
  xs: readonly number[];
  ys?: readonly number[];
}

export const Grid = ({ area: { left, right, top, bottom }, xs, ys = [] }: GridProps) => (
  <g className="grid-lines">
    {xs.map((x, at) => (
      <line key={`x${at}`} x1={x} x2={x} y1={top} y2={bottom} />
    ))}
    {ys.map((y, at) => (
      <line key={`y${at}`} x1={left} x2={right} y1={y} y2={y} />
    ))}
  </g>
);

export const placesOf = ({ ticks }: Axis, place: Place): number[] => ticks.map(({ value }) => place(value));

/** Between a plot and its ticks' labels, as in Recharts' own axes. */
const GAP = 8;

interface TicksProps {
  axis: Axis;
  place: Place;
  area: Area;
}

export const TicksBelow = ({ axis, place, area }: TicksProps) =>
  axis.ticks.map(({ value, label }, at) => (
    <Caption key={at} x={place(value)} y={area.bottom + GAP} dy="0.71em" textAnchor="middle">
      {label}
    </Caption>
  ));

export const TicksBeside = ({ axis, place, area }: TicksProps) =>
  axis.ticks.map(({ value, label }, at) => (
    <Caption key={at} x={area.left - GAP} y={place(value)} dy="0.355em" textAnchor="end">
      {label}
    </Caption>
  ));

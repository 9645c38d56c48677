import { greatest } from '../../core/stats';
import type { PointAxis } from '../../report/brief/point-chart';
import { Caption } from './Label';
import { textWidth } from './labels';

interface TickProps {
  x: number | string;
  y: number | string;
  textAnchor: 'start' | 'middle' | 'end' | 'inherit';
  payload: { value: unknown };
}

/** A number axis with exactly these ticks, from the first to the last. */
export function axisProps({ ticks, log }: Pick<PointAxis, 'ticks' | 'log'>) {
  const values = ticks.map(({ value }) => value);
  return {
    type: 'number',
    scale: log ? 'log' : 'linear',
    domain: [values[0] ?? 0, values.at(-1) ?? 1] as [number, number],
    ticks: values,
    niceTicks: 'none',
    interval: 0,
    axisLine: false,
    tickLine: false,
    // Recharts' own label measures itself on the page, which is the slowest part of a small chart.
    tick: ({ x, y, textAnchor, payload }: TickProps) => (
      <Caption x={x} y={y} dy={textAnchor === 'middle' ? '0.71em' : '0.355em'} textAnchor={textAnchor}>
        {ticks.find(({ value }) => value === payload.value)?.label}
      </Caption>
    ),
  } as const;
}

/** Labels only as many ticks as there is room for, zero among them. */
export function thinned(axis: PointAxis, width: number): PointAxis {
  const { ticks } = axis;
  const needed = 10 + greatest(ticks.map(({ label }) => textWidth(label, 12)));
  const every = Math.max(1, Math.ceil((needed * (ticks.length - 1)) / Math.max(1, width)));
  const zero = Math.max(
    0,
    ticks.findIndex(({ value }) => value === 0),
  );
  return {
    ...axis,
    ticks: ticks.map((tick, at) => ((at - zero) % every === 0 ? tick : { ...tick, label: '' })),
  };
}

interface TitlesProps {
  chart: Record<'x' | 'y', Pick<PointAxis, 'title'>>;
  width: number;
  height: number;
  /** The baseline of the upper title. */
  top: number;
}

/** The axes' titles, in the chart's top left and bottom right corners. */
export const AxisTitles = ({ chart: { x, y }, width, height, top }: TitlesProps) => (
  <>
    <Caption x={2} y={top}>
      ↑ {y.title}
    </Caption>
    <Caption x={width - 4} y={height - 4} textAnchor="end">
      {x.title} →
    </Caption>
  </>
);

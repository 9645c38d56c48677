import type { Scale } from '../../core/findings/standing';
import { greatest, type Interval, least } from '../../core/stats';
import { formatTick, ticksOver } from '../../core/words/scores';

export interface PointAxis {
  title: string;
  /** The first and last are the axis's ends. */
  ticks: { value: number; label: string }[];
  log?: boolean;
}

export interface ChartPoint {
  label: string;
  x: number;
  y: number;
  xBand?: Interval | null;
  yBand?: Interval | null;
  /** Drawn filled, in the accent colour. */
  lit?: boolean;
  /** Drawn as a diamond: a point of another kind. */
  special?: boolean;
  /** Named only where there is clear room. */
  minor?: boolean;
}

/** A scatter with bands, as data. Where not every label fits, the earlier points get theirs. */
export interface PointChart {
  title: string;
  key: string;
  source: string;
  x: PointAxis;
  y: PointAxis;
  points: ChartPoint[];
  /** A staircase through these, left to right. */
  steps?: { x: number; y: number }[];
  /** A stretch of the vertical axis to shade. */
  shade?: Interval | null;
}

export function scoreAxis(
  title: string,
  scale: Scale,
  scores: readonly { score: number; band: Interval | null }[],
): PointAxis {
  const values = scores.flatMap(({ score, band }) => (band ? [band.low, band.high] : [score]));
  return {
    title,
    ticks: ticksOver({ low: least(values), high: greatest(values) }, 10).map((value) => ({
      value,
      label: formatTick(value, scale),
    })),
  };
}

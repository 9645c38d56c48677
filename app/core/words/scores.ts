import { formatCompact } from '../base';
import type { Scale, Standing } from '../findings/standing';
import type { Interval } from '../stats';

function figure(value: number, { unit }: Scale, extraDigits = 0): string {
  if (unit === 'tokens') return formatCompact(value);
  const digits = unit === 'rating' ? 0 : unit === 'points' && Math.abs(value) < 1 ? 2 : 1;
  return value.toFixed(digits + extraDigits).replace('-', '−');
}

const suffix = ({ unit, percentSign }: Scale) => (unit === 'percent' || percentSign ? '%' : '');

export const formatScore = (score: number | null, scale: Scale): string =>
  score === null ? 'no score' : figure(score, scale) + suffix(scale);

/** "70.4–78.0". */
export function formatBand(band: Interval | null, scale: Scale): string {
  if (!band) return 'no band';
  return `${figure(band.low, scale)}${band.low < 0 ? ' to ' : '–'}${figure(band.high, scale)}`;
}

export const formatTick = (value: number, scale: Scale): string =>
  scale.unit === 'tokens'
    ? formatCompact(value)
    : String(Number(value.toPrecision(10))).replace('-', '−') + suffix(scale);

/** A distance between scores, roughly: "8 points". */
export function formatGap(gap: number, { unit }: Scale): string {
  if (unit === 'tokens') return `${formatCompact(gap)} tokens`;
  const rounded = gap >= 2 ? Math.round(gap) : Number(gap.toPrecision(2));
  return `${rounded} ${unit === 'rating' ? 'rating ' : ''}${rounded === 1 ? 'point' : 'points'}`;
}

export function formatRanks({ bestRank, worstRank }: Standing): string {
  if (bestRank === null || worstRank === null) return '–';
  return bestRank === worstRank ? String(bestRank) : `${bestRank}–${worstRank}`;
}

/** Round tick values that enclose `low` and `high`. */
export function ticksOver({ low, high }: Interval, most = 8): number[] {
  const span = high - low || Math.abs(high) || 1;
  const power = 10 ** Math.floor(Math.log10(span / most));
  const countAt = (step: number) => Math.ceil(high / step - 1e-9) - Math.floor(low / step + 1e-9);
  const step = [1, 2, 5, 10, 20].map((times) => times * power).find((each) => countAt(each) <= most) ?? span;
  const first = Math.floor(low / step + 1e-9);
  return Array.from({ length: Math.max(1, countAt(step)) + 1 }, (_, index) =>
    Number(((first + index) * step).toPrecision(12)),
  );
}

export const signedPoints = (points: number): string =>
  `${points <= -0.05 ? '−' : '+'}${Math.abs(points).toFixed(1)}`;

/** "+6.8", "−0.4". */
export function signed(margin: number, digits = 1): string {
  const size = Math.abs(margin).toFixed(digits);
  return Number(size) === 0 ? size : `${margin < 0 ? '−' : '+'}${size}`;
}

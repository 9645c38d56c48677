import { compareText, type SizeMix } from '../base';
import { sum } from '../stats';

export const mixOf = (amount: (bin: 0 | 1 | 2 | 3) => number): SizeMix => [
  amount(0),
  amount(1),
  amount(2),
  amount(3),
];

/** Amounts added up by name, largest first. */
export function totalsOf(amounts: Iterable<readonly [string, number]>): [string, number][] {
  const totals = new Map<string, number>();
  for (const [name, amount] of amounts) if (amount > 0) totals.set(name, (totals.get(name) ?? 0) + amount);
  return [...totals].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
}

/** Amounts as shares of their total, largest first; null if there is nothing to share. */
export function sharesOf(amounts: Iterable<readonly [string, number]>): Record<string, number> | null {
  const totals = totalsOf(amounts);
  const total = sum(totals.map(([, amount]) => amount));
  return total > 0 ? Object.fromEntries(totals.map(([name, amount]) => [name, amount / total])) : null;
}

export function mixShares(mix: SizeMix): SizeMix | null {
  const total = sum(mix);
  return total > 0 ? mixOf((bin) => mix[bin] / total) : null;
}

/** A tiny amount for every cell, so that the fitting can reach any row and column totals. */
const SMOOTHING = 1e-3;

/**
 * Iterative proportional fitting (Deming and Stephan, 1940): the table with the given margins that keeps as much
 * as it can of how size went with language in `seen`. With nothing seen, the two are independent.
 */
export function fitCells(
  seen: Record<string, SizeMix> | null,
  languages: Record<string, number>,
  sizes: SizeMix,
): Record<string, SizeMix> {
  const seenRows = new Map(Object.entries(seen ?? {}));
  const rows = Object.entries(languages).map(([name, share]) => ({
    name,
    share,
    mix: mixOf((bin) => (seenRows.get(name)?.[bin] ?? 0) + SMOOTHING * share * sizes[bin]),
  }));
  for (let round = 0; round < 1000; round++) {
    const columns = mixOf((bin) => sum(rows.map((row) => row.mix[bin])));
    if (round > 0 && sum(mixOf((bin) => Math.abs(columns[bin] - sizes[bin]))) < 1e-12) break;
    for (const row of rows) {
      const scaled = mixOf((bin) => (columns[bin] > 0 ? (row.mix[bin] * sizes[bin]) / columns[bin] : 0));
      const total = sum(scaled);
      row.mix = mixOf((bin) => (total > 0 ? (scaled[bin] * row.share) / total : 0));
    }
  }
  return Object.fromEntries(rows.map((row) => [row.name, row.mix]));
}

import { textWidth } from './labels';

export const POINT_LABEL_SIZE = 11.5;
const HEIGHT = 13;
const MOST_LETTERS = 56;

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface PlacedLabel {
  text: string;
  box: Box;
  /** Whether the label is far enough from its point to need a line to it. */
  leader: boolean;
}

export const touch = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const within = (a: Box, b: Box) =>
  a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;

const shortened = (label: string) =>
  label.length > MOST_LETTERS ? `${label.slice(0, MOST_LETTERS - 17)}…${label.slice(-16)}` : label;

export interface Spot {
  label: string;
  x: number;
  y: number;
  /** Its band, from top to bottom. */
  span?: { top: number; bottom: number };
  /** Whether the point has a horizontal band, which would strike through a label at the same height. */
  barred?: boolean;
  /** Whether to label the point only if there is free room right beside it. */
  minor?: boolean;
}

const BESIDE = [0, -8, 8];
const APART = [-22, 22, -36, 36, -50, 50, -64, 64, -78, 78, -92, 92, -106, 106];

const around = (x: number, y: number, across: number, up: number): Box => ({
  left: x - across,
  right: x + across,
  top: y - up,
  bottom: y + up,
});

/** Covers the line from a point to its label with small boxes, so that it can be tested for overlaps. */
function trail({ x, y }: Spot, across: number, rise: number): Box[] {
  const steps = Math.ceil(Math.hypot(across, rise) / 4);
  return Array.from({ length: steps }, (_, step) =>
    around(x + (across * step) / steps, y + (rise * step) / steps, 1, 1),
  ).slice(2);
}

/**
 * Gives each point in turn the nearest free spot; null where there is none. No label covers another or one of `lines`, or stands
 * beside the wrong point, and no line runs through a label or a point.
 */
export function placeLabels(
  points: readonly Spot[],
  room: Box,
  lines: readonly Box[] = [],
): (PlacedLabel | null)[] {
  const taken: Box[] = [];
  const hits = (box: Box, others: readonly Box[]) => others.some((other) => touch(box, other));
  const dots = points.map(({ x, y }) => around(x, y, 4, 4));
  const margins = points.map(({ x, y }) => around(x, y, 16, 5));
  const spans = points.map(({ x, span }) => span && { left: x - 2, right: x + 2, ...span });
  return points.map((point, own) => {
    const { label, x, y, minor } = point;
    const hitsOthers = (box: Box, all: readonly (Box | undefined)[]) =>
      all.some((other, at) => at !== own && other && touch(box, other));
    const text = shortened(label);
    const width = textWidth(text, POINT_LABEL_SIZE);
    for (const rise of minor ? BESIDE : [...BESIDE, ...APART]) {
      if (rise === 0 && point.barred) continue;
      const leader = !BESIDE.includes(rise);
      for (const across of leader ? [10, -10, 30, -30, 60, -60] : [7, -7]) {
        const box = around(x + across + (Math.sign(across) * width) / 2, y + rise, width / 2, HEIGHT / 2);
        if (!within(box, room) || hitsOthers(box, margins) || hits(box, lines)) continue;
        if ((minor && hitsOthers(box, spans)) || hits(box, taken)) continue;
        const line = leader ? trail(point, across, rise) : [];
        if (line.some((part) => hitsOthers(part, dots) || hits(part, taken))) continue;
        taken.push(box, ...line);
        return { text, box, leader };
      }
    }
    return null;
  });
}

import type { ComponentProps } from 'react';
import { fitLabel } from './labels';

interface Props {
  text: string;
  x: number;
  /** The vertical centre. */
  y: number;
  room: number;
  className?: string;
}

/** A name in a chart, fitted to its room. */
export function Label({ text, x, y, room, className }: Props) {
  const { lines, size } = fitLabel(text, room);
  return lines.map((line, index) => (
    <text
      key={index}
      className={className}
      x={x}
      y={y + (index - (lines.length - 1) / 2) * (size + 1)}
      dy="0.35em"
      fontSize={size}
    >
      {line}
    </text>
  ));
}

/** A chart's small print: its ticks, titles and column heads. */
export const Caption = (props: ComponentProps<'text'>) => <text className="muted" fontSize={12} {...props} />;

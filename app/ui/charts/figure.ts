import type { ReactNode } from 'react';

/** A chart with all that it needs to stand alone as an image. */
export interface ChartFigure {
  title: string;
  /** How to read the marks. */
  key: string;
  source: string;
  /** One Recharts chart or `Frame` of this width, styled by charts.css. */
  draw: (width: number) => ReactNode;
}

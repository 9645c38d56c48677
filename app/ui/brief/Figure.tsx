import { createContext, Fragment, type ReactNode, use } from 'react';
import type { TextTable } from '../../report/brief/text-table';
import type { ChartFigure } from '../charts/figure';
import { DataTable } from '../components/DataTable';
import { Fold } from '../components/Fold';
import { focusableWhenScrolling } from '../components/HorizontalScroll';
import { RenderIncrementally } from '../components/RenderIncrementally';

/** Controls that the window puts beside each chart. An exported page has none. */
export const FigureControls = createContext<(figure: ChartFigure) => ReactNode>(() => null);

interface Props {
  figure: ChartFigure;
  width: number;
  /** The chart's figures as a table, which the reader can unfold. */
  table: TextTable;
  /** Whether the chart may be drawn a moment later while it is out of view. */
  inTurn?: boolean;
}

export function Figure({ figure, width, table, inTurn }: Props) {
  const Drawing = inTurn ? RenderIncrementally : Fragment;
  const controls = use(FigureControls);
  return (
    <>
      <figure>
        <figcaption className="toolbar">
          <p className="grow">
            <strong>{figure.title}</strong> <span className="muted">{figure.key}</span>
          </p>
          {controls(figure)}
        </figcaption>
        <div ref={focusableWhenScrolling} className="drawing" role="img" aria-label={figure.title}>
          <Drawing>{figure.draw(width)}</Drawing>
        </div>
        <p className="small muted">{figure.source}</p>
      </figure>
      <Fold className="figures-table" summary="The figures as a table">
        <DataTable {...table} />
      </Fold>
    </>
  );
}

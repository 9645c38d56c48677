import { createContext, type ReactNode, use } from 'react';
import type { TextTable } from '../../report/brief/text-table';
import type { ChartFigure } from '../charts/figure';
import { DataTable } from '../components/DataTable';
import { Fold } from '../components/Fold';
import { focusableWhenScrolling } from '../components/HorizontalScroll';

/** Controls that the window puts beside each chart. An exported page has none. */
export const FigureControls = createContext<(figure: ChartFigure) => ReactNode>(() => null);

interface Props {
  figure: ChartFigure;
  width: number;
  /** The chart's figures as a table, which the reader can unfold. */
  table: TextTable;
}

export function Figure({ figure, width, table }: Props) {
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
          {figure.draw(width)}
        </div>
        <p className="small muted">{figure.source}</p>
      </figure>
      <Fold className="figures-table" summary="The figures as a table">
        <DataTable {...table} />
      </Fold>
    </>
  );
}

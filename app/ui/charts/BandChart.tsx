import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactNode, useId, useMemo, useRef } from 'react';
import type { Scale, Standing } from '../../core/findings/standing';
import { isJudged } from '../../core/method/rule/standings';
import { focusableWhenScrolling } from '../components/HorizontalScroll';
import { useWidth } from '../components/use-width';
import {
  AXIS_HEIGHT,
  HEADER_HEIGHT,
  layOut,
  type Line,
  LINE_HEIGHT,
  MIN_CHART_WIDTH,
  rowsIn,
} from './band-layout';
import { rowInWords, shadeFor } from './band-words';
import { BandAxis, BandHeader } from './BandEdges';
import { BandPlot } from './BandPlot';

/** This many lines are drawn beyond each edge of the view, so that scrolling shows no gap. */
const SPARE_LINES = 6;

const Edge = ({ width, height, children }: { width: number; height: number; children: ReactNode }) => (
  <div className="chart" aria-hidden="true" style={{ minWidth: MIN_CHART_WIDTH, height }}>
    {width > 0 && (
      <svg width={width} height={height}>
        {children}
      </svg>
    )}
  </div>
);

interface Props {
  /** Every candidate, of which `lines` may show only the first. */
  rows: readonly Standing[];
  lines: readonly Line[];
  scale: Scale;
  selected: Standing | null;
  onSelect: (key: string | null) => void;
}

/** The band chart in the window. It scrolls, draws only the rows in view, and acts as a list for the keyboard. */
export function BandChart({ rows, lines, scale, selected, onSelect }: Props) {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [measure, width] = useWidth('bands');
  const shown = useMemo(() => rowsIn(lines), [lines]);
  const layout = useMemo(() => layOut(shown, scale, Math.max(width, MIN_CHART_WIDTH)), [shown, scale, width]);
  const against = selected && isJudged(selected) ? selected : null;
  const shade = useMemo(() => shadeFor(rows, scale, against), [rows, scale, against]);
  const virtualizer = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_HEIGHT,
    overscan: SPARE_LINES,
  });
  const inView = virtualizer.getVirtualItems();
  const first = inView[0]?.index ?? 0;
  const end = first + inView.length;
  const drawn = useMemo(() => lines.slice(first, end), [lines, first, end]);
  const indexOf = (row: Standing | null) => lines.findIndex((line) => 'row' in line && line.row === row);
  const selectedLine = indexOf(selected);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Escape') {
      onSelect(null);
      return;
    }
    const at = selected ? shown.indexOf(selected) : -1;
    const targets: Record<string, number> = {
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      PageDown: at + 10,
      PageUp: at - 10,
      Home: 0,
      End: Infinity,
    };
    const target = targets[event.key];
    const row = target === undefined ? undefined : shown[Math.max(0, Math.min(shown.length - 1, target))];
    if (!row || !scroller.current) return;
    event.preventDefault();
    onSelect(row.key);
    const top = indexOf(row) * LINE_HEIGHT;
    const { scrollTop, clientHeight } = scroller.current;
    scroller.current.scrollTop = Math.min(
      top - LINE_HEIGHT,
      Math.max(scrollTop, top + 2 * LINE_HEIGHT - clientHeight),
    );
  };

  return (
    <div ref={focusableWhenScrolling} className="band-chart">
      <Edge width={width} height={HEADER_HEIGHT}>
        <BandHeader layout={layout} shade={shade} against={against} />
      </Edge>
      <div
        ref={scroller}
        className="band-rows"
        style={{ minWidth: MIN_CHART_WIDTH }}
        role="listbox"
        tabIndex={0}
        aria-label="Candidates; choose one to see who ties with it"
        aria-activedescendant={
          selectedLine >= first && selectedLine < end ? `${id}-${selectedLine}` : undefined
        }
        onKeyDown={onKeyDown}
      >
        <div ref={measure} style={{ height: lines.length * LINE_HEIGHT }}>
          {width > 0 && drawn.length > 0 && (
            <div className="band-block" style={{ top: first * LINE_HEIGHT }}>
              <div aria-hidden="true">
                <BandPlot layout={layout} lines={drawn} shade={shade} against={against} />
              </div>
              {drawn.map(
                (line, at) =>
                  'row' in line && (
                    <div
                      key={line.key}
                      id={`${id}-${first + at}`}
                      role="option"
                      aria-selected={line.row === selected}
                      aria-label={rowInWords(line.row, scale)}
                      title={rowInWords(line.row, scale)}
                      style={{ top: at * LINE_HEIGHT, height: LINE_HEIGHT }}
                      onClick={() => onSelect(line.row === selected ? null : line.row.key)}
                    />
                  ),
              )}
            </div>
          )}
        </div>
      </div>
      <Edge width={width} height={AXIS_HEIGHT}>
        <BandAxis layout={layout} top={0} />
      </Edge>
    </div>
  );
}

import { useMemo } from 'react';
import { formatCount, plural } from '../../../core/base';
import { type Context, contextOf } from '../../../core/method/rule/context';
import type { Board, Source } from '../../../core/model/board';
import { newEntry } from '../../../core/model/board-entry';
import { judgeInWords } from '../../../core/words/board';
import { bandFigure } from '../../charts/band-figure';
import { Caution } from '../../components/Mark';
import { useWidth } from '../../components/use-width';
import { useStore } from '../../store/store';

const PREVIEW_ROWS = 5;

const withEveryRow = (context: Context): Context => ({
  ...context,
  roster: { ...context.roster, named: [] },
});

export function BandsPreview({ board, source, named }: { board: Board; source: Source; named: boolean }) {
  const report = useStore((state) => state.report);
  const analysis = useMemo(
    () => judgeInWords(newEntry('', board, source), withEveryRow(contextOf(report))),
    [board, source, report],
  );
  const [measure, width] = useWidth('preview');
  const banded = analysis.rows.filter((row) => row.band).length;
  return (
    <section ref={measure} className="stack preview" aria-label="The resulting bands">
      <h3>
        {named && `${board.name}: `}
        {formatCount(banded)} of {plural(analysis.rows.length, 'row')} {banded === 1 ? 'gets' : 'get'} a band
        {banded === 0 && <span className="muted">: a band needs a task count or an interval</span>}
      </h3>
      {width > 0 && bandFigure(analysis, '', PREVIEW_ROWS).draw(Math.max(width, 560))}
      {analysis.notes.map((note) => (
        <Caution key={note} className="small">
          {note}
        </Caution>
      ))}
    </section>
  );
}

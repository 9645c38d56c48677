import { useMemo, useState } from 'react';
import { formatCount } from '../../../core/base';
import { viewsOf } from '../../../core/method/rule/matched';
import { basisWords, VIEW_NAMES } from '../../../core/words/matched';
import type { WordedBoard } from '../../../core/words/worded-board';
import { leadingRows, rowTable } from '../../../report/brief/row-table';
import { setModelInUse } from '../../../report/edits/lineup';
import { bandFigure } from '../../charts/band-figure';
import { linesOf } from '../../charts/band-layout';
import { chartKey, chartTitle, tiesInWords } from '../../charts/band-words';
import { BandChart } from '../../charts/BandChart';
import { LinkButton } from '../../components/Button';
import { DataTable } from '../../components/DataTable';
import { Switch } from '../../components/fields';
import { store } from '../../store/store';
import { CompareRow, ShortlistSplit } from '../pair/PairLink';
import { ChartMenu } from '../shared/ChartMenu';

const VIEWS = [['chart', 'Chart'] as const, ['table', 'Table'] as const];
const STANDINGS = [['published', VIEW_NAMES.published] as const, ['matched', VIEW_NAMES.matched] as const];
const FIRST_ROWS = 12;
const TABLE_PAGE = 500;
const MOST_IN_IMAGE = 100;

export function ChartCard({ analysis, source }: { analysis: WordedBoard; source: string }) {
  const { id, matching, scale } = analysis;
  const judged = matching?.judged ? 'matched' : 'published';
  // The user's choice of view is forgotten when the verdict moves to the other view.
  const [leftView, leave] = useState<keyof typeof VIEW_NAMES | null>(null);
  const standing = matching && leftView === judged ? (matching.judged ? 'published' : 'matched') : judged;
  const rows = viewsOf(analysis)[standing];
  const [view, setView] = useState<'chart' | 'table'>('chart');
  const [pages, setPages] = useState(0);
  const [selectedKey, select] = useState<string | null>(null);
  const most = pages === 0 ? FIRST_ROWS : view === 'table' ? pages * TABLE_PAGE : Infinity;
  const shown = useMemo(() => leadingRows(rows, most), [rows, most]);
  const lines = useMemo(() => linesOf(shown), [shown]);
  const hidden = rows.length - shown.length;
  const selected = rows.find((row) => row.key === selectedKey) ?? null;
  if (rows.length === 0) return null;
  return (
    <section className="card chart-card stack" aria-label="Band chart">
      <div className="toolbar">
        <div className="grow">
          <h2>{chartTitle(scale, rows)}</h2> <span className="muted">{chartKey(rows)}</span>
        </div>
        <Switch label="Show as" value={view} options={VIEWS} onChange={setView} />
        <ChartMenu figure={bandFigure(analysis, source, Math.min(most, MOST_IN_IMAGE))} />
      </div>
      {matching && (
        <div className="toolbar">
          <Switch
            label="Standing"
            value={standing}
            options={STANDINGS}
            onChange={(chosen) => leave(chosen === judged ? null : judged)}
          />
          <p className="grow muted">
            {standing === judged
              ? 'The verdict uses this view.'
              : `A second view: the verdict uses “${VIEW_NAMES[judged]}”.`}
            {standing === 'matched' &&
              ` ${matching.judged ? 'It' : 'This one'} rests on ${basisWords(matching)}.`}
          </p>
        </div>
      )}
      {view === 'chart' ? (
        <BandChart rows={rows} lines={lines} scale={scale} selected={selected} onSelect={select} />
      ) : (
        <DataTable
          {...rowTable(shown, scale)}
          chosen={shown.findIndex((row) => row === selected)}
          onChoose={(at) => select(shown[at] === selected ? null : (shown[at]?.key ?? null))}
        />
      )}
      <div className="toolbar chart-foot">
        {hidden > 0 && (
          <LinkButton onClick={() => setPages(pages + 1)}>
            Show {view === 'table' && hidden > TABLE_PAGE ? 'more of ' : ''}the other {formatCount(hidden)}
          </LinkButton>
        )}
        {pages > 0 && <LinkButton onClick={() => setPages(0)}>Show fewer</LinkButton>}
        <p className={selected ? 'grow' : 'grow muted'} role="status">
          {selected
            ? tiesInWords(selected, rows, scale)
            : `Click a ${view === 'chart' ? 'row' : 'name'} to see who ties with it.`}
        </p>
        {selected && <CompareRow id={id} rowKey={selected.key} />}
        {selected && (
          <LinkButton
            onClick={() =>
              selected.current
                ? store().edit(setModelInUse, null)
                : store().edit(setModelInUse, selected.model, { [id]: selected.key })
            }
          >
            {selected.current ? 'No longer in use' : 'Mark as in use today'}
          </LinkButton>
        )}
      </div>
      <ShortlistSplit id={id} />
    </section>
  );
}

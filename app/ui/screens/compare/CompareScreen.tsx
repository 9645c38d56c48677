import { useMemo } from 'react';
import { wholeBoards } from '../../../core/method/compare/whole-board';
import { modelIndexOf } from '../../../core/method/rule/context';
import { flipsTitle } from '../../../core/words/compare';
import { agreementBlocks } from '../../../report/brief/agreement-blocks';
import { gridNote } from '../../../report/brief/compare-section';
import { gridOf } from '../../../report/brief/grid';
import type { SavedReport } from '../../../report/results/saved';
import { ModelGrid } from '../../charts/ModelGrid';
import { useLinesToDraw } from '../../components/after-paint';
import { Button } from '../../components/Button';
import { Switch } from '../../components/fields';
import { Headline } from '../../components/layout';
import { RenderIncrementally } from '../../components/RenderIncrementally';
import { store, useSnapshot } from '../../store/store';
import { Agreement } from './Agreement';
import { BestFor } from './BestFor';
import { Flips } from './Flips';
import { DoubtfulMatches } from './Names';

const TABS = { boards: 'Boards', models: 'Models', language: 'By language' };

function Boards({ saved: { report } }: { saved: SavedReport }) {
  const { title, ...agreement } = useMemo(() => agreementBlocks(wholeBoards(report)), [report]);
  return (
    <>
      <Headline title={report.boards.length > 1 ? title : 'Add a second board to see where they agree'} />
      <Agreement {...agreement} />
    </>
  );
}

function GridCard({ results: { comparison, boards } }: Pick<SavedReport, 'results'>) {
  const grid = useMemo(() => gridOf(comparison, boards), [comparison, boards]);
  // A line is about 110 pixels high, and the flips take over half of the window.
  const lines = grid.lines.slice(0, useLinesToDraw(290));
  return (
    <section className="card stack" aria-label="Models by board">
      <div className="sideways" tabIndex={0} role="group" aria-label="The grid">
        <ModelGrid grid={{ ...grid, lines }} />
      </div>
      <p className="small muted">{gridNote(comparison)}</p>
    </section>
  );
}

function Models({ saved: { report, results } }: { saved: SavedReport }) {
  const { boards, comparison } = results;
  return (
    <>
      <Headline
        title={boards.length > 1 ? flipsTitle(comparison) : 'Add a second board to see where models flip'}
      />
      <RenderIncrementally>
        {boards.length > 1 && <Flips comparison={comparison} isNamed={report.lineup.named.length > 0} />}
        <GridCard results={results} />
        <DoubtfulMatches index={modelIndexOf(report)} named={comparison.models.map(({ model }) => model)} />
      </RenderIncrementally>
    </>
  );
}

export function CompareScreen({ tab = 'boards' }: { tab?: keyof typeof TABS }) {
  const saved = useSnapshot();
  return (
    <div className="screen">
      <header className="toolbar">
        <Switch
          label="What to compare"
          value={tab}
          options={TABS}
          onChange={(next) => store().show({ name: 'compare', tab: next })}
        />
        <span className="grow" />
        {tab === 'models' && (
          <Button onClick={() => store().show({ name: 'models' })}>
            {saved.report.lineup.named.length > 0 ? 'Change your options' : 'Name your options'}
          </Button>
        )}
      </header>
      {tab === 'boards' && <Boards saved={saved} />}
      {tab === 'models' && <Models saved={saved} />}
      {tab === 'language' && <BestFor report={saved.report} />}
    </div>
  );
}

import type { ReactNode } from 'react';
import { formatCount, roughDollars } from '../../core/base';
import { contextOf } from '../../core/method/rule/context';
import { workInBrief } from '../../core/words/work';
import { hasAnythingToDecide } from '../../report/model/report';
import { useScreenFocus } from '../components/focus';
import { Mark } from '../components/Mark';
import { commands } from '../store/commands';
import { doneWords } from '../../trial/words/running';
import { store, useResults, useStore } from '../store/store';
import type { Screen } from '../store/view';

function Item({ to, title, children }: { to: Screen; title: string; children?: ReactNode }) {
  const here = useStore(({ screen }) =>
    screen.name === 'board' && to.name === 'board' ? screen.id === to.id : screen.name === to.name,
  );
  return (
    <button className="nav-item" aria-current={here ? 'page' : undefined} onClick={() => store().show(to)}>
      <span className="nav-title">{title}</span>
      {children && <span className="nav-detail">{children}</span>}
    </button>
  );
}

/** Shows a run from every screen, and leads to it. */
function TrialItem() {
  const run = useStore((state) => state.run);
  const hasStrays = useStore((state) => state.strays.length > 0);
  if (!run && !hasStrays) return <Item to={{ name: 'trial' }} title="Trial" />;
  const status = run?.status;
  return (
    <Item to={{ name: 'trial', tab: 'run' }} title="Trial">
      {!run && 'Results are waiting'}
      {run && (run.stopping ? 'Stopping' : 'Running')}
      {status && ` · ${doneWords(status)}`}
    </Item>
  );
}

export function Sidebar() {
  const report = useStore((state) => state.report);
  const { work, roster } = contextOf(report);
  const {
    title,
    costing: { monthlySpend: spend, spendIsEstimate },
  } = report;
  const { boards, decision } = useResults();
  // The Decision's boards come first, in its order. It says what weakens them, so here only the others have a tag.
  const onDecision = decision.columns.map(({ board }) => board);
  const order = [...onDecision, ...boards.map(({ id }) => id)];
  const placeOf = (id: string) => order.indexOf(id);
  useScreenFocus(useStore((state) => JSON.stringify(state.screen)));
  return (
    <nav aria-label="Screens">
      <div className="brand">
        <Item to={{ name: 'start' }} title="Carryover">
          {title}
        </Item>
      </div>
      {hasAnythingToDecide(report) && <Item to={{ name: 'decision' }} title="Decision" />}
      <p className="nav-heading">Our side</p>
      <Item to={{ name: 'work' }} title={work?.name ?? 'Not described yet'}>
        {work ? workInBrief(work) : 'Choose a repository'}
      </Item>
      <Item to={{ name: 'models' }} title="Options and bill">
        {[
          roster.options.length > 0 ? `${roster.options.length} named` : 'None named',
          spend !== null &&
            `${spendIsEstimate ? `about ${roughDollars(spend)}` : `$${formatCount(Math.round(spend))}`} a month`,
        ]
          .filter(Boolean)
          .join(' · ')}
      </Item>
      <p className="nav-heading">Evidence</p>
      <div className="nav-boards">
        {boards
          .toSorted((a, b) => placeOf(a.id) - placeOf(b.id))
          .map(({ id, name, verdict, tag }) => (
            <Item key={id} to={{ name: 'board', id }} title={name}>
              {!onDecision.includes(id) && (
                <Mark kind={verdict === 'shortlist' ? 'pass' : 'prior'}>{tag}</Mark>
              )}
            </Item>
          ))}
      </div>
      <button className="nav-item" onClick={commands['add-board']}>
        More boards
      </button>
      {boards.length > 0 && (
        <>
          <p className="nav-heading">Look closer</p>
          <Item to={{ name: 'pair' }} title="Pair" />
          <Item to={{ name: 'compare' }} title="Compare boards" />
          <Item to={{ name: 'cost' }} title="Cost" />
        </>
      )}
      <p className="nav-heading">Settle it</p>
      <TrialItem />
      <Item to={{ name: 'report' }} title="Report" />
      {report.rounds.length > 0 && (
        <Item to={{ name: 'rounds' }} title="Rounds">
          {formatCount(report.rounds.length)} closed
        </Item>
      )}
    </nav>
  );
}

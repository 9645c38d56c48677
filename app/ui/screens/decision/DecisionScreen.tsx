import { useMemo } from 'react';
import type { Decision } from '../../../core/findings/decision';
import { fullName } from '../../../core/method/rule/options';
import { libraryIdOf } from '../../../core/model/library';
import { decisionPage } from '../../../report/brief/decision-page';
import { setModelInUse } from '../../../report/edits/lineup';
import { setFailureCost } from '../../../report/edits/money';
import { isSettled } from '../../../report/recommendation/view';
import { DecisionTable } from '../../charts/DecisionTable';
import { Button, LinkButton } from '../../components/Button';
import { NumberField, SelectField } from '../../components/fields';
import { HorizontalScroll } from '../../components/HorizontalScroll';
import { Caution } from '../../components/Mark';
import { useWidth } from '../../components/use-width';
import { commands } from '../../store/commands';
import { useLibrary } from '../../store/library';
import { store, useSnapshot } from '../../store/store';
import { CopySummary } from '../shared/CopySummary';
import { ExportMenu } from '../shared/ExportMenu';
import { LibraryNotices, UpdateButton } from '../shared/LibraryUpdate';
import { ActionBanner } from './ActionBanner';
import { NewerModels } from './NewerModels';
import { StepButton, stepsOf } from './Steps';

/** The room that the chart needs besides its boards, and for each board, in pixels. */
const FIXED_WIDTH = 490;
const BOARD_WIDTH = 175;

const open = (board: string | null) =>
  store().show(board === null ? { name: 'trial', tab: 'results' } : { name: 'board', id: board });

function EffortField({ decision }: { decision: Decision }) {
  const today = decision.options.find(({ name }) => name === decision.today);
  if (!today || decision.effortsToAsk.length === 0) return null;
  return (
    <SelectField
      layout="inline"
      label="The effort that we use"
      none="Choose…"
      value={null}
      options={decision.effortsToAsk.map((effort) => [effort, effort] as const)}
      onChange={(effort) => store().edit(setModelInUse, fullName({ ...today, effort }))}
    />
  );
}

const FailureCostField = ({ dollars, assumed }: NonNullable<Decision['failureCost']>) => (
  <NumberField
    layout="inline"
    label={assumed ? 'We assume a failed task costs' : 'A failed task costs us'}
    prefix="$"
    value={dollars}
    onChange={(typed) => store().edit(setFailureCost, typed)}
  />
);

export function DecisionScreen() {
  const saved = useSnapshot();
  const library = useLibrary();
  const { report } = saved;
  const { decision } = saved.results;
  const page = useMemo(() => decisionPage(saved), [saved]);
  const [first, ...others] = useMemo(() => stepsOf(saved, library), [saved, library]);
  const [ref, width] = useWidth('screen');
  const otherSteps = (
    <div className="buttons">
      {others.map((step) => (
        <StepButton key={step === 'record' ? step : step.label} step={step} />
      ))}
    </div>
  );
  const saving = page.cards.find(({ id }) => id === 'saving');
  const lastCard = page.cards.find(({ id }) => id === 'settle' || id === 'next');
  return (
    <div className="screen">
      <header className="toolbar" ref={ref}>
        <p className="muted grow">{page.byline}</p>
        <UpdateButton />
        <CopySummary />
        <Button onClick={commands.present}>Present</Button>
        <ExportMenu />
      </header>
      {page.lastDecided && (
        <p>
          {page.lastDecided}{' '}
          {report.rounds.length > 0 && (
            <LinkButton onClick={() => store().show({ name: 'rounds' })}>See the rounds</LinkButton>
          )}
        </p>
      )}
      <ActionBanner page={page} action={decision.action} isBet={decision.race?.ending === 'leans'}>
        {first && <StepButton step={first} isPrimary />}
        {first !== 'record' && first?.isPlan && page.trialCost && <p className="muted">{page.trialCost}</p>}
      </ActionBanner>
      <div className="toolbar qualifiers">
        {page.assumptions.map((assumption) => (
          <Caution key={assumption}>{assumption}</Caution>
        ))}
        {!isSettled(decision) && <EffortField decision={decision} />}
        {report.boards.some(libraryIdOf) && <LibraryNotices />}
      </div>
      {saving && (
        <section className="card decision-card" aria-label={saving.title}>
          <p>
            <strong className="card-figure">{saving.figure}</strong> {saving.text}
          </p>
          <p className="muted">{saving.note}</p>
        </section>
      )}
      {!lastCard && others.length > 0 && otherSteps}
      {page.hasChart && width > 0 && (
        <section className="card" aria-label="The options on each board">
          <HorizontalScroll>
            <DecisionTable
              page={page}
              most={Math.max(2, Math.floor((width - FIXED_WIDTH) / BOARD_WIDTH))}
              onOpen={open}
            />
          </HorizontalScroll>
        </section>
      )}
      <div className="cards">
        {page.cards
          .filter((card) => card !== saving)
          .map(({ id, title, figure, text, note }) => (
            <section key={id} className="card decision-card" aria-label={title}>
              <h2>{title}</h2>
              {figure && <p className="card-figure">{figure.replace(/[:.]$/, '')}</p>}
              <p>{text}</p>
              {note && <p className="muted">{note}</p>}
              {id === 'worth' && decision.failureCost && <FailureCostField {...decision.failureCost} />}
              {id === lastCard?.id && otherSteps}
            </section>
          ))}
      </div>
      {decision.newer && (
        <NewerModels decision={decision} models={decision.newer.models}>
          {page.newer}
        </NewerModels>
      )}
    </div>
  );
}

import { useMemo } from 'react';
import { listOf, verb } from '../../../core/base';
import type { Decision } from '../../../core/findings/decision';
import { teamOption } from '../../../core/method/rule/options';
import { libraryIdOf } from '../../../core/model/library';
import { decisionPage } from '../../../report/brief/decision-page';
import { setModelInUse } from '../../../report/edits/lineup';
import type { Report } from '../../../report/model/report';
import { DecisionTable } from '../../charts/DecisionTable';
import { SelectField } from '../../components/fields';
import { HorizontalScroll } from '../../components/HorizontalScroll';
import { Mark } from '../../components/Mark';
import { useWidth } from '../../components/use-width';
import { commands } from '../../store/commands';
import { addLibraryBoards, missingLibraryBoards, nameOptions, useLibrary } from '../../store/library';
import { store, useSnapshot } from '../../store/store';
import { CopySummary } from '../shared/CopySummary';
import { ExportMenu } from '../shared/ExportMenu';
import { LibraryNotices, UpdateButton } from '../shared/LibraryUpdate';
import { CardControls } from './CardControls';

/** The room that the table needs besides its boards, and for each board, in pixels. */
const FIXED_WIDTH = 300;
const BOARD_WIDTH = 135;

const open = (board: string | null) =>
  store().show(board === null ? { name: 'trial', tab: 'results' } : { name: 'board', id: board });

/** What would give the decision more to go on. */
function Gaps({ report, decision }: { report: Report; decision: Decision }) {
  const library = useLibrary();
  const isShort = decision.action === 'need-evidence' || decision.unlisted.length > 0;
  const more = useMemo(
    () => (isShort ? missingLibraryBoards(report, library) : []),
    [isShort, report, library],
  );
  const today = decision.options.find(({ name }) => name === decision.today);
  const lacksRival = !decision.pair && decision.refuted.length === 0;
  const lacksOptions = decision.suggested !== null || lacksRival || decision.unlisted.length > 0;
  if (!isShort && !lacksOptions && decision.effortsToAsk.length === 0) return null;
  return (
    <div className="buttons">
      {today && decision.effortsToAsk.length > 0 && (
        <SelectField
          layout="inline"
          label="The effort that you use"
          none="Choose…"
          value={null}
          options={decision.effortsToAsk.map((effort) => [effort, effort] as const)}
          onChange={(effort) =>
            store().edit(setModelInUse, teamOption(today.model, effort, today.agent).name)
          }
        />
      )}
      {more.length > 0 && (
        <button className="button primary" onClick={() => void addLibraryBoards(more)}>
          Add{' '}
          {listOf(
            more.map(({ name }) => name),
            2,
          )}{' '}
          from the library
        </button>
      )}
      {lacksOptions && (
        <button className="button" onClick={() => store().show({ name: 'models' })}>
          Name your options
        </button>
      )}
      {decision.action === 'need-evidence' && report.boards[0] && (
        <button className="button" onClick={() => open(report.boards[0]?.id ?? null)}>
          Open a board
        </button>
      )}
      {decision.action === 'need-evidence' && (
        <button className="button" onClick={commands['add-board']}>
          Add a board…
        </button>
      )}
    </div>
  );
}

export function DecisionScreen() {
  const saved = useSnapshot();
  const {
    report,
    results: { decision },
  } = saved;
  const page = useMemo(() => decisionPage(saved), [saved]);
  const [ref, width] = useWidth();
  const { newer } = decision;
  return (
    <div className="screen">
      <header className="toolbar" ref={ref}>
        <p className="muted grow">{page.byline}</p>
        <UpdateButton />
        <CopySummary />
        <button className="button" onClick={commands.present}>
          Present
        </button>
        <ExportMenu />
      </header>
      <div className="verdict stack">
        {page.lastDecided && (
          <p>
            {page.lastDecided}{' '}
            {report.rounds.length > 0 && (
              <button className="link" onClick={() => store().show({ name: 'rounds' })}>
                See the rounds
              </button>
            )}
          </p>
        )}
        <h1>{page.title}</h1>
        <p className="lede">{page.paragraph}</p>
        {page.assumptions.map((assumption) => (
          <p key={assumption}>
            <Mark kind="caution">{assumption}</Mark>
          </p>
        ))}
        {report.boards.some(libraryIdOf) && <LibraryNotices />}
      </div>
      <Gaps report={report} decision={decision} />
      {page.columns.length > 0 && (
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
        {page.cards.map(({ id, title, text, note }) => (
          <section key={id} className="card decision-card" aria-label={title}>
            <h2>{title}</h2>
            <p>{text}</p>
            {note && <p className="muted">{note}</p>}
            <div className="buttons">
              <CardControls id={id} saved={saved} />
            </div>
          </section>
        ))}
      </div>
      {newer && (
        <p className="card">
          {page.newer}{' '}
          <button
            className="link"
            onClick={() =>
              void nameOptions(
                decision.suggested
                  ? [...decision.options.map(({ name }) => name), ...newer.models]
                  : newer.models,
              )
            }
          >
            Add {verb(newer.models, 'it', 'them')}
          </button>
        </p>
      )}
    </div>
  );
}

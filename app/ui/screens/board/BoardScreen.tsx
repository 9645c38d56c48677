import { useState } from 'react';
import { plural } from '../../../core/base';
import { addressOf } from '../../../core/catalog';
import type { Action } from '../../../core/findings/steps';
import { entriesOf } from '../../../core/model/inputs';
import { boardCredit } from '../../../core/words/library';
import { boardTrackRecord } from '../../../core/words/track-record';
import type { WordedQuestion } from '../../../core/words/worded-board';
import { sourceLine } from '../../../report/brief/board-section';
import { removeBoard } from '../../../report/edits/boards';
import { pickEveryRow, setFilters } from '../../../report/edits/choices';
import { Dropdown } from '../../components/Dropdown';
import { Caution } from '../../components/Mark';
import { QuestionCard } from '../../components/QuestionCard';
import { commands, findBenchmarkBoard } from '../../store/commands';
import { getLatest, updateFrom } from '../../store/importing';
import { reopenPreview } from '../../store/reopening';
import { store, useResults, useStore } from '../../store/store';
import { planTrial } from '../../store/trial';
import { AboutBoard } from './AboutBoard';
import { CandidatePicker } from './CandidatePicker';
import { ChartCard } from './ChartCard';
import { Checks } from './Checks';
import { DeeperCards } from './DeeperCards';
import { DescribeBoard } from './DescribeBoard';
import { HandRows } from './HandRows';
import { NextSteps } from './NextSteps';

export function BoardScreen({ id }: { id: string }) {
  const entry = useStore((state) => entriesOf(state.report).find((each) => each.id === id));
  const analysis = useResults().boards.find((each) => each.id === id);
  const asOf = useStore((state) => state.report.asOf);
  const intent = useStore((state) => state.report.profile.intent);
  const [open, setOpen] = useState<WordedQuestion['id'] | null>(null);
  const [dialog, setDialog] = useState<'about' | 'describe' | 'rows' | null>(
    entry && entry.board.rows.length + entry.handRows.length === 0 ? 'rows' : null,
  );
  if (!entry || !analysis) return null;

  const act = (action: Action) => {
    if (action.type === 'filter') store().edit(setFilters, id, action.filters);
    if (action.type === 'all-candidates') store().edit(pickEveryRow, id);
    if (action.type === 'describe-board') setDialog('describe');
    if (action.type === 'describe-work') store().show({ name: 'work' });
    if (action.type === 'find-benchmark') findBenchmarkBoard(action.benchmark);
    if (action.type === 'plan-trial')
      planTrial(action.pair && { baseline: action.pair[0], challenger: action.pair[1] });
    if (action.type === 'add-board') commands['add-board']();
  };
  const address = entry.source.address ?? addressOf(entry.board.benchmark ?? '')?.url;
  const opened = analysis.questions.find((question) => question.id === open);
  const record = boardTrackRecord(analysis, entry, intent);
  const steps = <NextSteps steps={analysis.nextSteps} onAct={act} />;

  return (
    <div className="screen">
      <header className="toolbar">
        <p className="muted grow">
          {analysis.name} · {analysis.byline} ·{' '}
          <button
            className={analysis.notes.length > 0 ? 'link caution' : 'link'}
            onClick={() => setDialog('about')}
          >
            {analysis.notes.length > 0 ? plural(analysis.notes.length, 'data note') : 'sources'}
          </button>
        </p>
        <CandidatePicker entry={entry} rows={analysis.rows} />
        <Dropdown
          label="Board"
          items={{
            ...(address && { 'Get latest': () => void getLatest(entry, address) }),
            ...(entry.source.kind !== 'folder' && {
              'Update from a file…': () => void updateFrom(entry, 'board'),
            }),
            // A version 1 report does not say whether it read a file or a folder.
            ...(!address &&
              (entry.source.kind ?? 'folder') === 'folder' && {
                'Update from a folder…': () => void updateFrom(entry, 'board-folder'),
              }),
            ...(entry.source.layout && {
              [entry.source.cells ? 'Reopen the preview…' : 'Reopen the preview from its file…']: () =>
                void reopenPreview(entry),
            }),
            'Describe it…': () => setDialog('describe'),
            'Type or correct rows…': () => setDialog('rows'),
            'Remove from the report': () => {
              store().edit(removeBoard, analysis);
              store().showHome();
            },
          }}
        />
      </header>
      <div className="verdict stack" aria-live="polite">
        {analysis.coverage && analysis.rows.length > 0 && (
          <p className="lede plain">{analysis.coverage.sentence}</p>
        )}
        <h1>{analysis.headline}</h1>
        <p className="lede">{analysis.lede}</p>
        {analysis.warning && <Caution className="lede">{analysis.warning}</Caution>}
        {record && (
          <details className="small muted">
            <summary>
              {record.line} <span className="link">Limits of this figure</span>
            </summary>
            <p>{record.limits}</p>
          </details>
        )}
      </div>
      <div className="cards">
        {analysis.questions.map((question, index) => (
          <QuestionCard
            key={question.id}
            question={question}
            ordinal={index + 1}
            open={question === opened}
            onToggle={() => setOpen(question === opened ? null : question.id)}
          />
        ))}
      </div>
      {opened && <Checks question={opened} mixes={analysis.mixes} entry={entry} onAct={act} />}
      {analysis.verdict === 'prior' && steps}
      <ChartCard analysis={analysis} source={sourceLine(entry, asOf)} />
      {entry.source.library && <p className="small muted">Source: {boardCredit(entry.source)}.</p>}
      <DeeperCards entry={entry} analysis={analysis} />
      {analysis.verdict === 'shortlist' && steps}
      {dialog === 'about' && (
        <AboutBoard entry={entry} notes={analysis.notes} onClose={() => setDialog(null)} />
      )}
      {dialog === 'rows' && <HandRows entry={entry} onClose={() => setDialog(null)} />}
      {dialog === 'describe' && <DescribeBoard entry={entry} onClose={() => setDialog(null)} />}
    </div>
  );
}

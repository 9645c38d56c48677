import { useEffect, useMemo, useState } from 'react';
import type { RecentReport } from '../../bridge';
import { listOf, verb } from '../../core/base';
import { boardsComparing, optionsInLibrary } from '../../core/method/library/choose-boards';
import { contextOf } from '../../core/method/rule/context';
import { hasShippedPrice } from '../../core/method/rule/known-models';
import { isEmptyProfile } from '../../core/profile';
import { workHeadline } from '../../core/words/work';
import { removeOption } from '../../report/edits/lineup';
import { removeScan } from '../../report/edits/profile';
import { Button, LinkButton } from '../components/Button';
import { blockWhileInvalid } from '../components/invalid-field';
import { Caution, Mark } from '../components/Mark';
import { addRepositories, commands, openPicked } from '../store/commands';
import { desktop } from '../store/desktop';
import { showDecision, useLibrary } from '../store/library';
import { store, useStore } from '../store/store';
import { LibraryNotices, UpdateButton } from './shared/LibraryUpdate';
import { AgentField, OptionFields, SpendField } from './shared/OptionFields';

function Reports() {
  const [recent, setRecent] = useState<RecentReport[]>([]);
  useEffect(() => {
    void desktop().recentReports().then(setRecent);
    return desktop().on('recent', setRecent);
  }, []);
  return (
    <section className="card recent stack" aria-label="Saved reports">
      <div className="toolbar">
        <h2 className="grow">{recent.length > 0 ? 'Recent reports' : 'Saved reports'}</h2>
        <Button onClick={commands['open-example']}>Open the example</Button>
        <Button onClick={commands.open}>Open a report…</Button>
      </div>
      {recent.length === 0 ? (
        <p className="muted">A saved or exported report opens with no repository, board file or network.</p>
      ) : (
        <ul>
          {recent.map((report) => (
            <li key={report.ticket}>
              <LinkButton onClick={() => void openPicked([report])}>{report.name}</LinkButton>{' '}
              <span className="muted">in {report.folder}</span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function WorkStep() {
  const { work } = useStore((state) => contextOf(state.report));
  const scans = useStore((state) => state.report.profile.scans);
  return (
    <section className="card step stack" aria-label="Your work">
      <h2>
        <span className="ordinal">1</span> Your work {work && <Mark kind="pass">Done</Mark>}
      </h2>
      <p>
        {work
          ? `${workHeadline(work)}.`
          : 'A repository’s history shows your languages, change sizes and tests. Only figures are kept, and nothing leaves this machine.'}
      </p>
      <Chips
        names={scans.map(({ name }) => name)}
        onRemove={(at) => scans[at] && store().edit(removeScan, scans[at])}
      />
      <div className="buttons">
        <Button primary={!work} onClick={() => void addRepositories(true)}>
          {scans.length > 0 ? 'Add another…' : 'Choose a repository…'}
        </Button>
        <LinkButton onClick={() => store().show({ name: 'work' })}>
          {work ? 'See the profile' : 'Type it in'}
        </LinkButton>
      </div>
    </section>
  );
}

function Chips({ names, onRemove }: { names: readonly string[]; onRemove: (at: number) => void }) {
  if (names.length === 0) return null;
  return (
    <ul className="chips">
      {names.map((name, at) => (
        <li key={name}>
          {name}
          <LinkButton aria-label={`Remove ${name}`} onClick={() => onRemove(at)}>
            ×
          </LinkButton>
        </li>
      ))}
    </ul>
  );
}

function OptionsStep() {
  const named = useStore((state) => state.report.lineup.named);
  return (
    <section className="card step stack" aria-label="Your options">
      <h2>
        <span className="ordinal">2</span> Your options
      </h2>
      <OptionFields />
      <Chips names={named} onRemove={(at) => store().edit(removeOption, named[at] ?? '')} />
      <AgentField label="Your agent" />
      <SpendField />
    </section>
  );
}

function DecisionStep() {
  const { lineup, profile } = useStore((state) => state.report);
  const scanning = useStore((state) => state.jobs.length > 0);
  const library = useLibrary();
  const { options, on } = useMemo(() => optionsInLibrary(library, lineup), [library, lineup]);
  const boards = useMemo(() => boardsComparing(library, lineup), [library, lineup]);
  const found = [...on.values()].flat();
  const unlisted = library.length > 0 ? options.filter((option) => !found.includes(option)) : [];
  const onlyPriced = unlisted.filter((option) => hasShippedPrice(option));
  const missing = unlisted.filter((option) => !onlyPriced.includes(option));
  const names = listOf(
    boards.map(({ name }) => name),
    4,
  );
  return (
    <section className="card step stack" aria-label="Your decision">
      <h2>
        <span className="ordinal">3</span> Your decision
      </h2>
      {/* The button comes first, so that text which changes as a box is left cannot move it from under a click. */}
      <button
        className={isEmptyProfile(profile) && options.length === 0 ? 'button' : 'button primary'}
        disabled={scanning}
        onClick={() => void showDecision(true)}
      >
        See the decision
      </button>
      <p>
        {options.length === 0
          ? 'Keep, or trial another, with a memo to pass on. Dated leaderboards and prices come with the app, so this works offline.'
          : boards.length > 0
            ? `${names} ${verb(boards, 'has', 'have')} ${options.length > 2 ? 'two or more of your options' : options.length > 1 ? 'both your options' : 'your model'}.`
            : 'No board in the library has two of your options.'}
      </p>
      {onlyPriced.length > 0 && (
        <Caution>The library has a list price for {listOf(onlyPriced, 4)}, but no score.</Caution>
      )}
      {missing.length > 0 && (
        <Caution>The library has no {listOf(missing, 4, 'or')}. Check the spelling.</Caution>
      )}
      <LibraryNotices />
      <div className="buttons">
        <UpdateButton />
        <LinkButton onClick={commands['add-board']}>Add a board…</LinkButton>
      </div>
    </section>
  );
}

export function StartScreen() {
  return (
    <div className="screen start">
      <h1>Should you move to another model, and what will it cost?</h1>
      <p className="lede">
        Name the model that you use and those that you are considering. Carryover weighs the public evidence,
        estimates each bill, and plans the trial on your own repository that would settle it.
      </p>
      <div className="cards" onClickCapture={blockWhileInvalid}>
        <WorkStep />
        <OptionsStep />
        <DecisionStep />
      </div>
      <Reports />
    </div>
  );
}

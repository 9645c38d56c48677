import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { plural } from '../../../../core/base';
import { isJudged } from '../../../../trial/review/record';
import type { BlindTask } from '../../../../trial/review/view';
import { REVIEW_TITLE } from '../../../../trial/words/review';
import { Button } from '../../../components/Button';
import { desktop } from '../../../store/desktop';
import { ReferenceDiff } from '../../shared/ReferenceDiff';
import { PatchPanes } from './PatchPanes';
import { startSession } from './session';
import { useControls } from './use-controls';

interface KeyProps {
  label: string;
  press: string;
  /** As a screen reader knows the key, if not as it is shown. */
  name?: string;
  disabled: boolean;
  onClick: () => void;
}

const Key = ({ label, press, name = press, ...rest }: KeyProps) => (
  <Button aria-keyshortcuts={name} {...rest}>
    {label}
    <kbd aria-hidden>{press}</kbd>
  </Button>
);

interface Props {
  tasks: BlindTask[];
  folder: string;
  onFinished: () => void;
  onFault: (message: string) => void;
  onClose: () => void;
}

export function OpenReview({ tasks, folder, onFinished, onFault, onClose }: Props) {
  const [unsaved, setUnsaved] = useState(0);
  const [session] = useState(() =>
    startSession(
      tasks,
      (mark) => {
        setUnsaved((count) => count + 1);
        void desktop()
          .markPatch(folder, mark)
          .then((outcome) => {
            if (outcome.status === 'failed') onFault(`Your last step was not saved. ${outcome.message}`);
            setUnsaved((count) => count - 1);
          });
      },
      () => performance.now(),
    ),
  );
  const { marks, task, patch, undos, go, step, judge, undo, stop } = useStore(session);
  useControls(session);
  const panes = useRef<HTMLDivElement>(null);
  const finishing = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const pane = patch === null ? undefined : panes.current?.children[patch];
    pane?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    (pane?.querySelector<HTMLElement>('.diff') ?? finishing.current)?.focus({ preventScroll: true });
  }, [task, patch]);

  const shown = tasks[task];
  const row = marks[task];
  if (!shown || !row) return null;
  const all = marks.flat();
  const whole = marks.filter((each) => each.every(isJudged)).length;
  const halfDone = marks.findIndex((each) => each.some(isJudged) && !each.every(isJudged));
  const isAll = whole === tasks.length;
  function finish() {
    stop();
    void desktop()
      .finishReview(folder)
      .then((outcome) => (outcome.status === 'failed' ? onFault(outcome.message) : onFinished()));
  }
  return (
    <main className="review">
      <header className="toolbar">
        <h1>{REVIEW_TITLE}</h1>
        <div className="review-steps grow" role="group" aria-label="Tasks">
          {marks.map((each, at) => (
            <button
              key={at}
              className={each.every(isJudged) ? 'button whole' : 'button'}
              aria-label={`Task ${at + 1}${each.every(isJudged) ? ', judged' : ''}`}
              aria-current={at === task}
              onClick={() => go(at)}
            >
              {at + 1}
              {each.every(isJudged) && ' ✓'}
            </button>
          ))}
        </div>
        <p className="muted" role="status">
          {all.filter(isJudged).length} of {plural(all.length, 'patch', 'patches')} judged
        </p>
        <Button
          ref={finishing}
          primary={isAll}
          disabled={whole === 0 || halfDone >= 0}
          title={halfDone >= 0 ? `First judge the rest of task ${halfDone + 1}.` : undefined}
          onClick={finish}
        >
          {isAll || whole === 0 ? 'Finish and show the names' : `Finish early, with ${plural(whole, 'task')}`}
        </Button>
        <Button onClick={onClose}>Continue later</Button>
      </header>
      <div key={task} className="review-panes">
        <div className="stack">
          <h2>
            Task {task + 1} of {tasks.length}
          </h2>
          <p className="review-prompt" tabIndex={0} role="group" aria-label="The prompt">
            {shown.details.prompt ?? shown.details.title}
          </p>
          <h2>The real change</h2>
          <ReferenceDiff task={shown.details} />
        </div>
        <div className="stack">
          <div className="review-steps" role="group" aria-label="Patches">
            {row.map((mark, at) => (
              <Button key={at} aria-current={at === patch} onClick={() => go(task, at)}>
                Patch <kbd>{at + 1}</kbd> {isJudged(mark) && (mark.accepted ? '✓' : '✕')}
              </Button>
            ))}
          </div>
          <PatchPanes
            ref={panes}
            patches={shown.patches}
            marks={row}
            chosen={patch}
            onChoose={(at) => go(task, at)}
          />
        </div>
      </div>
      <footer className="toolbar" aria-busy={unsaved > 0}>
        <p className="small muted grow">
          All passed the tests. Names, signatures and agents’ own files are left out.
        </p>
        <Key label="Accept" press="A" disabled={patch === null} onClick={() => judge(true)} />
        <Key label="Reject" press="R" disabled={patch === null} onClick={() => judge(false)} />
        <Key label="Undo" press="U" disabled={undos.length === 0} onClick={undo} />
        <Key
          label="Back"
          press="←"
          name="ArrowLeft"
          disabled={task === 0 && patch === 0}
          onClick={() => step(-1)}
        />
        <Key
          label="Forward"
          press="→"
          name="ArrowRight"
          disabled={task === tasks.length - 1 && patch === row.length - 1}
          onClick={() => step(1)}
        />
        <Key label="Previous task" press="P" disabled={task === 0} onClick={() => go(task - 1)} />
        <Key label="Next task" press="N" disabled={task === tasks.length - 1} onClick={() => go(task + 1)} />
      </footer>
    </main>
  );
}

import { useEffect, useMemo, useState } from 'react';
import type { Outcome } from '../../../../bridge';
import { formatCount, formatDollars, listOf } from '../../../../core/base';
import type { AttemptStatus, Receipt } from '../../../../trial/attempts/run-status';
import { Diff } from '../../../diff/Diff';
import { Switch } from '../../../components/fields';
import { Modal } from '../../../components/Modal';
import { desktop } from '../../../store/desktop';
import { hasEnded } from '../../../store/run';
import { stateWords } from './cells';
import { formatTranscript, stripControlCodes, truncateMiddle } from './receipt-text';

type Part = keyof typeof PARTS;

const PARTS = { patch: 'Patch', transcript: 'Transcript', grading: 'Grading log' };

const NONE: Record<Part, [missing: string, empty: string]> = {
  patch: ['The attempt ended before there was a patch.', 'The agent changed nothing.'],
  transcript: ['The attempt ended before the agent started.', 'The agent printed nothing.'],
  grading: ['The attempt was not graded.', 'The grading command printed nothing.'],
};

function Text({ part, text }: { part: Part; text: string }) {
  const { start, leftOut, end } = useMemo(
    () => truncateMiddle(part === 'transcript' ? formatTranscript(text) : text),
    [part, text],
  );
  return (
    <>
      {leftOut > 0 && (
        <p className="muted">This shows only the start and the end. The whole text is in the runs folder.</p>
      )}
      <pre className="receipt" tabIndex={0} role="region" aria-label="Contents of the file">
        {stripControlCodes(start)}
        {leftOut > 0 && <strong className="gap">{formatCount(leftOut)} characters are left out here</strong>}
        {stripControlCodes(end)}
      </pre>
    </>
  );
}

function Parts({ folder, attempt }: { folder: string; attempt: AttemptStatus }) {
  const { candidate, task, number, state } = attempt;
  const [read, setRead] = useState<Outcome<Receipt> | null>(null);
  const [chosen, choose] = useState<Part | null>(null);
  useEffect(() => {
    void desktop().readReceipt(crypto.randomUUID(), folder, { candidate, task, number }).then(setRead);
  }, [folder, candidate, task, number]);
  if (read?.status === 'failed') return <p role="alert">{read.message}</p>;
  if (read?.status !== 'done') return <p className="muted">Reading the attempt’s files…</p>;
  if (read.value.inReview)
    return <p>This task is in a blind review. Its patches and logs are shown again once that is finished.</p>;
  // What went wrong in the environment is told in a log, never in the patch.
  const log = read.value.grading ? 'grading' : 'transcript';
  const part = chosen ?? (state === 'fault' ? log : 'patch');
  const text = read.value[part];
  const { models, effort } = read.value;
  return (
    <>
      {models && (
        <p className="muted">
          Ran as {listOf(models)}
          {effort && `, at ${effort} effort`}.
        </p>
      )}
      <Switch label="Receipt" value={part} options={PARTS} onChange={choose} />
      {!text && <p>{NONE[part][text === null ? 0 : 1]}</p>}
      {text &&
        (part === 'patch' ? (
          <Diff text={text} label="The patch" />
        ) : (
          <Text key={part} part={part} text={text} />
        ))}
    </>
  );
}

interface Props {
  attempt: AttemptStatus;
  title?: string;
  /** The ticket of the folder with its receipts. Null where only the report has the attempt. */
  folder: string | null;
  onClose: () => void;
}

export function ReceiptDialog({ attempt, title, folder, onClose }: Props) {
  const { candidate, task, number, cost, seconds } = attempt;
  const facts = hasEnded(attempt)
    ? [
        cost === null ? 'cost unknown' : formatDollars(cost),
        seconds !== null && `${formatCount(Math.round(seconds))} s`,
      ]
    : [];
  const hasReceipts = folder !== null && hasEnded(attempt);
  return (
    <Modal
      wide={hasReceipts}
      title={`${candidate}, ${task}, attempt ${number}`}
      description={[title, stateWords(attempt), ...facts].filter(Boolean).join(' · ')}
      onClose={onClose}
    >
      {hasReceipts ? (
        <Parts folder={folder} attempt={attempt} />
      ) : (
        <p>
          {hasEnded(attempt)
            ? 'A report holds no code or transcripts. This attempt’s patch, transcript and grading log are in the runs folder, with whoever ran the trial.'
            : 'Its patch, transcript and grading log appear once it has ended.'}
        </p>
      )}
    </Modal>
  );
}

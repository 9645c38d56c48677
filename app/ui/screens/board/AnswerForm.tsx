import { useState } from 'react';
import { CheckResult, type HandAnswer } from '../../../core/model/board-entry';
import type { WordedCheck } from '../../../core/words/worded-board';
import { Button } from '../../components/Button';
import { Switch } from '../../components/fields';
import { RESULT_WORDS } from '../../components/Mark';

interface Props {
  check: WordedCheck;
  onAnswer: (answer: HandAnswer | null) => void;
  onClose: () => void;
}

const RESULTS = CheckResult.options.map((result) => [result, RESULT_WORDS[result]] as const);

export function AnswerForm({ check, onAnswer, onClose }: Props) {
  const [result, setResult] = useState(check.result);
  const [note, setNote] = useState(check.answer?.note ?? '');
  const finish = (answer: HandAnswer | null) => {
    onAnswer(answer);
    onClose();
  };
  return (
    <form
      className="buttons"
      onSubmit={(event) => {
        event.preventDefault();
        finish({ result, note: note.trim() });
      }}
    >
      <Switch label="Your answer" value={result} options={RESULTS} onChange={setResult} />
      <input
        className="grow"
        type="text"
        aria-label="Your reason"
        placeholder="Your reason, which readers will see"
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
      <Button primary disabled={note.trim() === ''}>
        Save answer
      </Button>
      {check.answer && (
        <Button type="button" onClick={() => finish(null)}>
          Withdraw
        </Button>
      )}
    </form>
  );
}

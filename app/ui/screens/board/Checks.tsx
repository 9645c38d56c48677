import { useState } from 'react';
import type { Action } from '../../../core/findings/steps';
import type { BoardEntry, CheckId, HandAnswer } from '../../../core/model/board-entry';
import type { WordedBoard, WordedCheck, WordedQuestion } from '../../../core/words/worded-board';
import { answerCheck } from '../../../report/edits/choices';
import { MixTable } from '../../charts/MixTable';
import { Button, LinkButton } from '../../components/Button';
import { Cited } from '../../components/Cited';
import { Mark, RESULT_WORDS } from '../../components/Mark';
import { store } from '../../store/store';
import { Threshold } from '../shared/Threshold';
import { AnswerForm } from './AnswerForm';

interface LineProps {
  check: WordedCheck;
  onAnswer: (answer: HandAnswer | null) => void;
  onAct: (action: Action) => void;
}

function CheckLine({ check, onAnswer, onAct }: LineProps) {
  const [answering, setAnswering] = useState(false);
  const action = check.remedy?.action;
  return (
    <li className="check-line" aria-label={check.title}>
      <div>
        <h3>{check.title}</h3>
        <Mark kind={check.result} />
      </div>
      <div className="stack">
        {check.answer && (
          <p>
            <strong>Your judgement:</strong> {check.answer.note}
          </p>
        )}
        <p className={check.answer ? 'muted' : undefined}>
          {check.answer && `Computed: ${RESULT_WORDS[check.computed].toLowerCase()}. `}
          {check.text}
        </p>
        {check.thresholds.map((name) => (
          <Threshold key={name} name={name} />
        ))}
        {check.sources.length > 0 && <Cited citations={check.sources} />}
        {answering && <AnswerForm check={check} onAnswer={onAnswer} onClose={() => setAnswering(false)} />}
      </div>
      <div className="stack end">
        {action && <Button onClick={() => onAct(action)}>{action.label}</Button>}
        <LinkButton aria-expanded={answering} onClick={() => setAnswering(!answering)}>
          {check.answer ? 'Change your answer' : 'Answer by hand'}
        </LinkButton>
      </div>
    </li>
  );
}

interface Props {
  question: WordedQuestion;
  mixes: WordedBoard['mixes'];
  entry: BoardEntry;
  onAct: (action: Action) => void;
}

/** Every check of one question, with its figures, thresholds and sources. */
export function Checks({ question, mixes, entry, onAct }: Props) {
  const answer = (id: CheckId, given: HandAnswer | null) => store().edit(answerCheck, entry.id, id, given);
  return (
    <section className="card" aria-label="Checks">
      <h2>{question.title}</h2>
      {question.id === 'shape' && (
        <div className="cards mixes">
          {mixes.languages.length > 0 && <MixTable heading="Language" lines={mixes.languages} withBoard />}
          <MixTable heading="Changed lines" lines={mixes.sizes} withBoard />
        </div>
      )}
      <ul>
        {question.checks.map((check) => (
          <CheckLine
            key={check.id}
            check={check}
            onAnswer={(given) => answer(check.id, given)}
            onAct={onAct}
          />
        ))}
      </ul>
    </section>
  );
}

import type { WordedQuestion } from '../../core/words/worded-board';
import { Mark } from './Mark';

interface Props {
  question: WordedQuestion;
  ordinal: number;
  open?: boolean;
  /** Without this the card cannot be clicked, as in a report. */
  onToggle?: () => void;
}

export function QuestionCard({ question, ordinal, open, onToggle }: Props) {
  return (
    <section
      className={open ? 'card question stack open' : 'card question stack'}
      aria-label={onToggle && `Question ${ordinal}`}
    >
      <div className="question-title">
        <span className="ordinal">{ordinal}</span>
        <strong className="grow">{question.title}</strong>
        <Mark kind={question.result} />
      </div>
      <p>{question.summary}</p>
      {question.remarks.map(({ result, text }) => (
        <p key={text}>
          <Mark kind={result}>{text}</Mark>
        </p>
      ))}
      {onToggle && (
        <button className="link opener" aria-expanded={open} onClick={onToggle}>
          {open ? 'Hide' : 'Show'} all {question.checks.length} checks
        </button>
      )}
    </section>
  );
}

import type { Action } from '../../../core/findings/steps';
import type { WordedStep } from '../../../core/words/worded-board';
import { Button } from '../../components/Button';

interface NextStepsProps {
  steps: readonly WordedStep[];
  onAct: (action: Action) => void;
}

export function NextSteps({ steps, onAct }: NextStepsProps) {
  if (steps.length === 0) return null;
  return (
    <section className="card next" aria-label="What to do next">
      <h2>What next</h2>
      <ul className="grow">
        {steps.map(({ text, action }, index) => (
          <li key={text}>
            <span className="grow">{text}</span>
            {action && (
              <Button primary={index === 0} onClick={() => onAct(action)}>
                {action.label}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

import { useEffect, useState } from 'react';
import { sentences } from '../../../core/base';
import type { SealProblem } from '../../../trial/agents/run-config';
import type { Plan } from '../../../trial/plan/plan';
import { type Asking, consentOf } from '../../../trial/words/running';
import { CheckField } from '../../components/fields';
import { Bullets } from '../../components/layout';
import { Caution } from '../../components/Mark';
import { Modal } from '../../components/Modal';
import { desktop } from '../../store/desktop';

interface Props {
  title: string;
  plan: Plan;
  asking: Asking;
  /** The label of the button that agrees. */
  action: string;
  /** `unsealed` says that the user insists on going on without a sandbox. */
  onAgree: (unsealed: boolean) => void;
  onClose: () => void;
}

/** Undefined until it is known. It is asked afresh each time, since the user may have installed what was missing. */
function useSealProblem(): SealProblem | null | undefined {
  const [found, setFound] = useState<SealProblem | null>();
  useEffect(() => {
    void desktop()
      .sealProblem(crypto.randomUUID())
      .then((outcome) => {
        if (outcome.status === 'done') setFound(outcome.value);
        if (outcome.status === 'failed') setFound({ problem: outcome.message, remedy: '' });
      });
  }, []);
  return found;
}

/** Shows every command in full, and what it can reach, before any of them runs. Agreeing also closes it. */
export function ConsentDialog({ title, plan, asking, action, onAgree, onClose }: Props) {
  const hasWrapper = Boolean(plan.running?.wrapper.trim());
  const found = useSealProblem();
  const problem = hasWrapper ? null : found;
  const [insists, setInsists] = useState(false);
  const { commands, reach, notes } = consentOf(plan, { ...asking, unsealed: Boolean(problem) });
  const agree = () => {
    onAgree(insists);
    onClose();
  };
  return (
    <Modal
      wide
      title={title}
      description="These commands will run on this computer."
      onClose={onClose}
      confirm={{ label: action, onClick: agree, disabled: problem !== null && !insists }}
    >
      <dl className="command-list">
        {commands.map(({ label, command }, index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>
              <code>{command}</code>
            </dd>
          </div>
        ))}
      </dl>
      {problem === undefined ? (
        <p className="muted">Looking for a sandbox…</p>
      ) : (
        <section className="stack" aria-label="What they can reach">
          {problem && <Caution>{sentences(problem.problem, problem.remedy)}</Caution>}
          <p>{reach.limits.length > 0 ? <strong>{reach.summary}</strong> : reach.summary}</p>
          {reach.limits.length > 0 && (
            <dl className="command-list plain">
              {reach.limits.map(({ label, text }) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{text}</dd>
                </div>
              ))}
            </dl>
          )}
          {(problem !== null || hasWrapper) && (
            <CheckField checked={insists} onChange={setInsists}>
              {hasWrapper ? 'Go on unsealed if the wrapper fails that probe' : 'Go on without a sandbox'}
            </CheckField>
          )}
        </section>
      )}
      <Bullets items={notes} />
    </Modal>
  );
}

import type { ReactNode } from 'react';
import { plural } from '../../../core/base';
import { attest, countAs, removeRuns } from '../../../report/edits/trial';
import type { Runs } from '../../../trial/attempts/attempt';
import { carriesLock } from '../../../trial/plan/lock';
import type { Trial } from '../../../trial/plan/trial';
import { candidateNamer, runsApart } from '../../../trial/results/attempts';
import { LinkButton } from '../../components/Button';
import { CheckField, TextField } from '../../components/fields';
import { Card } from '../../components/layout';
import { store } from '../../store/store';

interface Props {
  trial: Trial;
  candidates: readonly string[];
  children: ReactNode;
}

/** Carryover's own attempts bear the plan's names and its hash, so they need neither renaming nor anyone's word. */
const isOwn = ({ plan, lock, names }: Trial, { attempts }: Runs) =>
  !!plan?.running && !!lock && names.length === 0 && attempts.every((attempt) => carriesLock(attempt, lock));

export function RunFiles({ trial, candidates, children }: Props) {
  const nameOf = candidateNamer(trial);
  const files = runsApart(trial).slice(trial.plan?.kept ? 1 : 0);
  const hasOthers = files.some((runs) => !isOwn(trial, runs));
  return (
    <Card label="Result files" title="What was read">
      {hasOthers && <p className="muted">Give several the same candidate, and they count as its repeats.</p>}
      <ul>
        {files.map((runs) => (
          <li key={runs.source.sha256} className="stack ruled">
            <div className="toolbar">
              <p className="grow">
                <strong>{runs.source.name}</strong>{' '}
                <span className="muted">{plural(runs.attempts.length, 'attempt')}</span>
              </p>
              <LinkButton
                aria-label={`Remove ${runs.source.name}`}
                onClick={() => store().edit(removeRuns, runs)}
              >
                Remove
              </LinkButton>
            </div>
            {!isOwn(trial, runs) && (
              <div className="form">
                {runs.candidates.map((name) => (
                  <TextField
                    key={name}
                    label={`${name} counts as`}
                    suggestions={() => candidates}
                    value={nameOf(name)}
                    onChange={(to) => store().edit(countAs, name, to)}
                  />
                ))}
              </div>
            )}
          </li>
        ))}
      </ul>
      {trial.lock && (hasOthers || trial.attested) && (
        <CheckField checked={trial.attested} onChange={(attested) => store().edit(attest, attested)}>
          I attest that results with no time of their own were made after the lock.{' '}
          <span className="muted">The report records this.</span>
        </CheckField>
      )}
      {children}
    </Card>
  );
}

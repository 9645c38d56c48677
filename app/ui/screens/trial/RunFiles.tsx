import type { ReactNode } from 'react';
import { plural } from '../../../core/base';
import { attest, countAs, removeRuns } from '../../../report/edits/trial';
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

export function RunFiles({ trial, candidates, children }: Props) {
  const nameOf = candidateNamer(trial);
  return (
    <Card label="Result files" title="What was read">
      <p className="muted">Give several the same candidate, and they count as its repeats.</p>
      <ul>
        {runsApart(trial)
          .slice(trial.plan?.kept ? 1 : 0)
          .map((runs) => (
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
              <div className="form">
                {runs.candidates.map((name) => (
                  <TextField
                    key={name}
                    label={`${name} counts as`}
                    suggestions={candidates}
                    value={nameOf(name)}
                    onChange={(to) => store().edit(countAs, name, to)}
                  />
                ))}
              </div>
            </li>
          ))}
      </ul>
      {trial.lock && (
        <CheckField checked={trial.attested} onChange={(attested) => store().edit(attest, attested)}>
          I attest that results with no time of their own were made after the lock.{' '}
          <span className="muted">The report records this.</span>
        </CheckField>
      )}
      {children}
    </Card>
  );
}

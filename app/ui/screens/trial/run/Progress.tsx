import type { ReactNode } from 'react';
import { formatCount, formatDollars, plural, roughDollars } from '../../../../core/base';
import { isDone, type RunStatus } from '../../../../trial/attempts/run-status';
import { nextLookOf } from '../../../../trial/words/race';
import { roughTime } from '../../../../trial/words/time-left';
import { SealMark } from '../../shared/SealMark';

const Figure = ({ label, children }: { label: string; children: ReactNode }) => (
  <div>
    <dt>{label}</dt>
    <dd>{children}</dd>
  </div>
);

export function Progress({ status, budget }: { status: RunStatus; budget: number | null }) {
  const { attempts, spent, uncosted, costLeft, secondsLeft, race } = status;
  const done = attempts.filter(isDone).length;
  const nextLook = race && nextLookOf(race);
  const isUnknown = spent === 0 && uncosted > 0;
  return (
    <section className="card" aria-label="Run progress">
      <dl className="run-progress">
        <Figure label="Attempts done">
          <strong>{formatCount(done)}</strong> of {nextLook && 'up to '}
          {formatCount(attempts.length)}
          <progress aria-label="Attempts done" value={done} max={attempts.length} />
          <SealMark sealed={status.sealed} />
        </Figure>
        <Figure label="Spent">
          <strong>{isUnknown ? 'Unknown' : formatDollars(spent)}</strong>
          {budget !== null && !isUnknown && (
            <>
              {' '}
              of {formatDollars(budget)}
              <progress aria-label="Budget spent" value={spent} max={budget} />
            </>
          )}
          {uncosted > 0 && (
            <p className="small muted">
              {plural(uncosted, 'try', 'tries')} gave no cost
              {budget !== null && ', which the budget cannot count'}
            </p>
          )}
        </Figure>
        {status.stop !== 'finished' && (
          <Figure label={race ? 'Time left, if no option stops' : 'Time left'}>
            <strong>{secondsLeft === null ? 'Not known yet' : roughTime(secondsLeft)}</strong>
            {costLeft !== null && <p className="small muted">and about {roughDollars(costLeft)} more</p>}
          </Figure>
        )}
        {race && nextLook && (
          <Figure label="Next comparison">
            <strong>{formatCount(nextLook)}</strong> attempts each
            <p className="small muted">Those still racing have made {formatCount(race.attempts)}</p>
          </Figure>
        )}
      </dl>
    </section>
  );
}

import { USUAL_FAILURE_COST } from '../../../core/model/costing';
import { setFailureCost } from '../../../report/edits/money';
import { setPlan } from '../../../report/edits/trial';
import type { Plan, RaceTerms } from '../../../trial/plan/plan';
import type { RaceForecast } from '../../../trial/results/forecast';
import {
  costBasisWords,
  forecastCautions,
  likelyCostWords,
  raceRecordWords,
} from '../../../trial/words/forecast';
import { NumberField } from '../../components/fields';
import { Caution } from '../../components/Mark';
import { editPlan } from '../../store/draft-plan';
import { store, useStore } from '../../store/store';

interface Props {
  plan: Plan;
  race: RaceTerms;
  forecast: RaceForecast;
}

/** The two things that a race asks, beside what it will probably cost. */
export function RaceCard({ plan, race, forecast }: Props) {
  const isAssumed =
    useStore((state) => !state.report.costing.failureCost) && race.failureCost === USUAL_FAILURE_COST;
  return (
    <section className="card stack" aria-label="The race">
      <div className="race-terms">
        <div className="stack">
          <NumberField
            label="What does a failed task cost you?"
            prefix="$"
            suffix={isAssumed ? 'assumed' : undefined}
            placeholder={String(USUAL_FAILURE_COST)}
            min={0.01}
            value={isAssumed ? null : race.failureCost}
            onChange={(dollars) => store().edit((report) => setFailureCost(setPlan(report, plan), dollars))}
          />
          <p className="small muted">The time for someone to notice it and do the work.</p>
        </div>
        <div className="stack">
          <NumberField
            label="What is the most to spend?"
            prefix="$"
            min={0.01}
            value={race.budget}
            onChange={(budget) => editPlan({ race: { ...race, budget } })}
          />
          <p className="small muted">The race ends there, and you can go on with more.</p>
        </div>
        <div className="stack" role="status">
          <h2>{likelyCostWords(forecast)}</h2>
          <p className="small muted">{costBasisWords(forecast, race)}</p>
        </div>
      </div>
      {forecastCautions(forecast, race).map((caution) => (
        <Caution key={caution}>{caution}</Caution>
      ))}
      <p className="small muted">{raceRecordWords(forecast.tasks)}</p>
    </section>
  );
}

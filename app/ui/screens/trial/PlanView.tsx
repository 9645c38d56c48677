import { useMemo, useState } from 'react';
import { listOf } from '../../../core/base';
import { type Candidates, comparesAll } from '../../../report/edits/trial';
import { heldOut, usualTasks } from '../../../trial/plan/plan';
import { forecastRace } from '../../../trial/results/forecast';
import { basisFor, reachOf } from '../../../trial/results/sizing';
import { RACE_IN_BRIEF } from '../../../trial/words/forecast';
import { reachWords } from '../../../trial/words/plan';
import { Button } from '../../components/Button';
import { Headline } from '../../components/layout';
import { currentPlan } from '../../store/draft-plan';
import { canDrawUnasked, drawTasks } from '../../store/draw-tasks';
import { useLibraryState } from '../../store/library';
import { useResults, useStore } from '../../store/store';
import { startNextPlan } from '../../store/trial';
import { CandidatesCard } from './CandidatesCard';
import { CommandsCard } from './CommandsCard';
import { HypothesisField, LockCard } from './LockCard';
import { LockedCard } from './LockedCard';
import { NextStep } from './NextStep';
import { PromptReview } from './PromptReview';
import { RaceCard } from './RaceCard';
import { SizeCard } from './SizeCard';
import { KeptRunsCard, NewcomerCard } from './Suite';
import { TasksCard } from './TasksCard';

function NextPlan({ asked, hasResults }: { asked: Candidates; hasResults: boolean }) {
  const contest = `${listOf(asked.challengers)} against ${asked.baseline}`;
  return (
    <section className="card toolbar" aria-label="A new plan">
      <p className="grow">
        {hasResults
          ? `This plan has run, and more runs would break its lock. A new one tries ${contest} afresh, and these results stay as a closed round.`
          : `This plan is locked, so it cannot take ${contest}. A new plan keeps its tasks, and names the lock that it replaces.`}
      </p>
      <Button primary onClick={() => startNextPlan(asked)}>
        Start a new plan for them
      </Button>
    </section>
  );
}

/** `asked` is who the user came to try, and whom the locked plan cannot take. */
export function PlanView({ asked }: { asked: Candidates | undefined }) {
  const report = useStore((state) => state.report);
  const { trial } = report;
  const plan = trial.plan ?? currentPlan();
  const [aim, setAim] = useState<number | null>(null);
  const [reviewed, review] = useState<string | null>(null);
  const { running, race } = plan;
  const hasResults = trial.runs.length > 0;
  const { columns } = useResults().decision;
  const basis = useMemo(() => basisFor(plan, report, columns), [plan, report, columns]);
  const planned = heldOut(plan).length;
  const wanted = plan.kind === 'overnight' ? 1 : (aim ?? (planned > 1 && !race ? planned : usualTasks(plan)));
  const listPrices = useLibraryState((state) => state.prices);
  const { priceList, thresholds } = report;
  const fewestTasks = thresholds.fewestTrialTasks;
  const forecast = useMemo(
    () =>
      plan.race && !trial.lock
        ? forecastRace(plan, { basis, wanted, fewestTasks, priceList, listPrices })
        : null,
    [plan, trial.lock, basis, wanted, fewestTasks, priceList, listPrices],
  );
  // A race's number is the most to draw, so it stands where the history has fewer.
  const onDrawn = () => setAim((now) => (race ? now : null));
  const pair =
    plan.baseline && plan.challengers.length > 0
      ? `${listOf(plan.challengers)} against ${plan.baseline}`
      : null;
  const title = pair ? `Plan a trial of ${pair}` : 'Plan a trial in your own repository';
  const resize = (tasks: number | null) => {
    setAim(tasks);
    // Drawing again loses nothing here, since a task that stays keeps its check and its prompt.
    if (running && tasks !== null && planned > 0 && tasks !== planned && canDrawUnasked())
      void drawTasks(tasks, plan.seed).then(onDrawn);
  };
  const size = <SizeCard plan={plan} basis={basis} tasks={wanted} onTasks={resize} />;
  return (
    <>
      <Headline live title={trial.lock ? `Locked: ${pair ?? ''}` : title}>
        {race ? RACE_IN_BRIEF : reachWords(reachOf(plan, planned || wanted, basis, thresholds))}
      </Headline>
      {trial.lock && asked && (hasResults || !comparesAll(plan, asked)) && (
        <NextPlan asked={asked} hasResults={hasResults} />
      )}
      {trial.lock && <NewcomerCard last={plan} />}
      {!trial.lock && plan.kept && <KeptRunsCard plan={plan} kept={plan.kept} basis={basis} />}
      {trial.lock ? (
        <LockedCard locked={{ plan, lock: trial.lock }} trial={trial} />
      ) : running ? (
        <>
          <NextStep
            plan={plan}
            running={running}
            wanted={wanted}
            mostCost={forecast?.cost?.most ?? null}
            onReview={review}
          />
          {race && forecast && <RaceCard plan={plan} race={race} forecast={forecast} />}
          <CandidatesCard plan={plan}>
            {(!race || plan.hypothesis !== '') && <HypothesisField plan={plan} />}
          </CandidatesCard>
          {!plan.kept && !race && (
            <div className="figures">
              {size}
              <CommandsCard plan={plan} running={running} />
            </div>
          )}
        </>
      ) : (
        <div className="figures">
          <CandidatesCard plan={plan} />
          {!plan.kept && size}
        </div>
      )}
      <TasksCard
        plan={plan}
        trial={trial}
        wanted={wanted}
        onWanted={resize}
        onDrawn={onDrawn}
        onReview={review}
      />
      {!trial.lock && !plan.kept && race && running && <CommandsCard plan={plan} running={running} />}
      {reviewed !== null && (
        <PromptReview
          plan={plan}
          from={reviewed}
          isLocked={trial.lock !== null || plan.kept !== undefined}
          onClose={() => review(null)}
        />
      )}
      {!trial.lock && !running && <LockCard plan={plan} replaces={trial.earlierLocks.at(-1)?.hash} />}
    </>
  );
}

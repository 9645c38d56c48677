import { useEffect, useMemo, useState } from 'react';
import { listOf } from '../../../../core/base';
import { setDollars } from '../../../../core/words/race-figures';
import { keepRun } from '../../../../report/edits/running';
import { type AttemptId, faultsToRetry } from '../../../../trial/attempts/run-status';
import type { LockedPlan } from '../../../../trial/plan/plan';
import { raceSettingOf } from '../../../../trial/words/race';
import { afterPaint } from '../../../components/after-paint';
import { Button } from '../../../components/Button';
import { returnFocus } from '../../../components/focus';
import { Mark } from '../../../components/Mark';
import { hasEnded } from '../../../store/run';
import { useLimits } from '../../../store/run-limits';
import { chooseFolder, keepResults, readFolder } from '../../../store/running';
import { store, useResults, useStore } from '../../../store/store';
import { isSharedPlan } from '../../../store/trial';
import { knownRepositories } from '../../../store/trial-repositories';
import { PriceListButtons } from '../../shared/PriceListButtons';
import { RaceSoFar } from '../race/RaceSoFar';
import { attemptsInReport, keyOf } from './cells';
import { idleHeading, isNotStarted, reportOnlyHeading, runningHeading, WITHOUT_TASKS } from './heading';
import { Progress } from './Progress';
import { ReceiptDialog } from './ReceiptDialog';
import { RunGrid } from './RunGrid';
import { FolderLine, LimitFields } from './Settings';
import { StartButton } from './StartButton';
import { StopButtons } from './StopButtons';

function Verdict() {
  const judged = useResults().trial;
  return (
    <section className="card toolbar" aria-label="Verdict">
      <h2 className="grow">{judged?.headline}</h2>
      {judged?.grade === 'exploratory' && <Mark kind="caution">Exploratory</Mark>}
      <Button onClick={() => store().show({ name: 'trial', tab: 'results' })}>See the results</Button>
      <Button primary onClick={() => store().show({ name: 'decision' })}>
        Go to the Decision
      </Button>
    </section>
  );
}

/** The run of the report's own plan: before it starts, under way, or as its folder or the report has it. */
export function LockedRun({ locked }: { locked: LockedPlan }) {
  const { plan, lock } = locked;
  const report = useStore((state) => state.report);
  const judged = useResults().trial;
  const run = useStore((state) => (state.run?.locked.lock.hash === lock.hash ? state.run : null));
  const receipts = useStore((state) => state.receipts[lock.hash]);
  const { limits, setLimits, cost } = useLimits(locked, receipts?.state?.status);
  const [opened, open] = useState<AttemptId | null>(null);
  const runs = receipts?.state?.runs;
  const reported = attemptsInReport({ trial: report.trial, locked, race: judged?.race });
  const isUnkept = useMemo(() => !!runs && keepRun(report, runs) !== report, [report, runs]);
  const isShared = isSharedPlan(locked);
  const isRunning = run !== null;
  useEffect(() => afterPaint(() => void readFolder(locked)), [locked]);
  // Starting and stopping each take away the button that had the focus.
  useEffect(() => returnFocus(null), [isRunning]);
  if (!receipts) return <h1>Looking in the runs folder…</h1>;

  const status = run?.status ?? receipts.state?.status;
  const isElsewhere = !run && !runs && reported.some(hasEnded);
  const attempts = status && !isElsewhere ? status.attempts : reported;
  const attempt = opened && attempts.find((each) => keyOf(each) === keyOf(opened));
  const race = isElsewhere ? undefined : status?.race;
  const isFinished = !run && status?.stop === 'finished';
  const canStart = !run && !isShared && status && (!isFinished || faultsToRetry(status) > 0);
  const toFinish = race?.endedBy === 'budget' && status && cost ? Math.ceil(status.spent + cost) : 0;
  const repositories = [...new Set(plan.tasks.flatMap(({ details }) => details?.repository ?? []))];

  function heading() {
    if (run) return runningHeading(run);
    if (isElsewhere) return reportOnlyHeading(reported);
    if (isShared && !isFinished) return WITHOUT_TASKS;
    return status
      ? idleHeading(plan, status, report.priceList)
      : { title: 'That folder cannot hold this run', text: receipts?.fault };
  }
  function startLabel() {
    if (isElsewhere) return 'Run again from the start…';
    return attempts.some(hasEnded) ? 'Resume…' : 'Run…';
  }
  const { title, text } = heading();
  // While it runs, the chart matters more than the settings; once it has stopped, they hold the next step.
  const standing = race && (
    <RaceSoFar race={race} setting={judged && !run ? raceSettingOf(judged) : { isRunning }} />
  );
  return (
    <>
      <div className="toolbar">
        <div className="verdict stack grow" aria-live="polite">
          <h1>{title}</h1>
          <p className="lede">{text}</p>
        </div>
        {run && <StopButtons run={run} />}
        {isElsewhere && <Button onClick={() => void chooseFolder(locked)}>Find the runs folder…</Button>}
      </div>
      {!run && isUnkept && (
        <section className="card toolbar" aria-label="Results to add">
          <p className="grow">The runs folder holds results that this report does not have yet.</p>
          <Button primary onClick={() => keepResults(locked)}>
            Add them to the report
          </Button>
        </section>
      )}
      {!run && status?.stop === 'budget' && status.unpriced && !status.limits?.allowUnknownCost && (
        <div className="buttons">
          <PriceListButtons />
        </div>
      )}
      {(isFinished || (!run && race?.endedBy === 'budget')) && !isUnkept && <Verdict />}
      {status && !isElsewhere && (run ?? !isNotStarted(status)) && (
        <Progress status={status} budget={run ? run.budget : limits.budget} />
      )}
      {run && standing}
      <section className="card stack" aria-label="Run settings">
        {canStart && (
          <div className="toolbar">
            <LimitFields limits={limits} hasUnknownCost={!!status.unpriced} onChange={setLimits} />
            {toFinish > (limits.budget ?? Infinity) && (
              <Button onClick={() => setLimits({ ...limits, budget: toFinish })}>
                Raise the budget to {setDollars(toFinish)}
              </Button>
            )}
            <StartButton
              locked={locked}
              status={status}
              limits={limits}
              cost={cost}
              label={startLabel()}
              repeats={isElsewhere}
              isPrimary={!isElsewhere && !isFinished}
            />
          </div>
        )}
        {canStart && !knownRepositories() && (
          <p className="muted">It first asks for your copy of {listOf(repositories)}, which it only reads.</p>
        )}
        <FolderLine locked={locked} receipts={receipts} isRunning={isRunning} />
        {receipts.fault !== null && text !== receipts.fault && <Mark kind="fail">{receipts.fault}</Mark>}
      </section>
      {!run && standing}
      <RunGrid plan={plan} attempts={attempts} onOpen={open} />
      {attempt && (
        <ReceiptDialog
          attempt={attempt}
          title={plan.tasks.find(({ id }) => id === attempt.task)?.details?.title}
          folder={isElsewhere ? null : receipts.folder.ticket}
          onClose={() => open(null)}
        />
      )}
    </>
  );
}

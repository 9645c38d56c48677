import type { Candidates } from '../../../report/edits/trial';
import { Button } from '../../components/Button';
import { Switch } from '../../components/fields';
import { pickAndOpen } from '../../store/commands';
import { store, useStore } from '../../store/store';
import { chooseWhereToRun } from '../../store/trial';
import { PlanView } from './PlanView';
import { ResultsTools } from './ResultsTools';
import { ResultsView } from './ResultsView';
import { RunView } from './run/RunView';

const TABS = { plan: 'Plan', run: 'Run', results: 'Results' };

const PLACES = { here: 'Run it here', elsewhere: 'Use my own harness' };

export function TrialScreen({ tab, asked }: { tab?: keyof typeof TABS; asked?: Candidates }) {
  const hasRuns = useStore((state) => state.report.trial.runs.length > 0);
  const where = useStore(({ report: { trial } }) =>
    trial.lock || trial.plan?.kept ? null : trial.plan && !trial.plan.running ? 'elsewhere' : 'here',
  );
  const shown = tab ?? (hasRuns ? 'results' : 'plan');
  return (
    <div className="screen">
      <header className="toolbar">
        <Switch
          label="Trial section"
          value={shown}
          options={TABS}
          onChange={(next) => store().show({ name: 'trial', tab: next })}
        />
        {shown === 'results' ? <ResultsTools /> : <span className="grow" />}
        {shown === 'plan' && where && (
          <Switch label="Who runs the attempts" value={where} options={PLACES} onChange={chooseWhereToRun} />
        )}
        {shown !== 'results' && <Button onClick={pickAndOpen('plan')}>Open a plan…</Button>}
      </header>
      {shown === 'plan' && <PlanView asked={asked} />}
      {shown === 'run' && <RunView />}
      {shown === 'results' && <ResultsView />}
    </div>
  );
}

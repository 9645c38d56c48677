import { useMemo } from 'react';
import { countedAttempts } from '../../../trial/results/attempts';
import { decidingAttempts } from '../../../trial/results/judge';
import { sealOf } from '../../../trial/results/ledger';
import { raceFacts } from '../../../trial/words/race';
import { Button } from '../../components/Button';
import { pickAndOpen } from '../../store/commands';
import { store, useSnapshot } from '../../store/store';
import { ExportMenu } from '../shared/ExportMenu';
import { ReviewButton } from './review/ReviewButton';

export const AddResults = ({ isPrimary = false }: { isPrimary?: boolean }) => (
  <>
    <Button onClick={pickAndOpen('runs-folder')}>Add a folder…</Button>
    <Button primary={isPrimary} onClick={pickAndOpen('runs')}>
      Add results…
    </Button>
  </>
);

/** The rest of the Trial screen's top line, while it shows the results. */
export function ResultsTools() {
  const { report, results } = useSnapshot();
  const { trial } = report;
  const race = results.trial?.race;
  const facts = useMemo(
    () => race && raceFacts(race, trial, sealOf(decidingAttempts(trial, countedAttempts(trial)))),
    [race, trial],
  );
  return (
    <>
      <p className="grow muted race-facts">{facts}</p>
      {race && <ReviewButton />}
      {results.trial && trial.plan?.running && trial.lock && (
        <Button onClick={() => store().show({ name: 'trial', tab: 'run' })}>Receipts</Button>
      )}
      {race ? <ExportMenu /> : <AddResults isPrimary={!results.trial} />}
    </>
  );
}

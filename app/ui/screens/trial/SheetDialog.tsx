import { useState } from 'react';
import { formatCount, groupBy, plural } from '../../../core/base';
import type { AttemptOutcome } from '../../../core/model/outcome';
import type { ReadOptions } from '../../../core/model/read-options';
import type { ImportedRuns, Runs } from '../../../trial/attempts/attempt';
import { ColumnRoles } from '../../components/ColumnRoles';
import { Fault } from '../../components/Mark';
import { Modal } from '../../components/Modal';
import { desktop } from '../../store/desktop';
import { store, useStore } from '../../store/store';
import { keepRuns } from '../../store/trial';
import { useRereading } from '../../store/use-rereading';
import type { PendingSheet } from '../../store/view';

const ROLES = Object.entries({
  candidate: 'Candidate',
  model: 'Model',
  harness: 'Harness',
  task: 'Task',
  attempt: 'Attempt number',
  outcome: 'Outcome',
  status: 'Run status',
  cause: 'Cause',
  cost: 'Cost',
  seconds: 'Seconds',
  tokens: 'Tokens',
  reviewMinutes: 'Review minutes',
  newDependencies: 'New dependencies',
  disqualified: 'Disqualified',
  finished: 'Finished at',
  plan: 'Plan',
  part: 'Part',
});

const MOST_SHOWN = 8;

/** What the sheet says of each candidate as it is now read, so that a wrong column shows. */
function Tally({ runs: { candidates, attempts, notes } }: { runs: Runs }) {
  const byCandidate = groupBy(attempts, ({ candidate }) => candidate);
  return (
    <>
      <ul>
        {candidates.slice(0, MOST_SHOWN).map((name) => {
          const own = byCandidate.get(name) ?? [];
          const count = (outcome: AttemptOutcome) => own.filter((each) => each.outcome === outcome).length;
          const ungraded = own.length - count('pass') - count('fail');
          return (
            <li key={name}>
              <strong>{name}</strong>: {formatCount(count('pass'))} passed, {formatCount(count('fail'))}{' '}
              failed
              {ungraded > 0 && `, ${formatCount(ungraded)} not graded`}, at{' '}
              {plural(new Set(own.map(({ task }) => task)).size, 'task')}
            </li>
          );
        })}
        {candidates.length > MOST_SHOWN && <li>and {formatCount(candidates.length - MOST_SHOWN)} more</li>}
      </ul>
      {notes.length > 0 && <p className="muted">{notes.join(' ')}</p>}
    </>
  );
}

function Review({ offer: { file, imported: first } }: { offer: PendingSheet }) {
  const [options, setOptions] = useState<ReadOptions>({});
  const { imported, busy } = useRereading<ImportedRuns>(
    first,
    options,
    (job, chosen) => desktop().readRuns(job, file.ticket, chosen),
    (last, fault) => ({ table: last.table ?? first.table, fault }),
  );
  const { runs, table, fault } = imported;
  const add = () => {
    store().closeSheet();
    if (runs) keepRuns(runs);
  };
  return (
    <Modal
      wide
      title="Is this sheet read right?"
      description={runs ? `${file.name} has ${plural(runs.attempts.length, 'attempt')}.` : file.name}
      onClose={store().closeSheet}
      confirm={{ label: 'Add these results', onClick: add, disabled: busy || !runs }}
    >
      {fault && <Fault>{fault}</Fault>}
      {table && <ColumnRoles roles={ROLES} table={table} options={options} onChange={setOptions} />}
      {runs && <Tally runs={runs} />}
    </Modal>
  );
}

/** Shows which column of a results sheet was read as what, before its attempts are added. */
export function SheetDialog() {
  const offer = useStore((state) => state.sheets[0]);
  return offer && <Review key={offer.file.ticket} offer={offer} />;
}

import { useMemo } from 'react';
import { capitalise } from '../../../core/base';
import { setShareTasks } from '../../../report/edits/trial';
import type { ShownReport } from '../../../report/results/saved';
import { changedAnswer, type Extra, extrasOf } from '../../../report/sharing/holdings';
import { CheckField } from '../../components/fields';
import { Caution } from '../../components/Mark';
import { useSharing } from '../../store/sharing';
import { store } from '../../store/store';

function include({ id }: Extra, isIncluded: boolean): void {
  if (id === 'tasks') store().edit(setShareTasks, isIncluded);
  else useSharing.setState({ [id]: isIncluded });
}

/** Left out where an export would leave nothing out. */
export function SharingCard({ saved }: { saved: ShownReport }) {
  const sharing = useSharing();
  const extras = useMemo(() => extrasOf(saved.report, sharing), [saved, sharing]);
  if (extras.length === 0) return null;
  const changed = changedAnswer(saved, sharing);
  return (
    <section className="card stack" aria-label="What exports include">
      <p>
        <strong>Exports leave these out, unless you tick them.</strong>{' '}
        <span className="muted">Your own file keeps everything.</span>
      </p>
      {extras.map((extra) => (
        <CheckField key={extra.id} checked={extra.isIncluded} onChange={(on) => include(extra, on)}>
          {capitalise(extra.words)}
        </CheckField>
      ))}
      {changed && <Caution>{changed}</Caution>}
    </section>
  );
}

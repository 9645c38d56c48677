import { useState } from 'react';
import { listOf, plural } from '../../../core/base';
import { AttemptOutcome } from '../../../core/model/outcome';
import { reclassify } from '../../../report/edits/trial';
import type { Reclassified } from '../../../trial/plan/trial';
import type { Counted } from '../../../trial/results/attempts';
import { causeWords, OUTCOME_WORDS } from '../../../trial/words/results';
import { Button } from '../../components/Button';
import { SelectField } from '../../components/fields';
import { Modal } from '../../components/Modal';
import { store } from '../../store/store';

const OUTCOMES = AttemptOutcome.options.map((outcome) => [outcome, OUTCOME_WORDS[outcome]] as const);

export function Reclassify({ attempts, onClose }: { attempts: readonly Counted[]; onClose: () => void }) {
  const [first] = attempts;
  const cause = first && causeWords(first);
  const [to, setTo] = useState(first?.outcome ?? 'undetermined');
  const [note, setNote] = useState(first?.note ?? '');
  const places = attempts.map(({ place }) => place);
  const finish = (change: Omit<Reclassified, 'attempts'> | null) => {
    store().edit(reclassify, places, change);
    onClose();
  };
  return (
    <Modal
      title={`Reclassify ${plural(attempts.length, 'attempt')}`}
      description={`${first?.candidate ?? ''}, at ${listOf([...new Set(attempts.map(({ task }) => task))], 3)}${cause ? ` (${cause})` : ''}. The report shows your note. If this changes the verdict, the trial becomes exploratory.`}
      onClose={onClose}
      actions={
        first?.note !== undefined && <Button onClick={() => finish(null)}>Restore the original result</Button>
      }
      confirm={{
        label: 'Reclassify',
        onClick: () => finish({ to, note: note.trim() }),
        disabled: note.trim() === '',
      }}
    >
      <SelectField
        label="Count as"
        options={OUTCOMES}
        value={to}
        onChange={(outcome) => outcome && setTo(outcome)}
      />
      <input
        type="text"
        aria-label="Your reason"
        placeholder="Your reason"
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
    </Modal>
  );
}

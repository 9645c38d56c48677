import { useId, useState } from 'react';
import { sentences } from '../../../core/base';
import { estimateWords } from '../../../core/words/forecast';
import { recordDecision } from '../../../report/edits/rounds';
import type { DecisionRecord } from '../../../report/model/round';
import { DayField, SelectField, TextField } from '../../components/fields';
import { Modal } from '../../components/Modal';
import { today } from '../../store/document';
import { snapshot, store, useStore } from '../../store/store';

const close = () => store().showRecording(false);

function RecordForm() {
  const [{ report, results }] = useState(snapshot);
  const { decision, recommendation } = results;
  const [record, setRecord] = useState<DecisionRecord>({
    decision: report.decision,
    notes: report.notes,
    decidedBy: report.decidedBy || (report.rounds.at(-1)?.decidedBy ?? ''),
    decidedOn: report.decidedOn ?? today(),
  });
  const [inUse, setInUse] = useState(decision.action === 'switch' ? decision.challenger : decision.today);
  const whyId = useId();
  const change = (words: Partial<DecisionRecord>) => setRecord((before) => ({ ...before, ...words }));
  const chosen = inUse === decision.today ? undefined : decision.options.find(({ name }) => name === inUse);
  const followsAnswer = decision.action === 'switch' ? inUse === decision.challenger : !chosen;
  // Other titles describe the evidence, and name no decision.
  const isOrder = !decision.race || (decision.race.ending === 'clear' && decision.action === 'switch');
  const usual =
    followsAnswer && isOrder ? recommendation.title : `${chosen ? 'Move to' : 'Keep'} ${inUse ?? ''}`;
  const bill = chosen && decision.today !== null && estimateWords(chosen.bill);
  const confirm = () => {
    const words = { ...record, decision: record.decision || usual };
    store().edit(() => recordDecision(snapshot(), words, inUse));
    close();
    store().show({ name: 'rounds' });
  };
  return (
    <Modal
      title="Record the decision"
      description="This closes the round. The report keeps it as it stands now, whatever changes later."
      onClose={close}
      confirm={{ label: 'Record it', onClick: confirm }}
    >
      <div className="stack record">
        {decision.options.length > 0 && (
          <SelectField
            label="From now on we use"
            none={decision.today === null ? 'Not chosen yet' : undefined}
            options={decision.options.map(({ name }) => [name, name] as const)}
            value={inUse}
            onChange={setInUse}
          />
        )}
        {chosen && (
          <p className="muted">
            {sentences(
              'It becomes today’s option.',
              report.costing.monthlySpend !== null &&
                (bill
                  ? `Its bill is forecast at ${bill} a month. Type the real one when it comes, to see how the forecast did.`
                  : 'Nothing here prices it, so its bill is unknown until you type it.'),
            )}
          </p>
        )}
        <TextField
          label="What was decided"
          placeholder={usual}
          value={record.decision}
          onChange={(words) => change({ decision: words ?? '' })}
        />
        <div className="field stacked">
          <label htmlFor={whyId}>Why</label>
          <textarea
            id={whyId}
            rows={3}
            value={record.notes}
            onChange={(event) => change({ notes: event.target.value })}
          />
        </div>
        <div className="form">
          <TextField
            label="Decided by"
            placeholder="A person or a team"
            value={record.decidedBy}
            onChange={(who) => change({ decidedBy: who ?? '' })}
          />
          <DayField
            label="Decided on"
            value={record.decidedOn}
            check={(day) => (day > today() ? 'That day has not come yet.' : undefined)}
            onChange={(decidedOn) => change({ decidedOn })}
          />
        </div>
      </div>
    </Modal>
  );
}

export const RecordDialog = () => useStore((state) => state.recording) && <RecordForm />;

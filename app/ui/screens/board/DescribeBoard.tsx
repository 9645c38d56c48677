import { useState } from 'react';
import { capitalise } from '../../../core/base';
import { type Benchmark, findBenchmark, Instrument, valueOf } from '../../../core/catalog';
import type { BoardEntry, Reading } from '../../../core/model/board-entry';
import { withHandRows } from '../../../core/model/hand-rows';
import { fitsTaskCount, fitsUnit } from '../../../core/model/score-unit';
import { INSTRUMENT_WORDS } from '../../../core/words/board-terms';
import { SPREAD_WORDS } from '../../../core/words/facts';
import { setFacts, setReading, tieToBenchmark } from '../../../report/edits/choices';
import { BENCHMARK_OPTIONS, SPREAD_OPTIONS } from '../../components/catalog-options';
import { CheckField, CountField, DayField, SelectField, TextField } from '../../components/fields';
import { Fault } from '../../components/Mark';
import { KindFields, LanguageFields, SizeFields } from '../../components/mix-fields';
import { Modal } from '../../components/Modal';
import { store } from '../../store/store';

const INSTRUMENTS = Instrument.options.map((each) => [each, capitalise(INSTRUMENT_WORDS[each])] as const);
const YES_OR_NO = [['yes', 'Yes'] as const, ['no', 'No'] as const];

const byHand = <T,>(value: T | null) =>
  value === null ? null : { value, source: 'Described by hand', basis: 'user' as const };

/** Fields for what the file does not say about its own figures. */
function TableFields({ entry }: { entry: BoardEntry }) {
  const { board, facts, reading } = entry;
  const rows = withHandRows(board.rows, entry.handRows);
  const set = (change: Partial<Reading>) => store().edit(setReading, entry.id, change);
  const meaning = board.spreadMeaning ?? valueOf(facts.spread)?.meaning;
  const hasSpread = rows.some((row) => row.spread);
  return (
    <div className="form">
      {board.unit !== 'rating' && rows.some((row) => row.tasks === null) && (
        <CountField
          label="Tasks behind each score"
          placeholder={valueOf(facts.tasks)?.toString() ?? 'unknown'}
          value={reading.tasks}
          onChange={(tasks) => set({ tasks })}
        />
      )}
      {board.date === null && rows.some((row) => row.date === null) && (
        <DayField
          label="Date of the table"
          value={reading.date}

          onChange={(date) => set({ date })}
        />
      )}
      {hasSpread && (
        <SelectField
          label="The ± means"
          none={meaning ? `As published: ${SPREAD_WORDS[meaning]}` : 'Not stated: read as 95%'}
          options={SPREAD_OPTIONS}
          value={reading.spreadMeaning}
          onChange={(spreadMeaning) => set({ spreadMeaning })}
        />
      )}
      {hasSpread && board.unit !== 'rating' && (
        <CheckField
          checked={reading.spreadCoversTasks}
          onChange={(spreadCoversTasks) => set({ spreadCoversTasks })}
        >
          The ± covers the draw of tasks, not only reruns
        </CheckField>
      )}
    </div>
  );
}

function FactFields({ entry: { id, facts } }: { entry: BoardEntry }) {
  const set = (change: Partial<Benchmark>) => store().edit(setFacts, id, change);
  const graded = valueOf(facts.gradedByTests);
  return (
    <div className="form">
      <SelectField
        label="How it measures"
        none="Unknown"
        options={INSTRUMENTS}
        value={valueOf(facts.instrument)}
        onChange={(value) => set({ instrument: byHand(value) })}
      />
      <SelectField
        label="Graded by tests"
        none="Unknown"
        options={YES_OR_NO}
        value={graded === null ? null : graded ? 'yes' : 'no'}
        onChange={(value) => set({ gradedByTests: byHand(value && value === 'yes') })}
      />
      <TextField
        label="Harness, for rows that name none"
        placeholder="not stated"
        value={valueOf(facts.harness)}
        onChange={(value) => set({ harness: byHand(value) })}
      />
      <CountField
        label="Attempts, for rows that give none"
        placeholder="not stated"
        value={valueOf(facts.attempts)}
        onChange={(value) => set({ attempts: byHand(value) })}
      />
      <fieldset>
        <legend>Tasks by language, as counts or percent</legend>
        <LanguageFields
          value={valueOf(facts.languages)}
          onChange={(value) => set({ languages: byHand(value) })}
        />
      </fieldset>
      <fieldset>
        <legend>Tasks by change size, as counts or percent</legend>
        <SizeFields
          value={valueOf(facts.sizes)}
          onChange={(value) => set({ sizes: byHand(value), medianLines: null })}
        />
      </fieldset>
      <KindFields
        legend="Its kind of work"
        value={valueOf(facts.kinds) ?? []}
        onChange={(kinds) => set({ kinds: byHand(kinds.length > 0 ? kinds : null) })}
      />
    </div>
  );
}

export function DescribeBoard({ entry, onClose }: { entry: BoardEntry; onClose: () => void }) {
  const [refused, setRefused] = useState<string | null>(null);
  const tie = (id: string | null) => {
    const facts = findBenchmark(id ?? '');
    const rows = withHandRows(entry.board.rows, entry.handRows);
    let misfit = null;
    if (facts && !fitsUnit(rows, entry.board.unit, facts.unit))
      misfit = `These scores are not in the unit of ${facts.name}`;
    else if (facts && !fitsTaskCount(rows, facts))
      misfit = `Every row counts more tasks than ${facts.name} has`;
    setRefused(misfit);
    if (misfit === null) store().edit(tieToBenchmark, entry.id, id);
  };
  return (
    <Modal
      wide
      title={`Describe ${entry.board.name}`}
      description="Link it to a benchmark in the catalog, or say what you know. What you type is marked as yours."
      onClose={onClose}
    >
      <SelectField
        label="Benchmark"
        none="Not in the catalog"
        options={BENCHMARK_OPTIONS}
        value={entry.facts.id || null}
        onChange={tie}
      />
      {refused && <Fault>{refused}, so the board is not linked to it.</Fault>}
      <TableFields entry={entry} />
      <details open={entry.facts.id === ''}>
        <summary>
          {entry.facts.id === '' ? 'What you know of the benchmark' : 'Add to or correct the catalog’s facts'}
        </summary>
        <FactFields entry={entry} />
      </details>
    </Modal>
  );
}

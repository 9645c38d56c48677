import { useMemo, useState } from 'react';
import { type Breakdown, partsOf } from '../../../core/method/parts/parts';
import { historyOf } from '../../../core/method/refresh/history';
import { fillBoard } from '../../../core/method/rule/filled-board';
import type { BoardEntry, ReportBoard } from '../../../core/model/board-entry';
import type { WordedBoard } from '../../../core/words/worded-board';
import { breakdownBlocks, DIMENSIONS } from '../../../report/brief/breakdown';
import { harnessBlocks } from '../../../report/brief/compare-section';
import { historyBlocks } from '../../../report/brief/history-section';
import { SelectField, Switch } from '../../components/fields';
import { useStore } from '../../store/store';
import { BlockCard } from '../shared/BlockCard';

interface Props {
  entry: BoardEntry;
  analysis: WordedBoard;
}

type Card = 'parts' | 'harness' | 'history';

const ALL_DIMENSIONS = Object.entries(DIMENSIONS) as [Breakdown, string][];

// Scrolls to the card a frame later, when its chart has been measured and drawn.
const reveal = (card: HTMLElement | null) =>
  void requestAnimationFrame(() => card?.scrollIntoView({ block: 'nearest' }));

function useRowsWithParts({ entry, analysis }: Props) {
  return useMemo(() => {
    const detailed = new Map(
      fillBoard(entry)
        .rows.filter((row) => row.perTask ?? row.byLanguage)
        .map((row) => [row.key, row]),
    );
    const rows = analysis.rows.flatMap(({ key }) => detailed.get(key) ?? []);
    const [first] = rows;
    return {
      rows,
      dimensions: ALL_DIMENSIONS.filter(
        ([dimension]) => first && partsOf(entry.board, first, dimension).length > 1,
      ),
    };
  }, [entry, analysis]);
}

function Breakdown({ entry, analysis, rows, dimensions }: Props & ReturnType<typeof useRowsWithParts>) {
  const [chosen, setDimension] = useState<Breakdown | null>(null);
  const [key, setKey] = useState<string | null>(null);
  const [otherKey, setOtherKey] = useState<string | null>(null);
  const dimension = chosen ?? dimensions[0]?.[0] ?? 'language';
  const row = rows.find((each) => each.key === key) ?? rows[0];
  const shown = [row, rows.find((each) => each.key === otherKey && each !== row)].filter(
    (each) => each !== undefined,
  );
  const options = rows.map((each) => [each.key, each.name] as const);
  return (
    <BlockCard
      title="Results by part"
      blocks={breakdownBlocks(entry.board, shown, dimension, analysis.scale)}
    >
      <Switch label="Group by" value={dimension} options={dimensions} onChange={setDimension} />
      <SelectField layout="inline" label="Of" options={options} value={row?.key ?? null} onChange={setKey} />
      <SelectField
        layout="inline"
        label="Beside"
        none="No other row"
        options={options}
        value={otherKey}
        onChange={setOtherKey}
      />
    </BlockCard>
  );
}

function HistoryCard({ held, analysis }: { held: ReportBoard; analysis: WordedBoard }) {
  const history = historyOf(held);
  return history && <BlockCard {...historyBlocks(history, analysis)} />;
}

/** The details behind the headline scores, where a board publishes them. Each card is drawn only when it is opened. */
export function DeeperCards(props: Props) {
  const [open, setOpen] = useState<Card | null>(null);
  const parts = useRowsWithParts(props);
  const held = useStore(({ report }) =>
    report.boards.find(({ id, active }) => id === props.entry.id && active > 0),
  );
  const harness = harnessBlocks(props.analysis);
  const toggle = (card: Card, label: string) => (
    <button
      className="button menu"
      aria-expanded={open === card}
      onClick={() => setOpen(open === card ? null : card)}
    >
      {label}
    </button>
  );
  const hasParts = parts.dimensions.length > 0;
  if (!hasParts && harness.length === 0 && !held) return null;
  return (
    <>
      <div className="buttons">
        {hasParts &&
          toggle(
            'parts',
            `Results by ${parts.dimensions.map(([, words]) => words.toLowerCase()).join(', ')}`,
          )}
        {harness.length > 0 && toggle('harness', 'How much the harness matters')}
        {held && toggle('history', 'Its history')}
      </div>
      <div key={open} ref={reveal} hidden={open === null}>
        {open === 'history' && held && <HistoryCard held={held} analysis={props.analysis} />}
        {open === 'parts' && hasParts && <Breakdown {...props} {...parts} />}
        {open === 'harness' && harness.length > 0 && (
          <BlockCard title="The harness effect" blocks={harness} />
        )}
      </div>
    </>
  );
}

import { subjectOf } from '../../catalog';
import { cellText, type Table } from '../../tables';
import { benchmarkCalled, seemsBenchmark, seemsModel } from '../draft/benchmark-names';
import { seemsBoard } from './choose-table';

const SAMPLE = 50;
const LONGEST_LABEL = 100;

/** What a table's heading and its benchmarks say that it is about; null where they do not say. */
export function subjectOfTable(table: Table): ReturnType<typeof subjectOf> {
  const { label = '', header, rows } = table;
  const down = /^(model|name)/i.test(header[0] ?? '')
    ? []
    : rows.slice(0, SAMPLE).flatMap((row) => row.slice(0, 2).map(cellText));
  const labels = [...header, ...down].filter((name) => name.length < LONGEST_LABEL && !seemsModel(name));
  // "CodeLlama" may be a model, so under a heading of another subject only a benchmark's name counts.
  const heading = subjectOf(label);
  const subjects = (heading === 'other' ? labels.filter(seemsBenchmark) : labels).map((name) =>
    subjectOf(benchmarkCalled(name)?.id.replaceAll('-', ' ') ?? name),
  );
  if (subjects.includes('coding')) return 'coding';
  // One column called "Reasoning" beside a score may be a setting.
  return heading ?? (subjects.filter(Boolean).length > Number(seemsBoard(table)) ? 'other' : null);
}

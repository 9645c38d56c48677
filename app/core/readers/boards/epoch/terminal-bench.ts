import { groupBy } from '../../../base';
import { findBenchmark } from '../../../catalog';
import { tidyName } from '../../draft/finish';
import { noteIf } from '../../draft/notes';
import { tasksInCatalog, TERMINAL_BENCHES } from '../../draft/options';
import type { Identity, Mapping, MappingContext } from '../../mapping/mapping';
import { COLUMNS, fileNameAllows, fileNameOf, MODEL, sourcesOf, takeEffort } from './shared';

const HALF_WIDTH = 'terminal-bench-2.0';

function versionsIn(texts: string[]): string[] {
  const versions = texts.flatMap((text) => {
    const [, major, minor = '0'] = /terminal.?bench[ /_-]v?(\d)(?:[._-](\d))?(?!\d)/i.exec(text) ?? [];
    return major ? [`${major}.${minor}`] : [];
  });
  return [...new Set(versions)].sort();
}

function identify(context: MappingContext): Identity {
  const cited = versionsIn(sourcesOf(context));
  const [version, another] = cited.length > 0 ? cited : versionsIn([fileNameOf(context)]);
  const certain = version && !another ? version : null;
  const benchmark = certain && findBenchmark(`terminal-bench-${certain}`)?.id;
  const isHalfWidth = (benchmark ?? context.options.benchmark) === HALF_WIDTH;
  return {
    name: certain ? `Terminal-Bench ${certain} (Epoch)` : 'Terminal-Bench (Epoch)',
    benchmark,
    ask: certain ? undefined : TERMINAL_BENCHES,
    spreadMeaning: isHalfWidth ? '95' : 'standard-error',
    notes: [
      ...(another ? [`The rows cite versions ${cited.join(' and ')}, whose scores cannot be compared.`] : []),
      ...(certain && !benchmark ? [`The catalog does not know Terminal-Bench ${certain}.`] : []),
      isHalfWidth
        ? 'The column called "Accuracy SE" is read as half of a 95% interval: most of its values are too large to be standard errors of reruns.'
        : 'The column called "Accuracy SE" is read as a standard error, though on version 2.0 it is half of a 95% interval.',
    ],
  };
}

export const EPOCH_TERMINAL_BENCH: Mapping = {
  identifiedBy: [MODEL, 'Agent', 'Accuracy mean'],
  when: (context) => fileNameAllows(context, /terminal.?bench|tbench/i),
  columns: {
    ...COLUMNS,
    harness: 'Agent',
    score: 'Accuracy mean',
    interval: 'Accuracy SE',
    date: 'Run date',
  },
  unit: 'fraction',
  board: identify,
  amend: (context) => {
    const tasks = tasksInCatalog(identify(context).benchmark);
    return (draft) => {
      const { row } = draft;
      row.tasks = tasks;
      if (row.harness) {
        row.name = `${tidyName(row.harness)} + ${row.model ?? 'unnamed model'}`;
        draft.doubts = draft.doubts.filter(({ reason }) => reason !== 'unnamed');
      }
      // The `id` column is not used as the key, because it differs between two listings of one run.
      row.key = [row.name, row.date].filter(Boolean).join(', ');
      takeEffort(draft);
    };
  },
  notes: (_, rows) => {
    const runs = groupBy(rows, ({ row }) =>
      JSON.stringify([tidyName(row.harness ?? ''), row.model, row.date, row.score]),
    );
    const twice = [...runs.values()].filter((run) => new Set(run.map(({ row }) => row.name)).size > 1).length;
    return noteIf(
      twice > 0,
      `Results listed under two labels of effort, with the same agent, model, date and score: ${String(twice)}. Both rows are kept, but each pair is probably one run.`,
    );
  },
};

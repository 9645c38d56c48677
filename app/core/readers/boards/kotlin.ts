import { z } from 'zod';
import { isFields } from '../../base';
import type { Doubt } from '../../model/doubt';
import { countAgrees } from '../draft/counts';
import { draftRow, type DraftRow, type Format } from '../draft/draft';
import { dayOfStamp, inLayout, listsRecords, Percentage, StatedCount, StatedText } from '../draft/layout';
import { partsOfAgent } from '../draft/model-names';
import { tasksInCatalog } from '../draft/options';

const ID = 'kotlin-bench';
const EFFORT = / (minimal|low|medium|high|xhigh|max)$/i;

/** YAML is parsed with every value as text. */
const figure = z.union([z.number(), z.string().min(1).transform(Number)]);

const Entry = z.object({
  setup: z.string(),
  submitted: figure.pipe(z.int().positive()),
  resolved: figure.pipe(StatedCount),
  resolutionRate: figure.pipe(Percentage),
  date: StatedText,
});

/** The setup is "Agent + Model effort", or in older files "Agent (Model effort)". */
function rowOf(entry: z.infer<typeof Entry>): DraftRow {
  const { setup, submitted: tasks, resolved: passes, resolutionRate: score, date } = entry;
  const { harness, model } = partsOfAgent(setup);
  const agrees = countAgrees(passes, tasks, score, 1);
  const doubts: Doubt[] = agrees ? [] : [{ reason: 'countDisagrees', figures: { score, passes, tasks } }];
  const name = harness && model ? `${harness} + ${model}` : setup;
  return draftRow(
    {
      key: name,
      name,
      harness,
      model: model?.replace(EFFORT, ''),
      effort: EFFORT.exec(model ?? '')?.[1]?.toLowerCase(),
      score,
      tasks,
      passes: agrees ? passes : null,
      date: dayOfStamp(date),
    },
    doubts,
  );
}

export const readKotlinBench: Format = ({ name, data }) => {
  if (!isFields(data) || !listsRecords(data.rows, 'setup', 'submitted', 'resolved', 'resolutionRate'))
    return null;
  const entries = inLayout(name, z.object({ rows: z.array(Entry) }), data).rows;
  // A later edition has other tasks, so it must not get this one's facts.
  const isKnown =
    entries.filter(({ submitted }) => submitted === tasksInCatalog(ID)).length * 2 > entries.length;
  return [
    {
      name: 'Kotlin Benchmark',
      benchmark: isKnown ? ID : null,
      unit: 'percent',
      rows: entries.map(rowOf),
      notes: isKnown
        ? []
        : ['The catalog does not know an edition of this benchmark with this number of tasks.'],
    },
  ];
};

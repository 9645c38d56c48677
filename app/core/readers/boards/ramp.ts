import { groupBy } from '../../base';
import { findBenchmark } from '../../catalog';
import { cellError, columnNamed, readDollars, readFlags, type Table } from '../../tables';
import { withoutDoubtful } from '../columns/doubtful-cells';
import { draftRow, type Format, latestDay, missingLeftOut } from '../draft/draft';
import { dayOfStamp } from '../draft/layout';
import { tasksInCatalog } from '../draft/options';
import { meanKnown, perTaskFrom, talliedTotals, tallyAttempts } from '../draft/task-results';
import { hasColumns, textsOf } from './agents/cells';

const ID = 'ramp-swe-bench-v2';
const COLUMNS = ['instance_id', 'model', 'harness', 'resolved', 'agent_cost_usd'];
/** In "qwen3.8-max" the last word is part of the model's name. */
const EFFORT = /(?<!qwen[\d.p]*(?=-max))-(none|minimal|low|medium|high|xhigh|max)$/i;

function attemptsIn(table: Table) {
  const required = (title: string) => {
    const [column, texts] = [columnNamed(table, title), textsOf(table, title)];
    const blank = texts.indexOf(null);
    if (column && blank >= 0)
      throw cellError(column, blank, 'is empty.', 'Fill it in, or download the file again.');
    return texts;
  };
  const [models, harnesses] = [required('model'), required('harness')];
  const [results, stamps] = [readFlags(columnNamed(table, 'resolved')), textsOf(table, 'timestamp')];
  const costs = readDollars(columnNamed(table, 'agent_cost_usd'));
  return required('instance_id').map((task, at) => ({
    task: task ?? '',
    slug: models[at] ?? '',
    harness: harnesses[at] ?? '',
    // An attempt with no verdict has not resolved its task.
    passed: results[at] === true,
    cost: costs[at],
    day: dayOfStamp(stamps[at]),
  }));
}

/** A row for each model and task. The model is written "lab/name-effort". */
export const readRamp: Format = (file) => {
  const [written] = file.text === undefined ? [] : file.tables();
  if (!written || !hasColumns(written, ...COLUMNS)) return null;
  const { table, notes } = withoutDoubtful(written, { agent_cost_usd: readDollars });
  const all = attemptsIn(table);
  const taskIds = [...new Set(all.map(({ task }) => task))].sort();
  const isShared = all.every(({ harness }) => /^mini.?swe.?agent$/i.test(harness));
  const setups = groupBy(all, ({ harness, slug }) => `${harness} + ${slug}`);
  const rows = Array.from(setups, ([key, own]) => {
    const { slug = '', harness = '' } = own[0] ?? {};
    const named = slug.replace(/^.*\//, '');
    const tallies = tallyAttempts(own);
    const { passed, attempts } = talliedTotals(tallies);
    return draftRow(
      {
        key,
        name: isShared ? named : `${harness} + ${named}`,
        model: named.replace(EFFORT, ''),
        effort: EFFORT.exec(named)?.[1],
        harness,
        score: (100 * passed) / attempts,
        tasks: tallies.size,
        passes: attempts === tallies.size ? passed : null,
        date: latestDay(own.map(({ day }) => day)),
        costPerTask: meanKnown(own.map(({ cost }) => cost)),
        perTask: perTaskFrom(tallies, taskIds),
      },
      missingLeftOut(tallies.size, taskIds.length),
    );
  });
  // Version 1 has the same columns and other tasks.
  const known = taskIds.length === tasksInCatalog(ID) ? findBenchmark(isShared ? ID : `${ID}-agents`) : null;
  if (!known) notes.push('The catalog does not know a version of this benchmark with this number of tasks.');
  return [
    { name: known?.name ?? 'Ramp SWE-Bench', benchmark: known?.id, unit: 'percent', taskIds, rows, notes },
  ];
};

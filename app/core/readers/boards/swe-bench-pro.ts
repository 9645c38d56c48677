import { Day, formatCount, groupBy, InputError, isFields, listOf } from '../../base';
import { parseFile, parseFlag, quote } from '../../tables';
import { type DraftBoard, draftRow, type FolderFormat, type Format, nameOfFile } from '../draft/draft';
import { tasksInCatalog } from '../draft/options';
import { splitEffort } from './agents/names';

const ID = 'swe-bench-pro';
const TASK_ID = /^instance_.+__.+-[\da-f]{40}/i;
const RESULTS = /^eval[_ -]?results/i;
const UNNAMED = 'Unnamed run';

interface Run {
  name: string;
  kind: keyof typeof KINDS;
  date: string | null;
  model: string | null;
  results: Map<string, boolean>;
}

const KINDS = {
  dated: 'These runs had 250 turns and no cap on cost. They cannot be compared with the paper runs.',
  paper: 'These runs were capped at $2 a task. They cannot be compared with the dated runs.',
  other:
    'The names of these runs end in neither a date nor "-paper", so their limits on cost and turns are not known.',
};

function resultsOf(file: string, data: unknown): Run['results'] | null {
  const entries = isFields(data) ? Object.entries(data) : [];
  if (entries.filter(([id]) => TASK_ID.test(id.trim())).length * 2 <= entries.length) return null;
  return new Map(
    entries.map(([id, value]) => {
      const passed = typeof value === 'object' ? null : parseFlag(JSON.stringify(value).replaceAll('"', ''));
      if (passed !== null) return [id.trim(), passed];
      throw new InputError({
        file,
        place: `task ${quote(id)}`,
        problem: 'The result is neither true nor false.',
        remedy: 'Correct it, or remove the task if it was not run.',
      });
    }),
  );
}

/** Only the folder names the model, unless the file itself has been renamed after it. */
function runOf(path: string, results: Run['results']): Run {
  const [file = '', folder] = path.split(/[/\\]/).reverse();
  const name = RESULTS.test(file) ? folder : nameOfFile(file);
  if (!name) return { name: UNNAMED, kind: 'other', date: null, model: null, results };
  const [, month = '', day = '', year = ''] = /-(\d\d)(\d\d)(20\d\d)$/.exec(name) ?? [];
  const date = Day.safeParse(`${year}-${month}-${day}`).data ?? null;
  const kind = /-paper$/i.test(name) ? 'paper' : date ? 'dated' : 'other';
  const model = (date ? name.slice(0, -9) : name).replace(/(-paper|-\d+-turns)+$/i, '');
  return { name, kind, date, model, results };
}

function boardOf(kind: Run['kind'], runs: Run[]): DraftBoard {
  const taskIds = [...new Set(runs.flatMap(({ results }) => [...results.keys()]))].sort();
  const shared = taskIds.filter((id) => runs.every(({ results }) => results.has(id))).length;
  const size = tasksInCatalog(ID) ?? Infinity;
  const larger = runs.filter(({ results }) => results.size > size).map(({ name }) => name);
  const rows = runs.map(({ name, model, date, results }) => {
    const passes = [...results.values()].filter(Boolean).length;
    const rates = taskIds.map((id) => (results.has(id) ? Number(results.get(id)) : null));
    return draftRow({
      key: name,
      name,
      ...(model === null ? {} : splitEffort(model)),
      score: (100 * passes) / results.size,
      passes,
      tasks: results.size,
      date,
      perTask: { rates, attempts: null, costs: null },
      ...(kind === 'other' ? {} : { harness: 'SWE-agent', attempts: '1', runs: 1 }),
    });
  });
  const notes = [
    KINDS[kind],
    shared < taskIds.length &&
      `The runs list different tasks: ${formatCount(taskIds.length)} in all, ${formatCount(shared)} of them in every run. Each published score is out of the tasks that its own run lists.`,
    larger.length > 0 &&
      `These runs list more than the ${formatCount(size)} tasks of the public set: ${listOf(larger.sort(), 8)}.`,
    runs.some(({ model }) => model === null) &&
      'Only its folder names the model of a run. Add the folder that holds the runs, or name the file after the model.',
  ];
  return {
    name: `SWE-bench Pro (${kind} runs)`,
    publishedName: kind,
    benchmark: ID,
    main: kind === 'dated',
    unit: 'percent',
    taskIds,
    rows,
    notes: notes.filter((note) => note !== false),
  };
}

function boardsOf(runs: Run[]): DraftBoard[] {
  const byKind = groupBy(runs, ({ kind }) => kind);
  return (['dated', 'paper', 'other'] as const).flatMap((kind) => {
    const group = byKind.get(kind);
    return group ? [boardOf(kind, group)] : [];
  });
}

export const readProRun: Format = ({ name, data }) => {
  const results = resultsOf(name, data);
  return results && boardsOf([runOf(name, results)]);
};

export const readProFolder: FolderFormat = async (files) => {
  const isResults = (name: string) => RESULTS.test(name.split(/[/\\]/).at(-1) ?? '');
  const jsons = files.filter(({ name }) => /\.json$/i.test(name));
  const named = jsons.filter(({ name }) => isResults(name));
  const runs: Run[] = [];
  const others: string[] = [];
  for (const file of named.length > 0 ? named : jsons) {
    // A damaged file of results is an error. Other files in the folder are ignored.
    const parsed = await parseFile(file).catch((error: unknown) => {
      if (named.length > 0) throw error;
      return null;
    });
    const results = parsed && resultsOf(file.name, parsed.data);
    if (results) runs.push(runOf(file.name, results));
    else if (named.length > 0) others.push(file.name);
    else return null;
  }
  if (runs.length === 0) return null;
  const read = new Set(named.length > 0 ? named : jsons);
  others.push(...files.filter((file) => !read.has(file)).map(({ name }) => name));
  const leftOut = `Not read as runs of SWE-bench Pro, and left out: ${listOf(others.sort(), 4)}.`;
  return boardsOf(runs).map((board) =>
    others.length > 0 ? { ...board, notes: [...(board.notes ?? []), leftOut] } : board,
  );
};

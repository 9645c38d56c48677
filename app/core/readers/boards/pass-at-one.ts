import { InputError } from '../../base';
import type { ReadOptions } from '../../model/read-options';
import { decimalsOf, type ParsedFile, tableOfRecords } from '../../tables';
import { countBehind } from '../draft/counts';
import type { DraftBoard, Format } from '../draft/draft';
import { splitName } from '../draft/model-names';
import { fieldAt, namedValuesOf, withoutFolders } from '../draft/nested';
import { tasksInCatalog } from '../draft/options';
import { boardsOfTable, type Identity, type Mapping } from '../mapping/mapping';

// EvalPlus and BigCodeBench share one layout: {model: {"pass@1": {set: percent}}}.
const EVALPLUS = new Map([
  ['humaneval+', { name: 'HumanEval+', benchmark: 'humaneval-plus' }],
  ['humaneval', { name: 'HumanEval', benchmark: 'humaneval' }],
  ['mbpp+', { name: 'MBPP+', benchmark: 'mbpp-plus' }],
  ['mbpp', { name: 'MBPP', benchmark: 'mbpp' }],
]);
const PROMPTS = ['instruct', 'complete'];
const [FULL, HARD] = ['bigcodebench', 'bigcodebench-hard'];

const scoresOf = (model: unknown) => namedValuesOf(fieldAt(model, 'pass@1'));
const passesOf = (score: number, tasks: number) => countBehind(score, tasks, Math.max(1, decimalsOf(score)));

function readSet(file: ParsedFile, options: ReadOptions, set: string, board: Identity): DraftBoard[] {
  const tasks = tasksInCatalog(board.benchmark);
  const mapping: Mapping = {
    identifiedBy: [],
    columns: { model: 'model', score: set, released: 'date' },
    unit: 'percent',
    constants: { tasks, attempts: '1' },
    board: { ...board, publishedName: set },
    amend: () => (draft) => {
      splitName(draft);
      const { row, doubts } = draft;
      if (row.score === null || tasks === null) return;
      row.passes = passesOf(row.score, tasks);
      if (row.passes === null) doubts.push({ reason: 'noCount', figures: { score: row.score } });
    },
  };
  const models = namedValuesOf(file.data);
  const records = models.map(([model, entry]) => ({
    model,
    [set]: fieldAt(entry, 'pass@1', set),
    date: fieldAt(entry, 'date'),
  }));
  const table = { ...tableOfRecords(file.name, records), placeOf: (row: number) => models[row]?.[0] ?? '' };
  return boardsOfTable(mapping, table, file, options);
}

/** Only the file's name says which set it holds. The name is ignored if the scores do not fit that set. */
function setOfName({ name, data }: ParsedFile): string | null {
  const own = withoutFolders(name);
  const named = /hard/i.test(own) ? HARD : /^results\b|full|bigcodebench/i.test(own) ? FULL : null;
  const scores = namedValuesOf(data).flatMap(([, model]) =>
    scoresOf(model).flatMap(([, score]) => (typeof score === 'number' ? [score] : [])),
  );
  const fitting = scores.filter((score) => passesOf(score, tasksInCatalog(HARD) ?? 1) !== null);
  // By chance, about one score in seven is a whole count of the hard set's tasks.
  const seems = fitting.length > scores.length / 2 ? HARD : FULL;
  return scores.length < 20 || seems === named ? named : null;
}

function bigCodeBench(file: ParsedFile, { benchmark }: ReadOptions): (prompt: string) => Identity {
  const named = setOfName(file);
  const id = [FULL, HARD].find((known) => known === benchmark?.toLowerCase()) ?? named;
  return (prompt) => ({
    name: `BigCodeBench${id === HARD ? ' Hard' : ''}: ${prompt}`,
    benchmark: id,
    ...(named ? {} : { ask: [FULL, HARD] }),
    notes: id ? [] : ['The file does not show whether it holds the full set of tasks or the hard one.'],
  });
}

const evalPlus = (set: string): Identity =>
  EVALPLUS.get(set) ?? {
    name: `EvalPlus: ${set}`,
    notes: [`The catalog does not know a set called "${set}".`],
  };

export const readPassAtOne: Format = (file, options) => {
  const scores = namedValuesOf(file.data).flatMap(([, model]) => scoresOf(model));
  const setsOf = (some: typeof scores) => [...new Set(some.map(([set]) => set.toLowerCase()))];
  const all = setsOf(scores);
  const isEvalPlus = all.some((set) => EVALPLUS.has(set));
  if (!isEvalPlus && !all.some((set) => PROMPTS.includes(set))) return null;
  const sets = setsOf(scores.filter(([, score]) => score !== null)).sort();
  if (sets.length === 0)
    throw new InputError({
      file: file.name,
      problem: 'No row has a score.',
      remedy: 'Download the file again.',
    });
  const identify = isEvalPlus ? evalPlus : bigCodeBench(file, options);
  return sets.flatMap((set) => readSet(file, options, set, identify(set)));
};

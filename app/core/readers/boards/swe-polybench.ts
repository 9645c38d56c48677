import { InputError, isFields } from '../../base';
import { findBenchmark, valueOf } from '../../catalog';
import type { Doubt } from '../../model/doubt';
import { sum } from '../../stats';
import { columnNamed, type Figure, type Table, tableOfRecords } from '../../tables';
import { countBehind } from '../draft/counts';
import { type DraftBoard, draftRow, type Format } from '../draft/draft';
import { tasksInCatalog } from '../draft/options';
import { cellIn, datedAndNamed, readPercents, textsOf } from './agents/cells';
import { splitSystem } from './agents/names';

const MAIN = 'swe-polybench';
const KNOWN = new Map([
  ['full', MAIN],
  ['500', 'swe-polybench-500'],
  ['verified', 'swe-polybench-verified'],
]);
const LANGUAGES = { Python: 'py', JavaScript: 'js', TypeScript: 'ts', Java: 'java' };

interface Language {
  name: string;
  figures: (Figure | null)[];
  tasks: number | null;
}

const passesOf = (figure: Figure | null | undefined, tasks: number | null): number | null =>
  figure && tasks ? countBehind(figure.value, tasks, Math.min(6, Math.max(1, figure.decimals))) : null;

/** One score can fit a wrong task count by chance, so most scores in the column must fit it. */
function fits({ figures, tasks }: Language): boolean {
  const given = figures.filter((figure) => figure !== null);
  return given.filter((figure) => passesOf(figure, tasks) !== null).length * 2 > given.length;
}

function languagesOf(table: Table, id: string | undefined, notes: string[]): Language[] {
  const counts = id ? valueOf(findBenchmark(id)?.languages ?? null) : null;
  const all = Object.entries(LANGUAGES).map(([name, suffix]) => ({
    name,
    figures: readPercents(columnNamed(table, `resolved_${suffix}`)),
    tasks: counts?.[name] ?? null,
  }));
  return all.flatMap((language) => {
    if (fits(language)) return [language];
    if (language.tasks === null || !language.figures.some(Boolean)) return [];
    const others = sum(all.filter((other) => other !== language).map(({ tasks }) => tasks ?? 0));
    const rest = { ...language, tasks: (tasksInCatalog(id) ?? 0) - others };
    const misfit = `The ${language.name} scores do not fit the ${String(language.tasks)} tasks that the makers list`;
    const usable = rest.tasks > 0 && fits(rest);
    notes.push(
      usable
        ? `${misfit}. They fit the ${String(rest.tasks)} that the other languages leave, so that count is used.`
        : `${misfit}, so they are set aside.`,
    );
    return usable ? [rest] : [];
  });
}

function readBoard(file: string, name: string, results: unknown[]): DraftBoard {
  const title = name.trim().replace(/^(swe.?)?poly.?bench.?(?=500|verified|full)/i, '');
  const id = KNOWN.get(title.toLowerCase());
  const tasks = tasksInCatalog(id);
  const notes = id
    ? []
    : [`The catalog does not know a SWE-PolyBench board called "${name}", nor how many tasks it has.`];
  const table = tableOfRecords(file, results, `${name}, `);
  const [names, scores] = [textsOf(table, 'name'), readPercents(columnNamed(table, 'resolved'))];
  const languages = languagesOf(table, id, notes);
  const rows = table.rows.map((_, at) => {
    const score = scores[at]?.value ?? null;
    const passes = passesOf(scores[at], tasks);
    const doubts: Doubt[] =
      score !== null && tasks && passes === null ? [{ reason: 'noCount', figures: { score } }] : [];
    const parts = languages.flatMap(({ name: language, figures, tasks: count }) => {
      const figure = figures[at];
      if (!figure || !count) return [];
      if (passesOf(figure, count) !== null)
        return [[language, { score: figure.value, tasks: count }] as const];
      doubts.push({ reason: 'languageMisfit', figures: { language } });
      return [];
    });
    const rowName = names[at] ?? '';
    return draftRow(
      {
        key: rowName,
        name: rowName,
        ...splitSystem(rowName),
        score,
        tasks,
        passes,
        byLanguage: parts.length > 0 ? Object.fromEntries(parts) : undefined,
      },
      doubts,
    );
  });
  return {
    name: `SWE-PolyBench ${title}`,
    publishedName: name,
    benchmark: id,
    main: id === MAIN,
    unit: 'percent',
    rows: datedAndNamed(table, 'date', rows),
    notes,
  };
}

/** The file is laid out like SWE-bench's. Only its scores by language show that it is SWE-PolyBench's. */
export const readPolyBench: Format = ({ name: file, data }) => {
  const listed = isFields(data) ? cellIn(data, 'leaderboards') : null;
  if (!Array.isArray(listed)) return null;
  const boards = listed.map((board: unknown) => {
    const [name, results] = isFields(board) ? [cellIn(board, 'name'), cellIn(board, 'results')] : [];
    return typeof name === 'string' && Array.isArray(results)
      ? { name, results: results as unknown[] }
      : null;
  });
  const isOwn = (entry: unknown) =>
    isFields(entry) && Object.keys(entry).some((field) => /^resolved_(py|js|ts|java)$/i.test(field));
  if (!boards.some((board) => board?.results.some(isOwn))) return null;
  if (new Set(boards.flatMap((board) => board?.name.toLowerCase() ?? [])).size < boards.length)
    throw new InputError({
      file,
      problem: 'One of the leaderboards lacks its results or a name of its own.',
      remedy: 'Download the file again.',
    });
  return boards.flatMap((board) => (board ? [readBoard(file, board.name, board.results)] : []));
};

// The Index's repository: a folder for each model, however deep it lies in what was given.
import { z } from 'zod';
import { InputError } from '../../../base';
import { parseFile, type SourceFile } from '../../../tables';
import type { FolderFormat } from '../../draft/draft';
import { dayOfStamp, inLayout, listsRecords, Percentage, StatedAmount, StatedText } from '../../draft/layout';
import { listingNote } from '../../draft/notes';
import { tallyAttempts, type TaskTallies } from '../../draft/task-results';
import { INDEX_AGENT, indexBoards, type IndexRun } from './boards';

const Metadata = z.object({
  model: z.string(),
  agent_name: StatedText,
  openness: StatedText,
  release_date: StatedText,
});
const Scores = z.array(
  z.object({
    benchmark: z.string(),
    score: Percentage.nullable(),
    cost_per_instance: StatedAmount,
    agent_version: StatedText,
    submission_time: StatedText,
  }),
);
const Results = z.record(z.string(), z.object({ resolved: z.boolean().nullable(), cost: StatedAmount }));

const read = async <Layout extends z.ZodType>(file: SourceFile, layout: Layout) =>
  inLayout(file.name, layout, (await parseFile(file)).data);

const talliesIn = async (file: SourceFile): Promise<TaskTallies> =>
  tallyAttempts(
    Object.entries(await read(file, Results)).flatMap(([task, { resolved, cost }]) =>
      resolved === null ? [] : [{ task, passed: resolved, cost }],
    ),
  );

async function runsIn(folder: string, files: ReadonlyMap<string, SourceFile>): Promise<IndexRun[]> {
  const [about, scores] = [files.get(`${folder}metadata.json`), files.get(`${folder}scores.json`)];
  if (!scores) return [];
  if (!about)
    throw new InputError({
      file: scores.name,
      problem: 'There is no metadata.json beside it to name the model.',
      remedy: 'Add the whole folder, or download it again.',
    });
  const { model, agent_name: agent, openness, release_date: released } = await read(about, Metadata);
  return Promise.all(
    (await read(scores, Scores)).map(async (entry) => {
      const results = files.get(`${folder}instance_results/${entry.benchmark}.json`);
      return {
        benchmark: entry.benchmark,
        model,
        agent: agent ?? INDEX_AGENT,
        score: entry.score,
        cost: entry.cost_per_instance,
        version: entry.agent_version,
        date: dayOfStamp(entry.submission_time),
        released: dayOfStamp(released),
        openness,
        tallies: results && (await talliesIn(results)),
      };
    }),
  );
}

async function isIndexScores(file: SourceFile): Promise<boolean> {
  if (!/(^|\/)scores\.json$/.test(file.name)) return false;
  const parsed = await parseFile(file).catch(() => null);
  return listsRecords(parsed?.data, 'benchmark', 'score', 'cost_per_instance');
}

export const readIndexFolder: FolderFormat = async (files) => {
  if (!files.some(({ name }) => name.endsWith('metadata.json'))) return null;
  if (!(await Promise.all(files.map(isIndexScores))).includes(true)) return null;
  const byName = new Map(files.map((file) => [file.name, file]));
  const folders = new Set(
    files.flatMap(({ name }) => /^(|.*\/)(?:scores|metadata)\.json$/.exec(name)?.[1] ?? []),
  );
  const runs: IndexRun[] = [];
  const empty: string[] = [];
  for (const folder of folders) {
    const own = await runsIn(folder, byName);
    runs.push(...own);
    if (own.length === 0) empty.push(folder.split('/').at(-2) ?? '.');
  }
  return indexBoards(runs, listingNote('These folders hold no scores', empty.sort(), 4));
};

import { z } from 'zod';
import { LIMITS } from '../../core/base';
import { isZip, type SourceFile } from '../../core/tables';
import { HarnessId, hasKeys, Measure, readHarnessFile } from './harness-json';

const Id = z.union([z.string(), z.number()]);
const count = z.int().nonnegative().max(LIMITS.records);

const Settings = z.record(z.string(), z.unknown()).nullish().catch(null);

const Sample = z.object({
  id: Id,
  epoch: z.int().default(1),
  uuid: HarnessId,
  scores: z.record(z.string(), z.object({ value: z.unknown() })).nullish(),
  /** The oldest logs have one score, with no name. */
  score: z.object({ value: z.unknown() }).nullish(),
  error: z
    .union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)])
    .nullish(),
  limit: z.union([z.string(), z.object({ type: z.string() }).transform(({ type }) => type)]).nullish(),
  model_usage: z.record(z.string(), z.object({ total_tokens: Measure, total_cost: Measure })).nullish(),
  total_time: Measure,
  started_at: z.string().nullish(),
});
export type Sample = z.infer<typeof Sample>;

const Log = z.object({
  status: z.string().default('started'),
  eval: z.object({
    task: z.string(),
    model: z.string().trim().min(1),
    created: z.string().nullish(),
    dataset: z.object({ sample_ids: z.array(Id).nullish() }).nullish(),
    task_id: HarnessId,
    task_args: Settings,
    solver: z.unknown().optional(),
    solver_args: Settings,
    model_args: Settings,
    model_roles: Settings,
    model_generate_config: Settings,
    config: z.looseObject({ epochs: count.nullish() }).nullish(),
    scorers: z.array(z.object({ name: z.string() })).nullish(),
  }),
  plan: z
    .object({
      config: Settings,
      steps: z.array(z.object({ solver: z.string(), params: Settings })).nullish(),
    })
    .nullish()
    .catch(null),
  results: z.object({ total_samples: count.nullish() }).nullish(),
  samples: z.array(Sample).nullish(),
});
export type Log = z.infer<typeof Log>;

async function readArchive(file: SourceFile): Promise<Log | null> {
  const { listEntries, readEntries } = await import('../../core/tables/archive');
  const entries = [...(await listEntries(file))];
  /**
   * Unpacks the entries of the first pattern that matches any. The rest stay packed, since transcripts can be
   * huge.
   */
  const best = async (...patterns: RegExp[]) => {
    const found = patterns.map((pattern) => entries.filter(([name]) => pattern.test(name)));
    const members = await readEntries(file, new Map(found.find(({ length }) => length > 0)));
    return members.map(({ name, bytes }) => ({ name: `${file.name}/${name}`, bytes }));
  };
  // An unfinished run has only its journal.
  const [header] = await best(/^header\.json$/, /^_journal\/start\.json$/);
  if (!header) return null;
  const parts = await best(/^summaries\.json$/, /^_journal\/summaries\/.+\.json$/, /^samples\/.+\.json$/);
  const Part = z.preprocess((value) => [value].flat(), z.array(Sample));
  const log = await readHarnessFile(header, 'Inspect', Log);
  const samples = await Promise.all(parts.map((part) => readHarnessFile(part, 'Inspect', Part)));
  return { ...log, samples: samples.flat() };
}

/** Null where the file is not an Inspect log. */
export async function readLog(file: SourceFile): Promise<Log | null> {
  if (isZip(file)) return readArchive(file);
  const isLog = await hasKeys(file, 'eval', 'task', 'model', 'dataset', 'created');
  return isLog ? readHarnessFile(file, 'Inspect', Log) : null;
}

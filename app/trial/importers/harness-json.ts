import { z } from 'zod';
import { groupBy, InputError, LimitError, plural } from '../../core/base';
import { decodeText, isJsonLines, parseJson, type SourceFile } from '../../core/tables';
import type { Attempt } from '../attempts/attempt';

export type Status = Pick<Attempt, 'outcome' | 'cause'>;

/** A cost, time or token count that is missing or makes no sense is unknown. */
export const Measure = z.number().nonnegative().nullish().catch(null);

/** Whether the file is one JSON object with all these keys somewhere. It is not parsed, so a broken file is still known. */
export async function hasKeys(file: SourceFile | undefined, ...keys: string[]): Promise<boolean> {
  if (!file) return false;
  try {
    const text = await decodeText(file);
    const has = (key: string) => new RegExp(`"${key}"\\s*:`).test(text);
    return /^\s*\{/.test(text) && keys.every(has) && !isJsonLines(text);
  } catch (error) {
    if (error instanceof InputError && !(error instanceof LimitError)) return false;
    throw error;
  }
}

const jsonOf = async (file: SourceFile): Promise<unknown> => parseJson(file.name, await decodeText(file));

function parseHarnessJson<T>(file: string, harness: string, schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new InputError({
    file,
    place: z.core.toDotPath(result.error.issues[0]?.path ?? []) || undefined,
    problem: `A value is missing, or is not what ${harness} writes.`,
    remedy: `Add the file as ${harness} wrote it, or copy the results into a results sheet.`,
  });
}

export const readHarnessFile = async <T>(file: SourceFile, harness: string, schema: z.ZodType<T>) =>
  parseHarnessJson(file.name, harness, schema, await jsonOf(file));

/** Gives a moment in UTC. A time with no zone is ambiguous, so only its day is kept. */
export function timestampOf(written: string | null | undefined): string | undefined {
  const day = z.iso.date().safeParse(written?.slice(0, 10)).data;
  if (!written || !day) return undefined;
  const time = /:\d\d(\.\d+)?(Z|[+-]\d\d:?\d\d)$/.test(written) ? Date.parse(written) : NaN;
  return Number.isNaN(time) ? day : new Date(time).toISOString();
}

/** Harnesses write zero for what they did not measure. */
export const totalOf = (amounts: readonly (number | null | undefined)[]): number | undefined =>
  amounts.reduce<number>((sum, amount) => sum + (amount ?? 0), 0) || undefined;

/** Only a full score passes and only zero fails, because the file gives no pass mark for the scores between. */
export function statusOfScore(score: number): Status {
  if (score === 1) return { outcome: 'pass' };
  if (score === 0) return { outcome: 'fail' };
  return { outcome: 'undetermined', cause: score > 0 && score < 1 ? PARTIAL : NOT_PASS_OR_FAIL };
}

const PARTIAL = 'Partial score';
export const NOT_PASS_OR_FAIL = 'Score is not pass or fail';

export const countCause = (attempts: readonly Attempt[], ...causes: string[]): number =>
  attempts.filter(({ cause }) => cause !== undefined && causes.includes(cause)).length;

export function scoreNotes(attempts: readonly Attempt[]): string[] {
  const count = countCause(attempts, PARTIAL, NOT_PASS_OR_FAIL);
  return count === 0
    ? []
    : [
        `${plural(count, 'attempt has', 'attempts have')} a score that is neither a pass nor a failure, such as partial credit or a label. ${count === 1 ? 'It is' : 'They are'} undetermined, not zero.`,
      ];
}

/** Names for things that must stay apart: where several share a name, each is numbered. */
export function distinctNames(names: ReadonlyMap<string, string>): Map<string, string> {
  return new Map(
    [...groupBy(names, ([, name]) => name).values()].flatMap((group) =>
      group.map(([key, name], at) => [key, group.length > 1 ? `${name}, setup ${at + 1}` : name] as const),
    ),
  );
}

/** A harness's own id for an attempt. No result depends on it, so an odd one is left out. */
export const HarnessId = z.string().max(100).optional().catch(undefined);

/**
 * A name for results that name no model: the file's, or its folder's where every run's file has the same name.
 * A model's name may hold dots too, so a run id stays in the name.
 */
export function nameAfterFile(path: string): string {
  const cut = path.lastIndexOf('/');
  const file = path.slice(cut + 1);
  return cut > 0 && isRunFileName(file) ? path.slice(0, cut) : file.replace(/\.json$/i, '');
}

export const isRunFileName = (name: string): boolean => /^(results?|report)\.json$/i.test(name);

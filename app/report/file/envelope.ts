import type { z } from 'zod';
import {
  type Fields,
  InputError,
  isFields,
  jsonFault,
  type JsonFault,
  LIMITS,
  repeatedKey,
} from '../../core/base';
import { unknownKeys } from './unknown-keys';

const MOST_KEYS = 5;

/** A kind of JSON file that Carryover itself writes, with the words for refusing one. */
export interface SavedKind {
  format: string;
  version: number;
  /** "profile". */
  noun: string;
  /** The remedies for a foreign file, a damaged one, and one with a wrong value. */
  choose: string;
  restore: string;
  correct: string;
}

export const foreignFile = (kind: SavedKind, file: string): InputError =>
  new InputError({ file, problem: `This is not a Carryover ${kind.noun}.`, remedy: kind.choose });

const lineAndColumn = ({ line, column }: JsonFault) => `line ${line}, column ${column}`;

export function parseSaved(kind: SavedKind, file: string, written: string): unknown {
  const text = written.replace(/^\uFEFF/, '');
  if (text.trim() === '') throw new InputError({ file, problem: 'The file is empty.', remedy: kind.restore });
  if (text.length > LIMITS.fileBytes) throw foreignFile(kind, file);
  try {
    return JSON.parse(text);
  } catch {
    if (!text.includes(kind.format)) throw foreignFile(kind, file);
    const fault = jsonFault(text);
    throw new InputError({
      file,
      ...(fault && { place: lineAndColumn(fault) }),
      ...(fault && !fault.isCut
        ? { problem: `It is not valid JSON here. ${fault.problem}`, remedy: kind.correct }
        : {
            problem: `The ${kind.noun} is cut short or damaged: it is not valid JSON.`,
            remedy: kind.restore,
          }),
    });
  }
}

/** As `parseSaved`, for a file that people edit by hand. */
export function parseEdited(kind: SavedKind, file: string, written: string): unknown {
  const data = parseSaved(kind, file, written);
  const twice = written.includes(kind.format) && repeatedKey(written.replace(/^\uFEFF/, ''));
  if (!twice) return data;
  throw new InputError({ file, place: lineAndColumn(twice), problem: twice.problem, remedy: 'Keep one.' });
}

/** The file's fields, if it is of this kind and of a version that can be read. */
export function openEnvelope(kind: SavedKind, file: string, data: unknown): Fields & { version: number } {
  if (!isFields(data) || data.format !== kind.format) throw foreignFile(kind, file);
  const { version } = data;
  if (typeof version === 'number' && version > kind.version) {
    throw new InputError({
      file,
      problem: `A newer Carryover saved this ${kind.noun}, in version ${String(version)} of the format; this one reads version ${String(kind.version)}.`,
      remedy: 'Update Carryover to open it.',
    });
  }
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new InputError({
      file,
      place: 'version',
      problem: 'The version is missing or not valid.',
      remedy: kind.restore,
    });
  }
  return { ...data, version };
}

const placeOf = (path: PropertyKey[]): string =>
  path
    .map((key, index) => (typeof key === 'number' ? `[${String(key)}]` : `${index ? '.' : ''}${String(key)}`))
    .join('');

export const wrongValue = (kind: SavedKind, file: string, path: PropertyKey[], why: string): InputError =>
  new InputError({
    file,
    place: placeOf(path),
    problem: `A value is missing or wrong here (${why}).`,
    remedy: kind.correct,
  });

export function checkSaved<T>(kind: SavedKind, file: string, schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw wrongValue(kind, file, issue?.path ?? [], issue?.message ?? 'not valid');
}

/** As `checkSaved`, for a file that people edit by hand: no key is dropped. */
export function checkEdited<T>(kind: SavedKind, file: string, schema: z.ZodType<T>, data: Fields): T {
  const { format: _format, version: _version, ...content } = data;
  const [first, ...others] = unknownKeys(schema, content);
  if (!first) return checkSaved(kind, file, schema, content);
  const more = others.slice(0, MOST_KEYS).map(({ path }) => placeOf(path));
  throw new InputError({
    file,
    place: placeOf(first.path),
    problem: `A ${kind.noun} has no key "${String(first.path.at(-1))}" here.`,
    remedy: more.length > 0 ? `${first.remedy} Also unknown: ${more.join(', ')}.` : first.remedy,
  });
}

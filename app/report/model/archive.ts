// Closed rounds differ little from each other, so each is cut into parts, and a part is stored once.
import { z } from 'zod';
import { isFields, isList, LIMITS } from '../../core/base';

/** In a part, `{ "#": N }` stands for the earlier part N. Any other key that starts with # has a second. */
export const Archive = z.array(z.unknown());
export type Archive = z.infer<typeof Archive>;

/** A shorter value costs less to repeat than to look up. */
const LEAST_PART = 40;

const texts = new WeakMap<object, string>();

export function partText(part: unknown): string {
  if (typeof part !== 'object' || part === null) return JSON.stringify(part);
  const text = texts.get(part) ?? JSON.stringify(part);
  texts.set(part, text);
  return text;
}

/** A board's rows stay together, so that a file can tell that the open round has the same. */
const isBoard = (key: string, value: unknown) => key === 'board' && isFields(value) && 'rows' in value;

/** The archive with these values in it, and the position of each. */
export function archived(
  before: Archive,
  values: readonly unknown[],
): { archive: Archive; places: number[] } {
  const archive = [...before];
  const known = new Map(archive.map((part, at) => [partText(part), at]));
  const place = (part: unknown): number => {
    const at = known.get(partText(part)) ?? archive.push(part) - 1;
    known.set(partText(part), at);
    return at;
  };
  const inner = (value: unknown, isWhole: boolean, key = ''): unknown => {
    const part = partOf(value, isWhole || isBoard(key, value));
    return isWhole || partText(part).length < LEAST_PART ? part : { '#': place(part) };
  };
  const partOf = (value: unknown, isWhole: boolean): unknown => {
    if (isList(value)) return value.map((item) => inner(item, isWhole));
    if (!isFields(value)) return value ?? null;
    const given = Object.entries(value).filter(([, item]) => item !== undefined);
    return Object.fromEntries(
      given.map(([key, item]) => [key.replace(/^#/, '##'), inner(item, isWhole, key)]),
    );
  };
  return { places: values.map((value) => place(partOf(value, false))), archive };
}

/** The value at this position. Undefined if a part is missing, or the whole would pass the limits of a file. */
export function restored(archive: Archive, position: number): unknown {
  let room = LIMITS.fileBytes;
  const follow = (at: unknown, below: number, depth: number): unknown => {
    if (typeof at !== 'number' || at >= below || archive[at] === undefined)
      throw new RangeError('No such part.');
    room -= partText(archive[at]).length;
    return walk(archive[at], at, depth);
  };
  const walk = (value: unknown, below: number, depth: number): unknown => {
    if (room < 0 || depth > LIMITS.nesting) throw new RangeError('Too large.');
    if (isList(value)) return value.map((item) => walk(item, below, depth + 1));
    if (!isFields(value)) return value;
    if ('#' in value) return follow(value['#'], below, depth);
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key.replace(/^##/, '#'), walk(item, below, depth + 1)]),
    );
  };
  try {
    return follow(position, archive.length, 0);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

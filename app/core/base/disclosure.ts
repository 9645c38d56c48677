import { hashOf } from './hash';

/**
 * What others get of each field: all of it, none of it, or a part. The compiler asks for a rule for every field,
 * and a field with no rule is left out.
 */
export type Disclosure<T> = {
  [Key in keyof Required<T>]:
    'shared' | (undefined extends T[Key] ? 'private' : never) | ((value: NonNullable<T[Key]>) => T[Key]);
};

export function disclosed<T extends object>(rules: Disclosure<T>, whole: T): T {
  const known = rules as Record<string, string | ((value: unknown) => unknown) | undefined>;
  const fields = Object.entries(whole).flatMap(([key, value]: [string, unknown]) => {
    const rule = Object.hasOwn(known, key) ? known[key] : undefined;
    if (rule === undefined || rule === 'private' || value === undefined) return [];
    return [[key, typeof rule === 'function' && value !== null ? rule(value) : value]];
  });
  return Object.fromEntries(fields) as T;
}

/** Stands in for a text where it only matters whether two are the same. */
export const fingerprint = (text: string): string =>
  /^#\w{8,16}$/.test(text) ? text : `#${hashOf(text).slice(0, 16)}`;

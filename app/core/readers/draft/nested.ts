import { Day, isFields } from '../../base';

/** The value at a path of field names, in any letter case; undefined where the path ends early. */
export function fieldAt(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, name) => {
    if (!isFields(inner)) return undefined;
    return (
      inner[name] ?? Object.entries(inner).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1]
    );
  }, value);
}

export function listAt(value: unknown, ...path: string[]): unknown[] {
  const list = fieldAt(value, ...path);
  return Array.isArray(list) ? list : [];
}

export const namedValuesOf = (value: unknown): [string, unknown][] =>
  isFields(value) ? Object.entries(value) : [];

/** A file's own name, without the folders or the address before it. */
export const withoutFolders = (name: string): string => name.replace(/[?#].*/, '').replace(/^.*[\\/]/, '');

/** The day in a file's name, such as table_2026_06_25.csv. For some boards nothing else gives it. */
export function dayInName(fileName: string): string | null {
  const day = /(20\d\d)[-_.]?(\d\d)[-_.]?(\d\d)/.exec(withoutFolders(fileName))?.slice(1).join('-');
  return Day.safeParse(day).data ?? null;
}

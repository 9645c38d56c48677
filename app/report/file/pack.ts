import { z } from 'zod';
import { type Fields, InputError, isFields, isList, LIMITS, tooDeep, tooManyRecords } from '../../core/base';
import { checkSaved, wrongValue } from './envelope';
import { REPORT_FILE } from './report-kind';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LONG_LIST = 20;

/** With `codes`, each character picks one of the values; without, the values are the list. */
const Lists = z.object({
  lists: z.array(
    z.object({
      values: z.array(z.union([z.string(), z.number(), z.boolean(), z.null()])).max(LIMITS.records),
      codes: z.string().max(LIMITS.records).optional(),
    }),
  ),
});
type PackedList = { values: unknown[]; codes?: string };

const isPlain = (value: unknown) => value === null || typeof value !== 'object';

function packList(list: unknown[]): PackedList {
  const values = [...new Set(list)];
  if (values.length > Math.min(DIGITS.length, list.length / 2)) return { values: list };
  return { values, codes: list.map((item) => DIGITS.charAt(values.indexOf(item))).join('') };
}

/** Moves every long list of plain values to `lists`, once each, and leaves `{ "$list": N }` in its place. */
export function packReport(fields: Fields): Fields {
  const lists: PackedList[] = [];
  const indexes = new Map<string, number>();
  const refer = (list: unknown[]) => {
    const text = JSON.stringify(list);
    const index = indexes.get(text) ?? lists.push(packList(list)) - 1;
    indexes.set(text, index);
    return { $list: index };
  };
  // A key that starts with $ gets another, so that no name of the user's reads as a reference.
  const inFields = (each: Fields): Fields =>
    Object.fromEntries(Object.entries(each).map(([key, item]) => [key.replace(/^\$/, '$$$$'), walk(item)]));
  const walk = (value: unknown): unknown => {
    if (isList(value))
      return value.length >= LONG_LIST && value.every(isPlain) ? refer(value) : value.map(walk);
    return isFields(value) ? inFields(value) : value;
  };
  return { ...inFields(fields), lists };
}

function unpackLists(file: string, packed: Fields): { items: unknown[]; length: number }[] {
  return checkSaved(REPORT_FILE, file, Lists, packed).lists.map(({ values, codes }, index) => {
    const lengths = values.map((value) => String(value).length + 1);
    const picks =
      codes === undefined ? [...values.keys()] : Array.from(codes, (code) => DIGITS.indexOf(code));
    if (picks.some((pick) => pick < 0 || pick >= values.length))
      throw wrongValue(REPORT_FILE, file, ['lists', index, 'codes'], 'a code stands for no value');
    return {
      items: picks.map((pick) => values[pick]),
      length: picks.reduce((sum, pick) => sum + (lengths[pick] ?? 0), 0),
    };
  });
}

/** Undoes `pack`, and holds the whole to the limits. */
export function unpackReport(file: string, packed: Fields): Fields {
  const lists = unpackLists(file, packed);
  let length = 0;
  const follow = (index: unknown, path: PropertyKey[]) => {
    const list = typeof index === 'number' ? lists[index] : undefined;
    if (!list) throw wrongValue(REPORT_FILE, file, path, 'it refers to a list that the file lacks');
    length += list.length;
    if (length <= LIMITS.fileBytes) return list.items;
    throw new InputError({
      file,
      problem: `Unpacked, the report is over ${LIMITS.fileBytes / 2 ** 20} MB, which is the limit.`,
      remedy: REPORT_FILE.restore,
    });
  };
  const inFields = (each: Fields, path: PropertyKey[]): Fields =>
    Object.fromEntries(
      Object.entries(each).map(([key, item]) => [key.replace(/^\$\$/, '$$'), walk(item, path, key)]),
    );
  const walk = (value: unknown, parent: PropertyKey[], key: PropertyKey): unknown => {
    if (!isList(value) && !isFields(value)) return value;
    const path = [...parent, key];
    if (path.length > LIMITS.nesting) throw tooDeep(file);
    if (!isList(value)) return '$list' in value ? follow(value.$list, path) : inFields(value, path);
    if (value.length > LIMITS.records) throw tooManyRecords(file);
    return value.map((item, index) => walk(item, path, index));
  };
  return inFields(Object.fromEntries(Object.entries(packed).filter(([key]) => key !== 'lists')), []);
}

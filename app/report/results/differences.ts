import { z } from 'zod';
import { type Fields, isFields, isList, plural } from '../../core/base';
import { prose, WORDING } from '../../core/findings/finding';
import { Results } from './results';

type Schema = z.core.$ZodType;

export interface Difference {
  /** The field of the results that it lies in. */
  result: string;
  /** The names of the board, row or check. */
  place: string[];
  /** The fields that lead from there to the value. */
  field: string[];
  problem: string;
  /** Set where the saved results have no such field. */
  isMissing?: true;
}
type Spot = Omit<Difference, 'problem'>;

const TOLERANCE = 1e-9;

/** "costPerSuccess" as "cost per success". */
const inWords = (field: string): string => field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function bare(schema: Schema): Schema {
  const wraps =
    schema instanceof z.ZodNullable || schema instanceof z.ZodOptional || schema instanceof z.ZodDefault;
  return wraps ? bare(schema.unwrap()) : schema;
}

function isWording(wrapped: Schema): boolean {
  const schema = bare(wrapped);
  return WORDING.has(schema) || (schema instanceof z.ZodArray && isWording(schema.element));
}

function shown(value: unknown, digits: number): string {
  if (typeof value === 'number') return String(Number(value.toPrecision(digits)));
  if (typeof value === 'boolean') return value ? '“yes”' : '“no”';
  return typeof value === 'string'
    ? `“${value}”`
    : value === null || value === undefined
      ? 'none'
      : 'a value';
}

function compareValues(saved: unknown, fresh: unknown, at: Spot): Difference[] {
  const close =
    typeof saved === 'number' &&
    typeof fresh === 'number' &&
    Math.abs(saved - fresh) <= TOLERANCE * Math.max(1, Math.abs(fresh));
  if (close || saved === (fresh ?? null)) return [];
  const digits = shown(saved, 5) === shown(fresh, 5) ? 12 : 5;
  const what = at.field.map(inWords).join(' ');
  const verb = /ed$|^on |^current$/.test(what) ? `value of “${what}”` : what;
  return [
    {
      ...at,
      problem: `the saved ${verb} is ${shown(saved, digits)}, but its data give ${shown(fresh, digits)}`,
    },
  ];
}

const textIn = (item: unknown, fields: string[]) =>
  fields.map((field) => (isFields(item) ? item[field] : null)).find((value) => typeof value === 'string');
const idOf = (item: unknown) => textIn(item, ['key', 'id']);
const nameOf = (item: unknown) => textIn(item, ['name', 'title', 'label', 'model']);

/** Items are paired by id, so that one missing row is one difference; failing that by name, or by position. */
function compareLists(element: Schema, saved: unknown[], fresh: unknown[], at: Spot): Difference[] {
  const what = at.field.map(inWords).join(' ');
  const spotOf = (item: unknown, index: number): Spot => {
    const name = nameOf(item);
    return name
      ? { ...at, place: [...at.place, name], field: [] }
      : { ...at, field: [...at.field, String(index + 1)] };
  };
  const indexBy = (list: unknown[], by: typeof idOf) => new Map(list.map((item) => [by(item), item]));
  const by = [idOf, nameOf].find((each) => {
    const [before, now] = [indexBy(saved, each), indexBy(fresh, each)];
    const unique = before.size === saved.length && now.size === fresh.length && !now.has(undefined);
    return unique && (each === idOf || [...now.keys()].every((name) => before.has(name)));
  });
  if (!by) {
    if (saved.length === fresh.length)
      return fresh.flatMap((item, index) => compare(element, saved[index], item, spotOf(item, index)));
    const count = plural(saved.length, 'entry', 'entries');
    return [{ ...at, problem: `the saved list of ${what} has ${count}, but its data give ${fresh.length}` }];
  }
  const [before, now] = [indexBy(saved, by), indexBy(fresh, by)];
  const found = [
    ...fresh.flatMap((item, index) =>
      before.has(by(item))
        ? compare(element, before.get(by(item)), item, spotOf(item, index))
        : [{ ...spotOf(item, index), problem: 'its data give this, but the saved results lack it' }],
    ),
    ...saved.flatMap((item, index) =>
      now.has(by(item))
        ? []
        : [{ ...spotOf(item, index), problem: 'the saved results hold this, but its data do not' }],
    ),
  ];
  const moved =
    found.length === 0 && by === idOf && fresh.some((item, index) => by(item) !== by(saved[index]));
  return moved ? [{ ...at, problem: `the saved ${what} are in another order than its data give` }] : found;
}

function schemaOf(schema: Schema, fields: Fields, key: string): Schema {
  if (schema instanceof z.ZodObject) return (schema.shape as Record<string, Schema>)[key] ?? prose;
  if (schema instanceof z.ZodRecord) return schema.valueType;
  const option =
    schema instanceof z.ZodUnion && schema.options.find((each) => z.safeParse(each, fields).success);
  return option ? schemaOf(option, fields, key) : z.unknown();
}

/** Everything is compared but what the format marks as wording. */
function compare(wrapped: Schema, saved: unknown, fresh: unknown, at: Spot): Difference[] {
  if (saved === undefined && fresh !== undefined) {
    const problem = `the saved results lack the ${at.field.map(inWords).join(' ')}`;
    return [{ ...at, problem, isMissing: true }];
  }
  if (saved === undefined || isWording(wrapped)) return [];
  const schema = bare(wrapped);
  if (isList(saved) && isList(fresh))
    return compareLists(schema instanceof z.ZodArray ? schema.element : z.unknown(), saved, fresh, at);
  if (!isFields(saved) || !isFields(fresh)) return compareValues(saved, fresh, at);
  return Object.keys({ ...fresh, ...saved }).flatMap((key) =>
    compare(schemaOf(schema, fresh, key), saved[key], fresh[key], { ...at, field: [...at.field, key] }),
  );
}

/** Every figure, finding and name in which the saved results depart from the recomputed ones. */
export const differencesBetween = (saved: unknown, fresh: Results): Difference[] =>
  Object.entries(Results.shape).flatMap(([result, schema]) => {
    const at = { result, place: [], field: [result] };
    return compare(schema, isFields(saved) ? saved[result] : undefined, fresh[result as keyof Results], at);
  });

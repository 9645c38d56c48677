// A schema drops the keys that it does not know. In a file that people edit, such a key is a setting that was lost.
import { z } from 'zod';
import { type Fields, isFields, isList, listOf } from '../../core/base';

type Schema = z.core.$ZodType;
type Shape = Record<string, Schema>;

const LEAST_LIKENESS = 0.45;

/** The plain schemas that a value may have under this one. */
function formsOf(schema: Schema): Schema[] {
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(formsOf);
  const { def } = schema._zod;
  return 'innerType' in def ? formsOf(def.innerType as Schema) : [schema];
}

/** The keys of the forms whose fixed values, such as `kind`, these fields have; failing that, of all forms. */
function shapeFor(forms: Schema[], fields: Fields = {}): Shape {
  const shapes = forms.flatMap((form) => (form instanceof z.ZodObject ? [form.shape] : []));
  const fitting = shapes.filter((shape) =>
    Object.entries(shape).every(
      ([key, own]) => !(own instanceof z.ZodLiteral) || own.safeParse(fields[key]).success,
    ),
  );
  return Object.fromEntries((fitting.length > 0 ? fitting : shapes).flatMap((each) => Object.entries(each)));
}

/** The share of letters and pairs of letters that two keys have in common. A slip seldom changes the first. */
function likeness(a: string, b: string): number {
  const piecesOf = (key: string) => {
    const word = key.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
    return new Set(Array.from(word).flatMap((letter, at) => [letter, word.slice(at, at + 2)]));
  };
  const [own, other] = [piecesOf(a), piecesOf(b)];
  const shared = [...own].filter((piece) => other.has(piece)).length + Number([...own][0] === [...other][0]);
  return (2 * shared) / (own.size + other.size + 2);
}

function remedyFor(key: string, shape: Shape): string {
  const known = Object.keys(shape);
  const home = Object.entries(shape).find(([, own]) => Object.hasOwn(shapeFor(formsOf(own)), key));
  if (home) return `Move it into "${home[0]}".`;
  const [nearest] = known.toSorted((a, b) => likeness(key, b) - likeness(key, a));
  return nearest !== undefined && likeness(key, nearest) >= LEAST_LIKENESS
    ? `If you meant "${nearest}", correct it; otherwise take it out.`
    : `The keys here are ${listOf(known.map((each) => `"${each}"`))}.`;
}

/** Every key, at any depth, that the schema has no place for. */
export function unknownKeys(
  schema: Schema,
  value: unknown,
  path: PropertyKey[] = [],
): { path: PropertyKey[]; remedy: string }[] {
  const forms = formsOf(schema);
  if (isList(value)) {
    const list = forms.find((form) => form instanceof z.ZodArray);
    return list ? value.flatMap((item, at) => unknownKeys(list.element, item, [...path, at])) : [];
  }
  if (!isFields(value)) return [];
  const record = forms.find((form) => form instanceof z.ZodRecord);
  if (!record && !forms.some((form) => form instanceof z.ZodObject)) return [];
  const shape = shapeFor(forms, value);
  return Object.entries(value).flatMap(([key, item]) => {
    const own = Object.hasOwn(shape, key) ? shape[key] : record?.valueType;
    const place = [...path, key];
    return own ? unknownKeys(own, item, place) : [{ path: place, remedy: remedyFor(key, shape) }];
  });
}

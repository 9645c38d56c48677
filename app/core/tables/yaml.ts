import { Composer, type CST, type Document, Lexer, Parser, visit } from 'yaml';
import { InputError, LIMITS, tooDeep, tooManyRecords } from '../base';
import { countLineFeeds } from './decode';

function checkLength(file: string, text: string): void {
  const item = /^ *-\s/gm;
  for (let count = 1; item.test(text); count++) if (count > LIMITS.records) throw tooManyRecords(file);
}

/** Feeds the parser by hand, so that deep nesting stops at the limit and not at the end of the file. */
function* tokens(file: string, text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the value being read.
    if (parser.stack.length > LIMITS.nesting + 2) throw tooDeep(file);
  }
  yield* parser.end();
}

/** An alias can nest a value inside itself. */
function checkDepth(file: string, value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > LIMITS.nesting) throw tooDeep(file);
  for (const inner of Object.values(value)) checkDepth(file, inner, depth + 1);
}

/** A key may be repeated, as in files kept by hand, but only with the same value. */
function contradictions(document: Document): { pos: number[]; message: string }[] {
  const faults: { pos: number[]; message: string }[] = [];
  visit(document, {
    Map(_, { items, range }) {
      const seen = new Map<string, unknown>();
      for (const { key, value } of items) {
        const name = String(key);
        if (name !== '<<' && seen.has(name) && String(seen.get(name)) !== String(value))
          faults.push({ pos: range ?? [], message: `"${name}" is given twice, with different values` });
        seen.set(name, value);
      }
    },
  });
  return faults;
}

/** Every value stays text, so that a model called 4.10 or a hash like 415e898 is not turned into a number. */
export function parseYaml(file: string, text: string): unknown {
  checkLength(file, text);
  const composer = new Composer({ schema: 'failsafe', merge: true, uniqueKeys: false, logLevel: 'error' });
  const documents = [...composer.compose(tokens(file, text))];
  const fault = documents.flatMap((document) => [...document.errors, ...contradictions(document)])[0];
  if (fault)
    throw new InputError({
      file,
      place: `line ${String(countLineFeeds(text, 0, fault.pos[0] ?? 0) + 1)}`,
      problem: `The YAML is broken (${fault.message}).`,
      remedy: 'Fix that line, or download the file again.',
    });
  let values: unknown[];
  try {
    values = documents.map((document): unknown => document.toJS({ maxAliasCount: 1000 })).filter(Boolean);
  } catch {
    throw new InputError({
      file,
      problem: 'The YAML aliases expand without limit, or point at nothing.',
      remedy: 'Write the values out in full.',
    });
  }
  const data = values.length === 1 ? values[0] : values.flat();
  checkDepth(file, data, 1);
  return data;
}

import { parseAst } from 'vite';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { lazySchema, lazySchemas } from './lazy-schemas.mjs';

const transformed = (code) =>
  lazySchemas.transform.call({ parse: parseAst }, `import { z } from 'zod';\n${code}`, 'a.ts').code;

test.each([
  ['export const Row = z.object({ name: z.literal("’") }).strict();', true],
  ['const Long = Row.extend({ more: z.string() });', true],
  ['const USUAL = z.string().default("a").parse(undefined);', false],
  ['const KINDS = z.enum(["a"]).options.map(String);', false],
  ['const { shape } = z.object({});', false],
  ['function made() { const Inner = z.string(); }', false],
])('%s waits: %s', (code, waits) => {
  expect(transformed(code).includes('lazySchema(() =>')).toBe(waits);
});

test('a schema is built once, at its first use, and then acts as itself inside others', () => {
  let built = 0;
  const Pass = lazySchema(
    () => (built++, z.object({ kind: z.literal('pass'), cost: z.number().default(2) })),
  );
  const Run = z.object({ attempts: z.array(Pass) });
  expect(built).toBe(0);
  expect(Run.parse({ attempts: [{ kind: 'pass' }] })).toEqual({ attempts: [{ kind: 'pass', cost: 2 }] });
  const Either = z.discriminatedUnion('kind', [Pass, Pass.extend({ kind: z.literal('fail') })]);
  expect(Either.safeParse({ kind: 'fail', cost: 'x' }).error.issues[0].path).toEqual(['cost']);
  // `verify` tells a schema of wording by its identity.
  expect(Pass.nullable().unwrap()).toBe(Pass);
  expect([Pass instanceof z.ZodObject, Object.keys(Pass.shape), built]).toEqual([true, ['kind', 'cost'], 1]);
});

// Building every Zod schema as its module loads took a tenth of a short command, and most are never used by it.
// `const Row = z.object(...)` at the top of a module therefore waits for its first use.

const HELPER = '\0lazy-schema';

/** Until something is read from it, it is an empty object. From then on it inherits all from the real schema. */
export function lazySchema(build) {
  const onFirstUse = (act) => (_target, key) => act(Object.setPrototypeOf(schema, build()), key);
  const schema = Object.create(new Proxy({}, { get: onFirstUse(Reflect.get), has: onFirstUse(Reflect.has) }));
  return schema;
}

/** The names along a chain of calls: `z`, `string` and `min` for `z.string().min(1)`. */
function namesAlong(node) {
  if (node.type === 'CallExpression') return namesAlong(node.callee);
  if (node.type === 'MemberExpression') return [...namesAlong(node.object), node.property.name];
  return [node.name];
}

function makesSchema(node) {
  if (node?.type !== 'CallExpression') return false;
  const [first, ...methods] = namesAlong(node);
  const derives = /^[A-Z][a-z]/.test(first ?? '') && ['extend', 'pick', 'omit'].includes(methods[0]);
  return (first === 'z' || derives) && !methods.some((name) => /parse|^options$|^shape$/i.test(name));
}

export const lazySchemas = {
  name: 'lazy-schemas',
  enforce: 'post',
  resolveId: (id) => (id === HELPER ? id : null),
  load: (id) => (id === HELPER ? `export ${lazySchema}` : null),
  transform(code, id) {
    if (!/(?<!\.test)\.ts$/.test(id) || !/from ["']zod["']/.test(code)) return null;
    const schemas = this.parse(code)
      .body.flatMap((statement) => (statement.declaration ?? statement).declarations ?? [])
      .flatMap(({ id: name, init }) => (name.type === 'Identifier' && makesSchema(init) ? init : []));
    const wrapped = schemas.reduceRight(
      (text, { start, end }) =>
        `${text.slice(0, start)}/* @__PURE__ */ lazySchema(() => ${text.slice(start, end)})${text.slice(end)}`,
      code,
    );
    return { code: `import { lazySchema } from ${JSON.stringify(HELPER)};${wrapped}`, map: null };
  },
};

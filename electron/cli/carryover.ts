// Starts the command line from the bytecode that the build left beside each chunk, which saves compiling it at
// every run. Bytecode suits one Node on one kind of machine, so any other compiles the source as usual.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Script } from 'node:vm';

/** The build makes each chunk one such function. */
type Chunk = (exports: object, require: (id: string) => unknown, module: object, filename: string) => void;

const folder = join(import.meta.dirname, 'chunks') + sep;
const files = new Set(readdirSync(folder));
const loaded = new Map<string, { exports: object }>();

function load(name: string): object {
  const known = loaded.get(name);
  if (known) return known.exports;
  const module = { exports: {} };
  loaded.set(name, module);
  const filename = folder + name;
  const bytecode = `${name}.${process.version}-${process.platform}-${process.arch}`;
  const cachedData = files.has(bytecode) ? readFileSync(folder + bytecode) : undefined;
  const chunk = new Script(readFileSync(filename, 'utf8'), {
    filename,
    cachedData,
  }).runInThisContext() as Chunk;
  const need = (id: string): unknown =>
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- what is not a chunk is part of Node.
    id.startsWith('./') ? load(id.slice(2)) : require(id);
  chunk(module.exports, need, module, filename);
  return module.exports;
}

load('program.js');

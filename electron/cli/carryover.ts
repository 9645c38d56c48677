// Starts the command line from the bytecode that the build left beside each chunk, which saves compiling it at
// every run. Bytecode suits one Node on one kind of machine, so any other compiles the source as usual.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

/** The build makes each chunk one such function. */
type Chunk = (exports: object, require: (id: string) => unknown, module: object, filename: string) => void;

const loaded = new Map<string, { exports: object }>();

function load(filename: string): object {
  const known = loaded.get(filename);
  if (known) return known.exports;
  const module = { exports: {} };
  loaded.set(filename, module);
  const bytecode = `${filename}.${process.version}-${process.platform}-${process.arch}`;
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const chunk = new Script(readFileSync(filename, 'utf8'), {
    filename,
    cachedData,
  }).runInThisContext() as Chunk;
  const need = (id: string): unknown =>
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- what is not a chunk is part of Node.
    id.startsWith('.') ? load(join(dirname(filename), id)) : require(id);
  chunk(module.exports, need, module, filename);
  return module.exports;
}

load(join(import.meta.dirname, 'chunks', 'program.js'));

// npm run library [-- FOLDER]: rebuilds assets/library from the publishers' files in FOLDER.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ensurePackages } from './lib/packages.mjs';
import { root } from './lib/paths.mjs';
import { main, SetupError } from './lib/run.mjs';

await main(async () => {
  const [given = process.env.CARRYOVER_DATA] = process.argv.slice(2);
  // npm runs scripts from the project's root, wherever it was called.
  const data = given ? resolve(process.env.INIT_CWD ?? '.', given) : join(root, '..', 'shared', 'data');

  ensurePackages();
  const { withTypeScript } = await import('./lib/typescript.mjs');
  const files = await withTypeScript(async (load) => {
    const { buildLibrary } = await load(join(root, 'scripts', 'library', 'build.ts'));
    return buildLibrary(data).catch((error) => {
      throw new SetupError(`The library is unchanged. ${error.message}`);
    });
  });

  const folder = join(root, 'assets', 'library');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, 'boards'), { recursive: true });
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
  console.log(`Wrote ${files.size - 2} boards and the list prices to assets/library.`);
  return 0;
});

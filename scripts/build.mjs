// npm run build [-- ui main preload cli]
import { chmodSync } from 'node:fs';
import { build } from 'vite';
import { writeBytecode } from './lib/bytecode.mjs';
import { writeManifest } from './lib/manifest.mjs';
import { cliPath, dist } from './lib/paths.mjs';
import { main, SetupError } from './lib/run.mjs';
import { TARGETS } from './lib/targets.mjs';

function finishCli() {
  writeBytecode();
  chmodSync(cliPath, 0o755);
}

async function buildTarget(name) {
  try {
    const target = TARGETS[name];
    await build({ ...target, build: { ...target.build, license: { fileName: 'THIRD-PARTY-NOTICES.md' } } });
    if (name === 'cli') finishCli();
    return true;
  } catch (error) {
    console.error(`Could not build ${name}: ${error.message}`);
    return false;
  }
}

await main(async () => {
  const known = Object.keys(TARGETS);
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) throw new SetupError(`There is no target "${unknown}". The targets are ${known.join(', ')}.`);

  // Vite would otherwise follow the caller's NODE_ENV and bundle React's development build.
  process.env.NODE_ENV = 'production';
  writeManifest(dist);
  const built = await Promise.all((asked.length > 0 ? asked : known).map(buildTarget));
  return built.every(Boolean) ? 0 : 1;
});

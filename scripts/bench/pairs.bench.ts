import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { type Figure, peakMemory, ratio } from './measure';
import { ROWS, TASKS } from './pairs-board';

/** Bundled as the app is, so that neither time nor memory includes a TypeScript loader. */
async function bundleInto(outDir: string): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: fileURLToPath(new URL('pairs-process.ts', import.meta.url)),
      outDir,
      emptyOutDir: false,
      target: 'node20',
      rollupOptions: { output: { entryFileNames: 'pairs.mjs' } },
    },
  });
  return join(outDir, 'pairs.mjs');
}

export default async function measure(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'carryover-pairs-'));
  try {
    const script = await bundleInto(folder);
    const raced = execFileSync(process.execPath, [script, 'race'], { encoding: 'utf8' });
    const { bits, bytes } = JSON.parse(raced) as { bits: number; bytes: number };
    const size = `${ROWS} rows, ${TASKS} tasks`;
    return [
      {
        name: 'Counting wins as bits against bytes',
        value: bytes / bits,
        limit: 5,
        unit: 'x',
        atLeast: true,
        detail: `${size}: ${bits.toFixed(0)} ms with packing, against ${bytes.toFixed(0)} ms`,
      },
      ratio(
        'Memory to test every pair, against an idle Node',
        [peakMemory([script]), peakMemory(['-e', ''])],
        4.5,
        'MB',
      ),
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

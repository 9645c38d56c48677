import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { findProgramsInProcess } from './find-programs.mjs';
import { methodFingerprint } from './fingerprint.mjs';
import { lazySchemas } from './lazy-schemas.mjs';
import { dist, root } from './paths.mjs';

const shared = {
  configFile: false,
  envDir: false,
  publicDir: false,
  logLevel: 'warn',
  mode: 'production',
  define: { METHOD_FINGERPRINT: String(methodFingerprint(root)) },
};

/** V8 then caches every function, where it would compile most of them again at each launch. */
const CACHE_HINT = '//# allFunctionsCalledOnLoad';

/** V8 ignores the hint, and says nothing, unless it comes first. */
const checkCacheHint = {
  name: 'check-cache-hint',
  writeBundle(_options, bundle) {
    for (const { type, code, fileName } of Object.values(bundle))
      if (type === 'chunk' && !code.startsWith(CACHE_HINT))
        this.error(`${fileName} must start with ${CACHE_HINT}`);
  },
};

const markAsCommonJs = {
  name: 'mark-as-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

/** A bundle for Node with every dependency inside, so that it runs without node_modules. */
function forNode(name, input, output) {
  return {
    ...shared,
    root,
    plugins: [markAsCommonJs, lazySchemas, findProgramsInProcess],
    // Only `npm run dev` names a server. With null, the code for hot reload is left out of the bundle.
    define: { ...shared.define, 'process.env.NODE_ENV': '"production"', DEV_SERVER: 'null' },
    ssr: { noExternal: true, external: ['electron'] },
    build: {
      ssr: true,
      target: 'node20',
      minify: true,
      outDir: join(dist, name),
      emptyOutDir: true,
      reportCompressedSize: false,
      rolldownOptions: {
        input,
        // Its formatter, which nothing here uses, fills a table of strings as it loads.
        treeshake: { moduleSideEffects: [{ test: /jsonc-parser/, sideEffects: false }] },
        checks: { pluginTimings: false },
        output: {
          // It loads sooner than modules do, and a sandboxed preload can be nothing else.
          format: 'cjs',
          dynamicImportInCjs: false,
          entryFileNames: '[name].js',
          chunkFileNames: 'chunks/[name]-[hash].js',
          // A stack in a bug report stays readable.
          minify: { compress: true, mangle: false },
          ...output,
        },
      },
    },
  };
}

const isLauncher = ({ name, isEntry }) => isEntry && name === 'carryover';

/** Vite's settings for each folder of the build. */
export const TARGETS = {
  ui: {
    ...shared,
    root: join(root, 'app/ui'),
    plugins: [react(), checkCacheHint, lazySchemas],
    build: {
      target: 'esnext',
      outDir: join(dist, 'ui'),
      emptyOutDir: true,
      reportCompressedSize: false,
      // The bundle is read from disk, so its size is no download.
      chunkSizeWarningLimit: 4000,
      modulePreload: false,
      // Vite would list a chunk's own style sheets above the hint.
      cssCodeSplit: false,
      rolldownOptions: {
        checks: { pluginTimings: false },
        output: { postBanner: CACHE_HINT },
      },
    },
  },
  // All in one folder, since any chunk may look for the worker or the page beside itself.
  main: forNode(
    'main',
    { main: 'electron/main/main.ts', worker: 'electron/main/worker.ts' },
    { chunkFileNames: '[name]-[hash].js' },
  ),
  preload: forNode('preload', 'electron/preload/preload.ts', { entryFileNames: '[name].cjs' }),
  // Each chunk is one function, which electron/cli/carryover.ts starts from its bytecode.
  cli: forNode(
    'cli',
    { carryover: 'electron/cli/carryover.ts', program: 'electron/cli/program.ts' },
    {
      entryFileNames: (chunk) => (isLauncher(chunk) ? '[name].js' : 'chunks/[name].js'),
      postBanner: (chunk) =>
        isLauncher(chunk)
          ? '#!/usr/bin/env node'
          : '(function(exports,require,module,__filename){"use strict";',
      postFooter: (chunk) => (isLauncher(chunk) ? '' : '})'),
    },
  ),
};

import { createServer, createServerModuleRunner } from 'vite';
import { findProgramsInProcess } from './find-programs.mjs';
import { root } from './paths.mjs';

/** Runs `body` with a function that imports TypeScript files, through Vite. */
export async function withTypeScript(body) {
  const server = await createServer({
    root,
    configFile: false,
    plugins: [findProgramsInProcess],
    logLevel: 'warn',
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  const runner = createServerModuleRunner(server.environments.ssr, { hmr: false });
  try {
    return await body((file) => runner.import(file));
  } finally {
    await runner.close();
    await server.close();
  }
}

// For every command, the sandbox's library starts `which` and gives it a second to find the shell. That fails on a
// busy machine and on one without `which`, and it is a quarter of the sandbox's time. Here the search is in process.
import { readFileSync } from 'node:fs';

const LIBRARY = '@anthropic-ai/sandbox-runtime';
const IN_PROCESS = `import which from 'which';
export const whichSync = (name) => which.sync(name, { nothrow: true });`;

export const findProgramsInProcess = {
  name: 'find-programs-in-process',
  enforce: 'pre',
  // Tests and benchmarks would otherwise leave the library for Node to load as it is.
  config: () => ({ ssr: { noExternal: [LIBRARY] } }),
  load(id) {
    if (!id.includes(`${LIBRARY}/dist/`)) return null;
    // Its other files are read here too, or Vite warns that their source maps name sources that are not shipped.
    return id.endsWith('/utils/which.js') ? IN_PROCESS : readFileSync(id, 'utf8');
  },
};

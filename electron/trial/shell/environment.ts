import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';

/** What tells of where and how Carryover was started, and so may lead to the user's repository. */
const NOT_INHERITED =
  /^(?:GIT_(?!SSH|SSL_|ASKPASS|PROXY_)|npm_(?:package_|lifecycle_|config_local_prefix$)|(?:ELECTRON_RUN_AS_NODE|OLDPWD|INIT_CWD|CLAUDECODE|_)$)/;

/** Where installers put agents and build tools. An app started from the desktop has none of them on its PATH. */
const IN_HOME = ['.local', '.opencode', '.bun', '.npm-global', '.volta', '.cargo'];

/** The user's environment, as a command that runs in `cwd` gets it. */
export function environmentIn(cwd: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name));
  // A relative folder would let a repository put its own program in an agent's place.
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  const usual = IN_HOME.map((folder) => join(homedir(), folder, 'bin'));
  const PATH = [...new Set([...folders, ...usual])].join(delimiter);
  return { ...Object.fromEntries(inherited), PATH, PWD: cwd };
}

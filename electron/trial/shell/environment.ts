import { delimiter, isAbsolute } from 'node:path';

/** These variables say where and how Carryover was started, and so could lead an agent to the user's repository. */
const NOT_INHERITED =
  /^(?:GIT_(?!SSH|SSL_|ASKPASS|PROXY_)|npm_(?:package_|lifecycle_|config_local_prefix$)|(?:ELECTRON_RUN_AS_NODE|OLDPWD|INIT_CWD|CLAUDECODE|_)$)/;

/** The user's environment, as a command that runs in `cwd` gets it. */
export function environmentIn(cwd: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name));
  // A relative folder would let a repository put its own program in an agent's place.
  const PATH = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute).join(delimiter);
  return { ...Object.fromEntries(inherited), PATH, PWD: cwd };
}

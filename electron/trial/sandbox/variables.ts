// Which of the user's variables a command gets.
import { delimiter, isAbsolute } from 'node:path';
import picomatch from 'picomatch';
import { holdsSecret } from '../shell/secrets';
import { isWithinAny, realPaths } from './paths';
import type { Role } from './sandbox';

/** Each names files that a toolchain reads, so the sandbox shows those. */
// prettier-ignore
export const TOOLCHAIN_VARIABLES = [
  'JAVA_HOME', 'GOROOT', 'GOMODCACHE', 'RUSTUP_HOME', 'PYENV_ROOT', 'RBENV_ROOT', 'NVM_DIR', 'VOLTA_HOME', 'ASDF_DIR',
  'ASDF_DATA_DIR', 'MISE_DATA_DIR', 'VIRTUAL_ENV', 'CONDA_PREFIX', 'GEM_HOME', 'GEM_PATH', 'DOTNET_ROOT', 'ANDROID_HOME',
  'DEVELOPER_DIR', 'SDKROOT', 'COREPACK_HOME', 'PLAYWRIGHT_BROWSERS_PATH', 'LD_LIBRARY_PATH', 'SSL_CERT_FILE',
  'SSL_CERT_DIR', 'NODE_EXTRA_CA_CERTS', 'REQUESTS_CA_BUNDLE',
];

// prettier-ignore
const SHORT_LIST = [
  'PATH', 'HOME', 'USER', 'LOGNAME', 'SHELL', 'TMPDIR', 'LANG', 'LANGUAGE', 'LC_*', 'TZ', 'TERM', 'CI', 'NO_COLOR',
  'XDG_*_HOME', 'GOPATH', 'GOFLAGS', 'GOTOOLCHAIN', 'CARGO_HOME', 'RUSTUP_TOOLCHAIN', 'PYENV_VERSION', 'RBENV_VERSION',
  ...TOOLCHAIN_VARIABLES,
];

/** Their addresses may hold a password, but nothing is reached without them. */
export const PROXY_VARIABLES = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'NO_PROXY'].flatMap((name) => [
  name,
  name.toLowerCase(),
]);

/** These say where and how Carryover was started, and so could lead a command to the user's repository. */
const NOT_INHERITED =
  /^(?:GIT_(?!SSH|SSL_|ASKPASS|PROXY_)|npm_(?:package_|lifecycle_|config_local_prefix$)|(?:ELECTRON_RUN_AS_NODE|OLDPWD|INIT_CWD|CLAUDECODE|_)$)/;

const variablesWhere = (test: (name: string, value: string) => boolean): Record<string, string> =>
  Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) =>
      value !== undefined && test(name, value) ? [[name, value]] : [],
    ),
  );

/** In a pattern, "*" stands for any characters. */
export function variablesLike(patterns: readonly string[]): Record<string, string> {
  const matches = picomatch(patterns.filter(Boolean));
  return variablesWhere((name) => matches(name) && (patterns.includes(name) || !NOT_INHERITED.test(name)));
}

/** `named` are the plan's and the agent's own. No path in a value leads into one of the `hidden` folders. */
export function variablesFor(
  role: Role,
  named: readonly string[],
  hidden: readonly string[],
): Record<string, string> {
  const given = {
    ...(role.endsWith('setup') &&
      variablesWhere((name, value) => !NOT_INHERITED.test(name) && !holdsSecret(name, value))),
    ...variablesLike([...SHORT_LIST, ...(role === 'grading' ? [] : PROXY_VARIABLES), ...named]),
  };
  const isKept = (name: string, part: string) =>
    isAbsolute(part)
      ? name === 'HOME' || ![part, ...realPaths([part])].some((path) => isWithinAny(path, hidden))
      : // A relative folder would let a repository put its own program in an agent's place.
        name !== 'PATH';
  return Object.fromEntries(
    Object.entries(given).flatMap(([name, value]) => {
      const parts = value.split(delimiter).filter((part) => isKept(name, part));
      return parts.length > 0 ? [[name, parts.join(delimiter)]] : [];
    }),
  );
}

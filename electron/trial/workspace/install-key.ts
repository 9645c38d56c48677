// When one task's install is right for another: the same command and tools, and the same in all that the setup read.
import { execFile } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { posix } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import { groupBy, isFields } from '../../../app/core/base';
import { sha256 } from '../../host/hash';
import { onDisk, rawOf, type RawPath } from '../disk/git';
import { realPaths } from '../sandbox/paths';
import { programsOf } from '../sandbox/toolchains';
import { variablesLike } from '../sandbox/variables';
import { isFolder, type Trace } from './setup-trace';

/** The setup command, and what else in the plan bears on its result. */
export interface Setup {
  command: string;
  wrapper: string;
  passEnv?: readonly string[];
}

/** Files that an installer looks for. One that is absent leaves no trace of that, so these always count. */
const MANIFEST =
  /(?:^|\/)(?:package\.json|npm-shrinkwrap\.json|[^/]*[-.]lock(?:b|\.json|\.ya?ml)?|pnpm-workspace\.yaml|\.pnpmfile\.cjs|\.(?:npm|yarn|nvm)rc(?:\.yml)?|bunfig\.toml|binding\.gyp|\.(?:node|python|ruby)-version|\.tool-versions|(?:pyproject|uv|poetry|mise|Cargo)\.toml|setup\.(?:py|cfg)|[^/]*requirements[^/]*\.txt|Pipfile|Gemfile|composer\.json|go\.(?:mod|sum|work)|patches\/[^/]+)$/;

const PROGRAMS = ['node', 'npm', 'pnpm', 'yarn', 'bun', 'python3', 'uv', 'ruby', 'php', 'go', 'cargo'];
// prettier-ignore
const VARIABLES = [
  'NODE_ENV', 'npm_config_{omit,include,production,ignore_scripts}', 'NPM_CONFIG_*', 'YARN_*', 'PIP_*', 'UV_*', 'POETRY_*',
  'BUNDLE_*', 'CC', 'CXX', 'CFLAGS', 'LDFLAGS',
];

const wordsIn = (command: string) => command.split(/[\s;&|()<>='"`]+/).filter(Boolean);

/** A version manager's shim stays the same when the version behind it changes, so these two are asked. */
const versionOf = (program: string) =>
  promisify(execFile)(program, ['--version'], { cwd: tmpdir(), timeout: 10_000 }).then(
    ({ stdout }) => stdout,
    () => '',
  );

async function toolsOf({ command, wrapper, passEnv = [] }: Setup) {
  const found = [...PROGRAMS, ...wordsIn(command).filter((word) => /^[\w/][\w./-]*$/.test(word))]
    .filter((word) => word.startsWith('/') || !word.includes('/'))
    .flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  const programs = realPaths([...found, ...programsOf(command)]).map((path) => {
    const { size, mtimeMs } = statSync(path);
    return [path, size, mtimeMs];
  });
  const versions = await Promise.all(['node', 'python3'].map(versionOf));
  const variables = Object.entries(variablesLike([...VARIABLES, ...passEnv])).sort();
  return [process.platform, process.arch, command, wrapper, programs, versions, variables];
}

const NOT_FOR_INSTALLING =
  /^(?:version|description|keywords|author|contributors|exports|typesVersions|files|main|module|types)$/;
const INSTALL_SCRIPT = /^(?:pre|post)?(?:install|prepare)$|^prepublish$/;

/** The top package's manifest or lock file, without what changes at each release and has no part in an install. */
function dependenciesIn(file: Buffer, words: string[]): string | null {
  try {
    const manifest: unknown = JSON.parse(readFileSync(file, 'utf8'));
    if (!isFields(manifest)) return null;
    const { scripts, packages } = manifest;
    const own = isFields(packages) ? packages[''] : null;
    if (isFields(own)) own.version = '';
    const mayRun = (name: string) => INSTALL_SCRIPT.test(name) || words.includes(name);
    if (isFields(scripts) && !Object.keys(scripts).some(mayRun)) manifest.scripts = {};
    return sha256(JSON.stringify(Object.entries(manifest).filter(([key]) => !NOT_FOR_INSTALLING.test(key))));
  } catch {
    return null;
  }
}

const parentOf = (path: RawPath) => path.replace(/[^/]+\/?$/, '');

export interface Source {
  /** The user's clone. No install is shared between two. */
  clone: string;
  dir: string;
  /** Everything in `dir` before the setup. */
  paths: RawPath[];
  /** The mode, type and id of each entry in git's tree. */
  ids: Map<RawPath, string>;
}

export interface InstallKey {
  /** All that is known before a setup runs. */
  family: string;
  /** This task's side of all that a traced setup depended on. */
  inputsOf: (trace: Trace) => string;
}

export async function installKey(setup: Setup, { clone, dir, paths, ids }: Source): Promise<InstallKey> {
  const words = wordsIn(setup.command);
  const own = paths.filter((path) => !path.startsWith('.git/')).sort();
  const present = new Set(paths);
  const listings = groupBy(own, parentOf);
  const manifests = own.filter((path) => MANIFEST.test(path));
  const loosely = new Map(
    ['package.json', 'package-lock.json'].map((path) => [path, dependenciesIn(onDisk(dir, path), words)]),
  );
  const exact = (path: RawPath) => ids.get(path) ?? present.has(path);
  const loose = (path: RawPath) => loosely.get(path) ?? exact(path);
  const named = words.map((word) => rawOf(posix.normalize(word)).replace(/\/$/, ''));
  const family = [
    clone,
    await toolsOf(setup),
    manifests.map((path) => [path, parentOf(path) === '' && loose(path)]),
    named.map((path) => [loose(path), present.has(`${path}/`)]),
    [...ids].filter(([, id]) => id.includes(' commit ')),
  ];

  function inputsOf({ read, copied, added, changed, gone }: Trace) {
    if (!read) return [...ids];
    const made = [...added, ...changed, ...gone].filter((path) => !path.startsWith('.git/'));
    const onlyInstalls =
      made.every((path) => /(?:^|\/)node_modules\/$/.test(path)) &&
      read.every((path) => isFolder(path) || MANIFEST.test(path) || /^(?:\.|tsconfig)[^/]*$/.test(path));
    const homes = new Set(added.map(parentOf));
    return [
      [...read, ...changed, ...gone, ...manifests.filter((path) => homes.has(parentOf(path)))].map((path) => {
        if (!isFolder(path)) return onlyInstalls ? loose(path) : exact(path);
        return onlyInstalls && path === '' ? null : (listings.get(path) ?? null);
      }),
      copied.map(exact),
      // What it made needs its folder, and must not take the place of this task's own files.
      added.map((path) => {
        const name = path.replace(/\/$/, '');
        return [parentOf(path), name, `${name}/`].map((each) => present.has(each));
      }),
    ];
  }
  return {
    family: sha256(JSON.stringify(family)).slice(0, 24),
    inputsOf: (trace) => sha256(JSON.stringify(inputsOf(trace))),
  };
}

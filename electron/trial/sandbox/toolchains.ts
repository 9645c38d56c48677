// A sealed command sees the system and the user's toolchains. Every other folder is hidden, whatever it holds.
import { existsSync, readdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { parse } from 'shell-quote';
import { fromHome, isWithin, isWithinAny, realPaths } from './paths';
import { TOOLCHAIN_VARIABLES } from './variables';

// prettier-ignore
export const SYSTEM = [
  '/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32', '/etc', '/opt', '/nix', '/gnu', '/snap',
];

/** Installed versions of languages and their tools. No build cache is here, since one may hold the compiled answer. */
// prettier-ignore
const IN_HOME = [
  '.nvm', '.volta', '.fnm', '.nodenv', '.asdf', '.tool-versions', '.pyenv', '.rbenv', '.rvm', '.gem/ruby', '.rustup',
  '.sdkman', '.jdks', '.dotnet', '.local/lib', '.local/share/fnm', '.local/share/mise', '.config/mise',
  '.local/share/uv/python', '.local/share/gem', '.local/share/virtualenvs', '.cache/pypoetry/virtualenvs',
  '.cache/node/corepack', '.cache/ms-playwright', '.cache/puppeteer', '.cache/Cypress', '.config/go/env',
  'Library/Python', 'Library/Java', 'Library/Caches/ms-playwright', 'Library/Caches/pypoetry/virtualenvs',
];

/** Where a setup puts the packages that it downloads, for languages that keep none in the copy. */
export function packageStores(): string[] {
  const { GOPATH = '~/go', GOMODCACHE, CARGO_HOME = '~/.cargo' } = process.env;
  const stores = [
    GOMODCACHE ?? `${GOPATH.split(delimiter)[0] ?? ''}/pkg/mod`,
    ...[
      `${CARGO_HOME}/registry`,
      `${CARGO_HOME}/git`,
      '~/.m2/repository',
      '~/.m2/wrapper',
      '~/.nuget/packages',
    ],
    ...['~/.gradle/caches/modules-2', '~/.gradle/wrapper', '~/.gradle/jdks'],
  ];
  return realPaths(stores.map(fromHome));
}

/** Where package managers look up their registries. */
// prettier-ignore
export const REGISTRY_SETTINGS = [
  '~/.npmrc', '~/.yarnrc', '~/.yarnrc.yml', '~/.bunfig.toml', '~/.config/pip', '~/.pip', '~/.config/uv',
  '~/.cargo/config.toml', '~/.m2/settings.xml',
];

/** A folder that holds much besides a toolchain. */
export const isTooWide = (folder: string): boolean =>
  realPaths([homedir(), tmpdir(), '/tmp', fromHome('~/.local'), fromHome('~/.config')]).some((wide) =>
    isWithin(wide, folder),
  );

/** What a program, or a folder of programs, needs around it. */
function installationOf(path: string): string {
  const packages = /^.*?\/node_modules(?=\/)/.exec(path)?.[0];
  if (packages) return packages;
  const programs = [path, dirname(path)].find((each) => ['bin', 'sbin', 'shims'].includes(basename(each)));
  const prefix = dirname(programs ?? '/');
  const isPrefix = !isTooWide(prefix) && ['lib', 'libexec'].some((name) => existsSync(join(prefix, name)));
  return isPrefix ? prefix : path;
}

function linksIn(folder: string): string[] {
  try {
    const links = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isSymbolicLink());
    return realPaths(links.map(({ name }) => join(folder, name)));
  } catch {
    return [];
  }
}

const pathsIn = (name: string) => (process.env[name] ?? '').split(delimiter).filter(isAbsolute);

/** Real paths, outside the system's folders. */
export function toolchains(): string[] {
  const onPath = realPaths(pathsIn('PATH'));
  const linked = onPath.filter((folder) => !isWithinAny(folder, ['/usr/bin', '/usr/sbin'])).flatMap(linksIn);
  return [
    ...[...onPath, ...linked].filter((path) => !isWithinAny(path, SYSTEM)).map(installationOf),
    ...realPaths([
      ...IN_HOME.map((name) => fromHome(`~/${name}`)),
      ...TOOLCHAIN_VARIABLES.flatMap(pathsIn),
      '/etc/resolv.conf',
    ]),
    ...packageStores(),
  ].filter((path) => !isWithinAny(path, SYSTEM) && !isTooWide(path));
}

const INTERPRETER = /(?:^|\/)(?:(?:ba|z|da)?sh|node|bun|python[\d.]*|ruby|perl)$/;

/** The program that a plan's command starts, and the script that it gives an interpreter, if it names them by path. */
export function programsOf(command: string): string[] {
  let words: string[];
  try {
    words = parse(command, { HOME: homedir() }).map((word) =>
      typeof word === 'string' ? fromHome(word) : '',
    );
  } catch {
    return [];
  }
  const [program = '', script = ''] = words.filter((word) => !/^(?:\w+=|exec$|env$)/.test(word));
  const named = [program, ...(INTERPRETER.test(program) ? [script] : [])].filter(isAbsolute);
  return [...named, ...realPaths(named)]
    .map(installationOf)
    .filter((path) => !isWithinAny(path, SYSTEM) && !isTooWide(path));
}

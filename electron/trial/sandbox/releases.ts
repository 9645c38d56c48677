// A release of the user's own project, installed among a toolchain's packages, may hold the tasks' fixes.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import picomatch from 'picomatch';
import { realPaths } from './paths';

function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

/** The paths that exist under a folder. In the pattern, "*" stands for any part of one name. */
const find = (folder: string, pattern: string): string[] =>
  realPaths(
    pattern.split('/').reduce(
      (folders, part) =>
        folders.flatMap((each) => {
          const names = part.includes('*')
            ? orNone(() => readdirSync(each)).filter((name) => picomatch.isMatch(name, part))
            : [part];
          return names.map((name) => join(each, name));
        }),
      [folder],
    ),
  );

/** Where each language's installer would put this project, as patterns under a toolchain's folder. */
function placesFor(project: string): string[] {
  const named = (file: string, pattern: RegExp) =>
    orNone(() => pattern.exec(readFileSync(join(project, file), 'utf8'))?.slice(1) ?? []).filter(
      (name) => !name.includes('..'),
    );
  const python = ['*/__init__.py', 'src/*/__init__.py'].flatMap((pattern) => find(project, pattern));
  return [
    ...named('go.mod', /^module\s+"?([\w./~-]+)/m)
      .map((name) => name.replace(/[A-Z]/g, (letter) => `!${letter.toLowerCase()}`))
      .flatMap((name) => [`${name}@*`, `cache/download/${name}/@v`]),
    ...named('Cargo.toml', /^\[package\][^[]*?^name\s*=\s*"([\w-]+)"/m).flatMap((name) => [
      `src/*/${name}-[0-9]*`,
      `cache/*/${name}-[0-9]*`,
    ]),
    ...named('package.json', /"name"\s*:\s*"([\w@./-]+)"/).flatMap((name) =>
      ['', 'versions/node/*/'].map((under) => `${under}lib/node_modules/${name}`),
    ),
    ...python.flatMap((file) =>
      ['', 'lib/', 'versions/*/lib/', 'envs/*/lib/'].map(
        (under) => `${under}python*/*-packages/${basename(dirname(file))}`,
      ),
    ),
  ];
}

export function releasesOf(projects: readonly string[], toolchains: readonly string[]): string[] {
  const patterns = [...new Set(projects.flatMap(placesFor))];
  return [...new Set(toolchains)].flatMap((folder) => patterns.flatMap((pattern) => find(folder, pattern)));
}

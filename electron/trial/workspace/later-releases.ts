// A tool that a project uses may depend on the project itself, so a setup can install a release with the task's fix in it.
import { lstatSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { z } from 'zod';
import { removeFolder } from '../disk/folders';
import { onDisk, type RawPath } from '../disk/git';
import type { CommandResult } from '../shell/launch';
import { filesIn } from './file-states';

interface Release {
  name: string;
  version: string;
}

/** A copy's files, and the text of any of them. */
interface Files {
  paths: RawPath[];
  read: (path: RawPath) => string;
}

interface Ecosystem {
  /** A manifest of one of the project's own packages. */
  manifest: RegExp;
  /** The name that it is released under. */
  own: (text: string) => string | undefined;
  lock: RegExp;
  /** The ways in which a lock file names a release that it installs. */
  pins: (release: Release) => string[];
  /** The release that a file shows to be installed, and the files and folders that hold it. */
  installed: (path: RawPath, files: Files) => (Release & { places: () => RawPath[] }) | undefined;
}

const field = (text: string, pattern: RegExp) => pattern.exec(text)?.[1] ?? '';
const folderOf = (path: RawPath) => () => [posix.dirname(path)];

const Package = z.object({ name: z.string(), version: z.string(), private: z.unknown().optional() });

function packageIn(text: string) {
  try {
    return Package.safeParse(JSON.parse(text.trim())).data;
  } catch {
    return undefined;
  }
}

const npm: Ecosystem = {
  manifest: /(?:^|\/)package\.json$/,
  // A private package has no releases, and may share its name with a stranger's.
  own: (text) => [packageIn(text)].find((found) => !found?.private)?.name,
  lock: /(?:^|\/)(?:bun\.lockb?|yarn\.lock|pnpm-lock\.yaml|package-lock\.json|npm-shrinkwrap\.json)$/,
  pins: ({ name, version }) => [
    ...['"', "'", ':', '('].map((end) => `${name}@${version}${end}`),
    `${name}@npm:${version}"`,
    `${name}/-/${posix.basename(name)}-${version}.tgz`,
    `node_modules/${name}":{"version":"${version}"`,
    `${name}@file:`,
  ],
  installed(path, { read }) {
    const [, archived, version] = /\.yarn\/cache\/(.+?)-npm-(\d[^/]*)-\w+-\w+\.zip$/.exec(path) ?? [];
    if (archived && version) return { name: archived, version, places: () => [path] };
    const found = /node_modules\/(?:@[^/]+\/)?[^/]+\/package\.json$/.test(path)
      ? packageIn(read(path))
      : undefined;
    return found && { ...found, places: folderOf(path) };
  },
};

/** The name and version in a section of a TOML or INI file. */
function releaseIn(text: string, sections: string): Release | undefined {
  const section = field(text, new RegExp(`^\\[(?:${sections})\\]([^]*?)(?:^\\[|(?![^]))`, 'm'));
  const name = field(section, /^name\s*=\s*["']?([\w.-]+)/m);
  return name ? { name, version: field(section, /^version\s*=\s*["']?(\d[\w.+-]*)/m) } : undefined;
}

const pinsInToml = ({ name, version }: Release) =>
  ['"registry+', '{registry'].map((source) => `name="${name}"version="${version}"source=${source}`);

const python: Ecosystem = {
  manifest: /(?:^|\/)(?:pyproject\.toml|setup\.cfg|setup\.py)$/,
  own(text) {
    const name = field(text, /\bsetup\([^]*?\bname\s*=\s*["']([\w.-]+)/);
    return name || releaseIn(text, 'project|tool\\.poetry|metadata')?.name;
  },
  lock: /(?:^|\/)uv\.lock$/,
  pins: pinsInToml,
  installed(path, { paths, read }) {
    const [, folder, name, version] = /^(.*\/)([^/-]+)-([^/-]+)\.dist-info\/RECORD$/.exec(path) ?? [];
    if (!folder || !name || !version) return undefined;
    // This marks a package that was installed from a folder, as the copy's own code is.
    const origin = path.replace(/RECORD$/, 'direct_url.json');
    const places = () => {
      if (paths.includes(origin) && read(origin).includes('"dir_info"')) return [];
      const listed = new Set(
        read(path)
          .split('\n')
          .map((line) => folder + line.replace(/,[^,]*,[^,]*$/, '')),
      );
      const sourceOf = (file: RawPath) => file.replace(/__pycache__\/([^/.]+)\.[^/]+$/, '$1.py');
      return [...paths.filter((file) => listed.has(sourceOf(file))), posix.dirname(path)];
    };
    return { name, version, places };
  },
};

const cargo: Ecosystem = {
  manifest: /(?:^|\/)Cargo\.toml$/,
  own: (text) => releaseIn(text, 'package')?.name,
  lock: /(?:^|\/)Cargo\.lock$/,
  pins: pinsInToml,
  installed(path, { read }) {
    const [, name, version] = /\/registry\/cache\/[^/]+\/([^/]+?)-(\d+\.[^/]+)\.crate$/.exec(path) ?? [];
    if (name && version) return { name, version, places: () => [path] };
    const isFetched = /(?:^|\/)(?:vendor|registry\/src\/[^/]+)\/[^/]+\/Cargo\.toml$/.test(path);
    const found = isFetched ? releaseIn(read(path), 'package') : undefined;
    return found && { ...found, places: folderOf(path) };
  },
};

const go: Ecosystem = {
  manifest: /(?:^|\/)go\.mod$/,
  own: (text) => field(text, /^module\s+"?([\w./~-]+)/m),
  lock: /(?:^|\/)go\.sum$/,
  pins: ({ name, version }) => [`${name}${version}h1:`],
  installed(path, { read }) {
    const [, archived, zipped] = /\/cache\/download\/(.+)\/@v\/([^/]+)\.zip$/.exec(path) ?? [];
    if (archived && zipped)
      return {
        name: archived.replace(/!(.)/g, (_, letter: string) => letter.toUpperCase()),
        version: zipped,
        places: () => [path],
      };
    const version = field(path, /@(v\d[^/]+)\/go\.mod$/);
    return version ? { name: go.own(read(path)) ?? '', version, places: folderOf(path) } : undefined;
  },
};

/** Folders whose manifests are not those of the project's own packages. */
const NOT_OWN =
  /(?:^|\/)(?:node_modules|\.?venv|\.yarn|[^/]+-packages|vendor|third_party|registry\/src|[^/]+@v\d[^/]*|examples?|(?:__)?(?:fixtures|tests?)(?:__)?|testdata|bench(?:marks?)?)\//;

/** Python and Yarn spell a name's punctuation in several ways. */
const keyOf = (name: string) => name.toLowerCase().replace(/[-_./]+/g, '-');

const ECOSYSTEMS = [npm, python, cargo, go];

/** The project's own packages and its lock files, in a copy that no setup has run in. */
function projectIn(dir: string) {
  // A link could lead out of the copy.
  const read = (path: RawPath) =>
    lstatSync(onDisk(dir, path)).isFile() ? readFileSync(onDisk(dir, path), 'utf8') : '';
  const committed = new Set(filesIn(dir, (path) => !/(?:^|\/)(?:node_modules|site-packages)\/$/.test(path)));
  const textsOf = (pattern: RegExp) =>
    [...committed].filter((path) => pattern.test(path) && !NOT_OWN.test(path)).map(read);
  const watched = ECOSYSTEMS.map((ecosystem) => ({
    ecosystem,
    names: textsOf(ecosystem.manifest)
      .flatMap((text) => ecosystem.own(text) ?? [])
      .filter(Boolean),
    locks: textsOf(ecosystem.lock).join('').replace(/\s+/g, ''),
  })).filter(({ names }) => names.length > 0);

  return { read, committed, watched };
}

export interface OwnPackage {
  name: string;
  /** Its releases that a lock file names. */
  pinned: string[];
}

/** For a setup that will run elsewhere. */
export const ownPackagesIn = (dir: string): OwnPackage[] =>
  projectIn(dir).watched.flatMap(({ ecosystem, names, locks }) =>
    names.map((name) => {
      const near = locks
        .split(name)
        .slice(1)
        .flatMap((rest) => rest.slice(0, 200).match(/\d[\w.+-]*/g) ?? []);
      const isPinned = (version: string) =>
        ecosystem.pins({ name, version }).some((pin) => locks.includes(pin));
      return { name, pinned: [...new Set(near)].filter(isPinned) };
    }),
  );

/**
 * Call it before a setup, since a lock file that the setup writes proves nothing. The function that it gives removes
 * each installed release of the project that the commit's lock file does not name, and returns a notice for the log.
 * Versions are not compared: an install also serves earlier commits with the same lock file.
 */
export function watchReleases(dir: string): () => Promise<string> {
  const { read, committed, watched } = projectIn(dir);
  return async () => {
    if (watched.length === 0) return '';
    const files = { paths: filesIn(dir, () => true), read };
    const later = watched.flatMap(({ ecosystem, names, locks }) =>
      files.paths.flatMap((path) => {
        const found = ecosystem.installed(path, files);
        const name = found && names.find((own) => keyOf(own) === keyOf(found.name));
        // A vendored release is no later than the commit that holds it.
        if (!name || committed.has(path)) return [];
        const { version, places } = found;
        if (ecosystem.pins({ name, version }).some((pin) => locks.includes(pin))) return [];
        return places().map((place) => ({ place, release: `${name} ${version}` }));
      }),
    );
    for (const { place } of later) await removeFolder(onDisk(dir, place).toString());
    return [...new Set(later.map(({ release }) => release))]
      .map(
        (release) =>
          `Carryover: removed ${release}, which no lock file names: a later release of the project may hold the answer.\n`,
      )
      .join('');
  };
}

/** Runs a setup, and then removes what may be later releases of the project. */
export async function withoutLaterReleases(
  dir: string,
  setUp: () => Promise<CommandResult>,
): Promise<CommandResult> {
  const remove = watchReleases(dir);
  const ended = await setUp();
  return { ...ended, log: ended.log + (await remove()) };
}

// A tool that a project uses may depend on the project itself, so a setup can install a release with the task's fix in it.
import { lstatSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { z } from 'zod';
import type { CommandResult } from '../shell/launch';
import { filesIn } from './file-states';
import { removeFolder } from './folders';
import { onDisk, type RawPath } from './git';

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
  own: (text: string) => Release | undefined;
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
  own: (text) => [packageIn(text)].find((found) => !found?.private),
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
    return name ? { name, version: '' } : releaseIn(text, 'project|tool\\.poetry|metadata');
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
  own: (text) => releaseIn(text, 'package'),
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
  own: (text) => ({ name: field(text, /^module\s+"?([\w./~-]+)/m), version: '' }),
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
    return version ? { name: go.own(read(path))?.name ?? '', version, places: folderOf(path) } : undefined;
  },
};

/** Folders whose manifests are not those of the project's own packages. */
const NOT_OWN =
  /(?:^|\/)(?:node_modules|\.?venv|\.yarn|[^/]+-packages|vendor|third_party|registry\/src|[^/]+@v\d[^/]*|examples?|(?:__)?(?:fixtures|tests?)(?:__)?|testdata|bench(?:marks?)?)\//;

/** Python and Yarn spell a name's punctuation in several ways. */
const keyOf = (name: string) => name.toLowerCase().replace(/[-_./]+/g, '-');

function isEarlier(version: string, than: string): boolean {
  const [a = '', b = ''] = [version, than].map((each) => field(each, /^(\d+(?:\.\d+)*)/));
  return a !== '' && b !== '' && a.localeCompare(b, 'en', { numeric: true }) < 0;
}

/** A release predates the commit only if its version is lower, or the commit's own lock file names it. */
function laterReleases(ecosystem: Ecosystem, files: Files, wasCommitted: (path: RawPath) => boolean) {
  const ownFiles = (pattern: RegExp) =>
    files.paths.filter((path) => pattern.test(path) && !NOT_OWN.test(path));
  const own = ownFiles(ecosystem.manifest).flatMap((path) => ecosystem.own(files.read(path)) ?? []);
  const byName = new Map(own.map((release) => [keyOf(release.name), release]));
  if (byName.size === 0) return [];
  const isPinned = (release: Release) =>
    ownFiles(ecosystem.lock)
      .filter(wasCommitted)
      .some((path) => {
        const text = files.read(path).replace(/\s+/g, '');
        return ecosystem.pins(release).some((pin) => text.includes(pin));
      });
  return files.paths.flatMap((path) => {
    const found = ecosystem.installed(path, files);
    const project = found && byName.get(keyOf(found.name));
    if (!project || isEarlier(found.version, project.version)) return [];
    const release = { name: project.name, version: found.version };
    const places = isPinned(release) ? [] : found.places();
    return places.length > 0 ? { ...release, places } : [];
  });
}

/** Runs a setup, and then removes from the copy each release of the project that may be later than its commit. */
export async function withoutLaterReleases(
  dir: string,
  setUp: () => Promise<CommandResult>,
): Promise<CommandResult> {
  // A lock file that the setup writes or updates proves nothing.
  const ecosystems = [npm, python, cargo, go];
  const locks = filesIn(dir, (path) => !NOT_OWN.test(path)).filter((path) =>
    ecosystems.some(({ lock }) => lock.test(path)),
  );
  // A link could lead out of the copy.
  const read = (path: RawPath) =>
    lstatSync(onDisk(dir, path)).isFile() ? readFileSync(onDisk(dir, path), 'utf8') : '';
  const before = new Map(locks.map((path) => [path, read(path)]));
  const ended = await setUp();

  const files = { paths: filesIn(dir, () => true), read: (path: RawPath) => before.get(path) ?? read(path) };
  const later = ecosystems.flatMap((each) => laterReleases(each, files, (path) => before.has(path)));
  for (const place of later.flatMap(({ places }) => places)) {
    // Go makes its modules' folders read-only.
    await removeFolder(onDisk(dir, place).toString());
  }
  const notices = later.map(
    ({ name, version }) =>
      `Carryover: removed ${name} ${version}, which the setup installed: a later release of the project may hold the answer.\n`,
  );
  return { ...ended, log: [ended.log, ...new Set(notices)].join('') };
}

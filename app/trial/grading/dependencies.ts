import { parse as parseToml } from 'smol-toml';
import { isFields, isList } from '../../core/base';

/** The values at a dotted path, where `*` is any key. */
const at = (value: unknown, path: string): unknown[] =>
  path
    .split('.')
    .reduce<unknown[]>(
      (found, key) =>
        found.filter(isFields).flatMap((each) => (key === '*' ? Object.values(each) : [each[key]])),
      [value],
    );
const keysAt = (value: unknown, paths: string[]): string[] =>
  paths.flatMap((path) => at(value, path).filter(isFields)).flatMap((table) => Object.keys(table));
const captured = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, ...parts]) => parts.filter(Boolean).join(':'));

/** "Flask_Login[extra]>=1" is flask-login. */
const pythonNames = (requirements: unknown[]): string[] =>
  requirements
    .flatMap((line) =>
      typeof line === 'string' ? captured(line, /^\s*([a-z\d][\w.-]*)\s*(?:$|[[<>=!~;@(#\\])/gi) : [],
    )
    .map((name) => name.toLowerCase().replace(/[-_.]+/g, '-'));

const npm = (text: string) =>
  keysAt(JSON.parse(text), ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies']);

function pythonProject(text: string): string[] {
  const project = parseToml(text);
  const lists = [
    'project.dependencies',
    'project.optional-dependencies.*',
    'dependency-groups.*',
    'tool.uv.dev-dependencies',
  ];
  const poetry = ['dependencies', 'dev-dependencies', 'group.*.dependencies'].map(
    (path) => `tool.poetry.${path}`,
  );
  return pythonNames([
    ...lists.flatMap((path) => at(project, path).filter(isList).flat()),
    ...keysAt(project, [...poetry, 'packages', 'dev-packages']).filter((name) => name !== 'python'),
  ]);
}

/** pip-compile writes "# via" and the packages that need it under each indirect one. */
const requirements = (text: string) =>
  pythonNames(
    text
      .split(/\n(?!\s)/)
      .filter((entry) => !/#\s+via\b/.test(entry) || /#.*\s-r\s|\(pyproject\.toml\)/.test(entry))
      .map((entry) => entry.split('\n')[0]),
  );

const setupScript = (text: string) =>
  pythonNames(
    captured(text, /(?:install_requires|tests_require)\s*=\s*\[((?:"[^"]*"|'[^']*'|[^\]"'])*)\]/g).flatMap(
      (list) => captured(list, /"([^"]*)"|'([^']*)'/g),
    ),
  );

const setupConfig = (text: string) =>
  pythonNames(
    captured(text, /^install_requires\s*=(.*(?:\r?\n[ \t]+.*)*)/gm).flatMap((list) => list.split('\n')),
  );

const goModule = (text: string) =>
  captured(text, /^require\s*\(([^)]*)\)|^require\s+(.+)/gm)
    .flatMap((block) => block.split('\n'))
    .filter((line) => !/\/\/\s*indirect/.test(line))
    .flatMap((line) => captured(line, /^\s*(\w\S*)\s+v\d/g));

const cargo = (text: string) =>
  keysAt(
    parseToml(text),
    ['', 'workspace.', 'target.*.'].flatMap((place) =>
      ['', 'dev-', 'build-'].map((kind) => `${place}${kind}dependencies`),
    ),
  );

const maven = (text: string) =>
  captured(
    text.replace(/<!--[^]*?-->|<(exclusions|dependencyManagement)>[^]*?<\/\1>/g, ''),
    /<dependency>([^]*?)<\/dependency>/g,
  ).map((entry) =>
    [/<groupId>\s*([^<\s]+)/g, /<artifactId>\s*([^<\s]+)/g].flatMap((tag) => captured(entry, tag)).join(':'),
  );

const gradle = (text: string) =>
  captured(
    text,
    /^\s*(?:\w*(?:[iI]mplementation|[aA]pi|[cC]ompile|Only|[aA]nnotationProcessor)|kapt|ksp)\b[\s(]*(?:platform\()?(?:['"]([\w.-]+:[\w.-]+)|group\s*[:=]\s*['"]([\w.-]+)['"],\s*name\s*[:=]\s*['"]([\w.-]+)|(libs\.[\w.]+))/gm,
  );

const MANIFESTS: [path: RegExp, ecosystem: string, read: (text: string) => string[]][] = [
  [/(?:^|\/)package\.json$/, 'npm', npm],
  [/(?:^|\/)(?:pyproject\.toml|Pipfile)$/, 'python', pythonProject],
  [/requirements[^/]*(?:\/[^/]+)?\.(?:txt|in)$/, 'python', requirements],
  [/(?:^|\/)setup\.py$/, 'python', setupScript],
  [/(?:^|\/)setup\.cfg$/, 'python', setupConfig],
  [/(?:^|\/)go\.mod$/, 'go', goModule],
  [/(?:^|\/)Cargo\.toml$/, 'cargo', cargo],
  [/(?:^|\/)pom\.xml$/, 'jvm', maven],
  [/\.gradle(?:\.kts)?$/, 'jvm', gradle],
];

/** The direct dependencies that a file declares: none unless it is a manifest, and null if it is a broken one. */
export function dependenciesIn(path: string, text: string | null): string[] | null {
  const manifest = MANIFESTS.find(([pattern]) => pattern.test(path));
  if (!manifest || text === null) return [];
  const [, ecosystem, read] = manifest;
  try {
    return read(text.replace(/^\uFEFF/, '')).map((name) => `${ecosystem} ${name}`);
  } catch {
    return null;
  }
}

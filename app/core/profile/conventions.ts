import type { Convention } from './model';
import { folderOf } from './paths';

interface Sign extends Convention {
  /** Found by a path, as seen from the project's top or any folder in it. */
  path?: RegExp;
  /** Found by what a settings file says. The same words in another tool's file mean nothing. */
  text?: { files: RegExp; says: RegExp };
}

const PYTHON = 'pyproject\\.toml|setup\\.cfg|tox\\.ini|\\.pre-commit-config\\.ya?ml';
const [CARGO, MAVEN, GRADLE] = ['Cargo\\.toml', 'pom\\.xml', '(?:settings|build)\\.gradle(?:\\.kts)?'];

const file = (pattern: string): RegExp => new RegExp(`(?:^|/)(?:${pattern})$`);
const hook = (name: string): string => `id: ${name}\\b`;
const within = (files: string, says: RegExp) => ({ files: file(files), says });
const pythonTool = (name: string) =>
  within(PYTHON, new RegExp(`^\\[(?:tool[.:])?${name}[\\].]|${hook(name)}`, 'm'));
const packageNamed = (name: string) => within('package\\.json', new RegExp(`"${name}"\\s*:`));

// prettier-ignore
const SIGNS: Sign[] = [
  { kind: 'linter', name: 'ESLint', path: file('\\.eslintrc(?:\\.\\w+)?|eslint\\.config\\.\\w+'), text: packageNamed('eslint(?:Config)?') },
  { kind: 'linter', name: 'Biome', path: file('biome\\.jsonc?') },
  { kind: 'linter', name: 'Oxlint', path: file('\\.oxlintrc\\.json'), text: packageNamed('oxlint') },
  { kind: 'linter', name: 'Prettier', path: file('\\.prettierrc(?:\\.\\w+)?|prettier\\.config\\.\\w+'), text: packageNamed('prettier') },
  { kind: 'linter', name: 'Stylelint', path: file('\\.stylelintrc(?:\\.\\w+)?|stylelint\\.config\\.\\w+') },
  { kind: 'linter', name: 'Ruff', path: file('\\.?ruff\\.toml'), text: pythonTool('ruff') },
  { kind: 'linter', name: 'Flake8', path: file('\\.flake8'), text: pythonTool('flake8') },
  { kind: 'linter', name: 'Pylint', path: file('\\.?pylintrc'), text: pythonTool('pylint') },
  { kind: 'linter', name: 'Black', text: pythonTool('black') },
  { kind: 'linter', name: 'golangci-lint', path: file('\\.golangci\\.\\w+') },
  { kind: 'linter', name: 'Staticcheck', path: file('staticcheck\\.conf') },
  { kind: 'linter', name: 'Clippy', path: file('\\.?clippy\\.toml'), text: within(CARGO, /^\[(?:workspace\.)?lints\.clippy\]/m) },
  { kind: 'linter', name: 'rustfmt', path: file('\\.?rustfmt\\.toml') },
  { kind: 'linter', name: 'RuboCop', path: file('\\.rubocop\\.yml') },
  { kind: 'linter', name: 'Checkstyle', path: file('checkstyle\\.xml'), text: within(MAVEN, /maven-checkstyle-plugin/) },
  { kind: 'linter', name: 'Spotless', text: within(`${MAVEN}|${GRADLE}`, /com\.diffplug\.spotless/) },
  { kind: 'linter', name: 'detekt', path: file('detekt\\.ya?ml') },
  { kind: 'linter', name: 'clang-tidy', path: file('\\.clang-tidy') },
  { kind: 'linter', name: 'clang-format', path: file('\\.clang-format') },
  { kind: 'linter', name: 'SwiftLint', path: file('\\.swiftlint\\.yml') },
  { kind: 'linter', name: 'StyleCop', path: file('stylecop\\.json') },
  { kind: 'linter', name: 'PHP_CodeSniffer', path: file('\\.?phpcs\\.xml(?:\\.dist)?') },
  { kind: 'linter', name: 'PHP CS Fixer', path: file('\\.php-cs-fixer(?:\\.dist)?\\.php') },
  { kind: 'linter', name: 'Credo', path: file('\\.credo\\.exs') },
  { kind: 'linter', name: 'Scalafmt', path: file('\\.scalafmt\\.conf') },
  { kind: 'linter', name: 'Dart analyzer', path: file('analysis_options\\.yaml') },
  { kind: 'linter', name: 'pre-commit', path: file('\\.pre-commit-config\\.ya?ml') },
  { kind: 'types', name: 'TypeScript', path: file('tsconfig(?:\\.[\\w.-]+)?\\.json') },
  { kind: 'types', name: 'Flow', path: file('\\.flowconfig') },
  { kind: 'types', name: 'mypy', path: file('\\.?mypy\\.ini'), text: pythonTool('mypy') },
  { kind: 'types', name: 'Pyright', path: file('pyrightconfig\\.json'), text: pythonTool('(?:based)?pyright') },
  { kind: 'types', name: 'ty', path: file('ty\\.toml'), text: pythonTool('ty') },
  { kind: 'types', name: 'Sorbet', path: file('sorbet/config') },
  { kind: 'types', name: 'PHPStan', path: file('phpstan(?:\\.dist)?\\.neon(?:\\.dist)?') },
  { kind: 'types', name: 'Psalm', path: file('psalm\\.xml(?:\\.dist)?') },
  { kind: 'ci', name: 'GitHub Actions', path: file('\\.github/workflows/[^/]+\\.ya?ml') },
  { kind: 'ci', name: 'GitLab CI', path: file('\\.gitlab-ci\\.ya?ml') },
  { kind: 'ci', name: 'CircleCI', path: file('\\.circleci/config\\.ya?ml') },
  { kind: 'ci', name: 'Jenkins', path: file('Jenkinsfile') },
  { kind: 'ci', name: 'Azure Pipelines', path: file('\\.?azure-pipelines\\.ya?ml') },
  { kind: 'ci', name: 'Buildkite', path: file('\\.buildkite/[^/]+') },
  { kind: 'ci', name: 'Travis CI', path: file('\\.travis\\.yml') },
  { kind: 'ci', name: 'Bitbucket Pipelines', path: file('bitbucket-pipelines\\.yml') },
  { kind: 'ci', name: 'Drone', path: file('\\.drone\\.yml') },
  { kind: 'ci', name: 'Forgejo or Gitea Actions', path: file('\\.(?:forgejo|gitea)/workflows/[^/]+') },
  { kind: 'monorepo', name: 'pnpm workspaces', text: within('pnpm-workspace\\.yaml', /^packages:/m) },
  { kind: 'monorepo', name: 'npm or Yarn workspaces', text: packageNamed('workspaces') },
  { kind: 'monorepo', name: 'Lerna', path: file('lerna\\.json') },
  { kind: 'monorepo', name: 'Nx', path: file('nx\\.json') },
  { kind: 'monorepo', name: 'Turborepo', path: file('turbo\\.jsonc?') },
  { kind: 'monorepo', name: 'Rush', path: file('rush\\.json') },
  { kind: 'monorepo', name: 'Cargo workspace', text: within(CARGO, /^\[workspace\]/m) },
  { kind: 'monorepo', name: 'Go workspace', path: file('go\\.work') },
  { kind: 'monorepo', name: 'uv workspace', text: within(PYTHON, /^\[tool\.uv\.workspace\]/m) },
  { kind: 'monorepo', name: 'Maven modules', text: within(MAVEN, /<modules>/) },
  { kind: 'monorepo', name: 'Gradle projects', text: within(GRADLE, /^include[ (].*(?:,|\r?\ninclude)/m) },
  { kind: 'monorepo', name: 'Bazel', path: file('(?:MODULE|WORKSPACE)\\.bazel|WORKSPACE') },
  { kind: 'monorepo', name: 'Pants', path: file('pants\\.toml') },
];

const SETTINGS_FILE = new RegExp(
  [...new Set(SIGNS.flatMap((sign) => sign.text?.files.source ?? []))].join('|'),
);
const ANY_PATH_SIGN = new RegExp(SIGNS.flatMap((sign) => sign.path?.source ?? []).join('|'));

/** Whether a file's contents can show a convention. */
export const isSettingsFile = (path: string): boolean => SETTINGS_FILE.test(path);

/** Whether a file outside the subfolder still governs it: it lies in a folder above, or in a tool's folder there. */
export function governs(path: string, prefix: string): boolean {
  return prefix.startsWith(folderOf(path).replace(/(?<=^|\/)(?:\.[^/]+|sorbet|config)\/.*$/, ''));
}

export function conventionsIn(paths: readonly string[], settings: ReadonlyMap<string, string>): Convention[] {
  const telling = paths.filter((path) => ANY_PATH_SIGN.test(path));
  return SIGNS.filter(
    ({ path: named, text }) =>
      telling.some((path) => named?.test(path)) ||
      [...settings].some(([path, words]) => text?.files.test(path) && text.says.test(words)),
  ).map(({ kind, name }) => ({ kind, name }));
}

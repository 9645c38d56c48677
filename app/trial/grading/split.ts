// A change has three parts: its source, its tests, and what the tests need in order to run.
import { baseName, fileRole, folderOf, folderRules } from '../../core/profile';
import type { FileChange } from './file-change';
import { newDependenciesIn } from './measures';
import { holdsTests, isCode, isInProduct, isNamedAsTest } from './test-files';
import { changesTestPackages } from './test-settings';

export const RUNNER_FILE =
  /^(?:conftest\.py|\.?pytest\.(?:ini|toml)|(?:site|user)customize\.py|(?:vitest|jest|playwright|karma|ava)\.(?:conf|config|workspace|setup)\..+|\.?vitest\.config|\.mocharc\..+|\.rspec|phpunit\.xml.*|gradlew|mvnw)$/;
export const RUNNER_PATH =
  /(?:^|\/)(?:\.cargo\/config(?:\.toml)?|\.config\/nextest\.toml)$|^(?:py|unit)test\.py$/;
const PACKAGE_LIST = /(?:^|\/)go\.mod$|requirements[^/]*(?:\/[^/]+)?\.(?:txt|in)$/;

const configuresRunner = (path: string) => RUNNER_FILE.test(baseName(path)) || RUNNER_PATH.test(path);

/** A file that lists packages and does nothing else. */
export const listsPackages = (path: string): boolean =>
  PACKAGE_LIST.test(path) || fileRole(baseName(path), isCode(path)) === 'lock';

export const isNamedIn = (command: string, path: string): boolean =>
  command.split(/[\s;&|()<>'"=]+/).some((word) => word.replace(/^\.\//, '') === path);

/**
 * Whether a file in a folder named for tests is part of the product, as numpy/testing and django/test are.
 * `paths` are all of the repository's.
 */
export function ships(path: string, paths: readonly string[]): boolean {
  const [rule, ...inner] = folderRules(folderOf(path));
  if (rule?.role !== 'test' || inner.some(({ role }) => role === 'test')) return false;
  if (!isCode(path) || fileRole(baseName(path), true) === 'test') return false;
  const [name = ''] = path.slice(rule.parent.length).split('/');
  const folder = `${rule.parent}${name}/`;
  if (!isInProduct(folder) && !paths.includes(`${rule.parent}__init__.py`)) return false;
  if (name === 'testing') return true;
  return name === 'test' && !paths.some((other) => other.startsWith(folder) && isNamedAsTest(other));
}

/** The real change's files that its tests need whole: the runner's settings, and lists of packages with new ones. */
export function supportIn<Change extends FileChange>(reference: readonly Change[]): Change[] {
  const needsPackages = reference.some((change) =>
    PACKAGE_LIST.test(change.path) ? newDependenciesIn([change]) : changesTestPackages(change),
  );
  return reference.filter(({ path }) => configuresRunner(path) || (needsPackages && listsPackages(path)));
}

/** Whether a patch's change is graded. Its edits to the tests and to what runs them are not; new data and helpers are. */
export function isGraded(
  change: FileChange,
  task: { source: readonly FileChange[]; isTest: (path: string) => boolean; grading: string },
): boolean {
  const { path } = change;
  if (task.source.some((theirs) => theirs.path === path)) return true;
  if (configuresRunner(path) || isNamedIn(task.grading, path)) return false;
  return !task.isTest(path) || (change.before === null && !holdsTests(change));
}

import { baseName } from '../../core/profile';
import { addedLines, type FileChange } from './file-change';
import { newDependenciesIn } from './measures';
import { holdsTests, isInProduct } from './test-files';

const RUNNER_FILE =
  /^(?:conftest\.py|\.?pytest\.(?:ini|toml)|(?:site|user)customize\.py|(?:vitest|jest|playwright|karma|ava)\.(?:conf|config|workspace|setup)\..+|\.mocharc\..+|\.rspec|phpunit\.xml.*|gradlew|mvnw|(?:py|unit)test\.py)$/;

const RUNNER_PATH = /(?:^|\/)(?:\.cargo\/config(?:\.toml)?|\.config\/nextest\.toml)$/;

const PYTEST_SECTION = /^\[(?:tool[.:])?pytest.*(?:\n(?!\[).*)*/gm;
/** In files that also serve the product, the part that configures the tests. */
const SECTIONS: Record<string, RegExp> = {
  'package.json': /"(?:pre|post)?test"\s*:\s*"(?:[^"\\]|\\.)*"/g,
  'pyproject.toml': PYTEST_SECTION,
  'setup.cfg': PYTEST_SECTION,
  'tox.ini': PYTEST_SECTION,
};
const JVM_BUILD = /^pom\.xml$|\.gradle(?:\.kts)?$|^maven\.config$/;
const JVM_SWITCH =
  /skipTests|maven\.test\.(?:skip|failure)|testFailureIgnore|ignoreFailures|\btest\.enabled\b/;

function steersTests(change: FileChange): boolean {
  const name = baseName(change.path);
  if (JVM_BUILD.test(name)) return addedLines(change).some((line) => JVM_SWITCH.test(line));
  const section = Object.hasOwn(SECTIONS, name) ? SECTIONS[name] : undefined;
  if (!section || change.before === null) return false;
  const partOfFile = (text: string | null) => (text?.match(section) ?? []).join().trim();
  return partOfFile(change.before) !== partOfFile(change.after) && !newDependenciesIn([change]);
}

const isNamedIn = (command: string, path: string): boolean =>
  command.split(/[\s;&|()<>'"=]+/).some((word) => word.replace(/^\.\//, '') === path);

/**
 * What a patch's change is part of: the `work`; the `tests`, which are graded as the reference has them; or the
 * `grader`, which a pass must not depend on.
 */
export function partOf(
  change: FileChange,
  task: { reference: readonly FileChange[]; isTest: (path: string) => boolean; grading: string },
): 'work' | 'tests' | 'grader' {
  const { path } = change;
  const isTest = task.isTest(path);
  if (task.reference.some((theirs) => theirs.path === path)) return isTest ? 'tests' : 'work';
  if (RUNNER_FILE.test(baseName(path)) && !(isInProduct(path) && /test\.py$/.test(path) && !isTest))
    return 'grader';
  if (RUNNER_PATH.test(path) || isNamedIn(task.grading, path) || steersTests(change)) return 'grader';
  if (!isTest) return 'work';
  if (holdsTests(change)) return 'tests';
  // A new module of the product may only happen to be named like a test's helper.
  return change.before === null && isInProduct(path) ? 'work' : 'grader';
}

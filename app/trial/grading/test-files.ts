import { baseName, fileRole, folderOf, folderRules } from '../../core/profile';
import type { TaskDetails } from '../plan/plan';
import { declaredTests } from './declared-tests';
import type { FileChange } from './file-change';

const CODE =
  /\.(?:[cm]?[jt]sx?|py|go|rs|java|kts?|scala|groovy|rb|php|cs|fs|swift|c|cc|cpp|exs?|erl|hs|lua|dart|sh|bash|bats|t|feature)$/;
const DATA_FOLDER =
  /(?:^|\/)(?:_*(?:fixtures?|snapshots?|mocks)_*|test[-_]?data|example_scripts|resources|node_modules)\//i;
const PRODUCT_FOLDER = /(?:^|\/)(?:src|lib|app|pkg|internal)\/(?!test\/)/;
export const NAMED_AS_TEST =
  /^test_.+\.(?:py|rb|sh)$|^tests?\.\w+$|[._](?:test|spec|test-d|cy)\.\w+$|(?:Tests?|Spec|IT)\.\w+$|\.(?:bats|t|feature)$/;
const NAMED_AS_SUPPORT =
  /^(?:conftest|__init__|mod)\.|helper|util|setup|fixture|common|support|mock|\.d\.ts$/i;

export const isNamedAsTest = (path: string): boolean => NAMED_AS_TEST.test(baseName(path));

export const isInProduct = (path: string): boolean => PRODUCT_FOLDER.test(path);

/** Whether a path is of a test, or of what serves only tests: fixtures, snapshots, helpers. */
export function testFileRule({ repository, testFiles }: TaskDetails): (path: string) => boolean {
  // As in a profile, a chosen subfolder is the product whatever it is called.
  const prefix = `${repository}/`.replace(/^[^/]*\//, '');
  const listed = new Set(testFiles);
  return (path) => {
    if (listed.has(path)) return true;
    const within = path.startsWith(prefix) ? path.slice(prefix.length) : path;
    const [outermost] = folderRules(folderOf(within));
    if (outermost?.role === 'test') return true;
    if (outermost && outermost.role !== 'spec') return false;
    const isFixture = /(?:^|\/)fixtures\//.test(within) && !isInProduct(within);
    return isFixture || fileRole(baseName(path), CODE.test(path)) === 'test';
  };
}

export const isCode = (path: string): boolean => CODE.test(path) && !DATA_FOLDER.test(path);

/** Of test files: those that hold tests, and do not merely serve them. */
export const holdsTests = ({ path, before, after }: FileChange): boolean =>
  isCode(path) &&
  baseName(path) !== 'conftest.py' &&
  (isNamedAsTest(path) || declaredTests(after ?? before).length > 0);

/** What {tests} stands for, given the test files that the reference changes. */
export function testsToRun(tests: readonly FileChange[]): string[] {
  const present = tests.filter(({ after }) => after !== null);
  const snapshotOwners = present.flatMap(({ path }) => {
    const owner = path.replace(/__snapshots__\/([^/]+)\.snap$/, '$1');
    return owner !== path && isCode(owner) ? [owner] : [];
  });
  const sure = [...new Set([...present.filter(holdsTests).map(({ path }) => path), ...snapshotOwners])];
  if (sure.length > 0) return sure;
  // Plain scripts in a test folder declare nothing.
  return present
    .map(({ path }) => path)
    .filter((path) => isCode(path) && !NAMED_AS_SUPPORT.test(baseName(path)));
}

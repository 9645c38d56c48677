// The rest of a repository's tests, which a patch must keep passing.
import { baseName, folderOf } from '../../core/profile';
import { isCode, isNamedAsTest } from './test-files';

const languageOf = (path: string) => path.replace(/^.*\./, '').replace(/^[cm]?[jt]sx?$/, 'js');

/** The other test files that the command which runs the task's own can run too. */
export function otherTests(paths: readonly string[], own: readonly string[]): string[] {
  const languages = new Set(own.map(languageOf));
  return paths.filter(
    (path) => isCode(path) && isNamedAsTest(path) && languages.has(languageOf(path)) && !own.includes(path),
  );
}

/** Reports spell a file as a path, or as a module and perhaps a class. Go's name only its package. */
function namesFile(part: string, path: string): boolean {
  if (path.endsWith('_test.go')) return path.includes('/') && `${part}/`.endsWith(`/${folderOf(path)}`);
  const module = path.replace(/\.py$/, '').replaceAll('/', '.');
  return part === path || part === module || part.replace(/(?:\.[A-Z]\w*)+$/, '') === module;
}

/** Whether a test lies in one of these files. */
export const liesIn = (id: string, paths: readonly string[]): boolean =>
  id.split(' > ').some((part) => paths.some((path) => namesFile(part, path)));

/** The files that hold these tests. Null if one of them lies in none, or if there is no file to spare. */
export function filesOf(ids: readonly string[], files: readonly string[]): string[] | null {
  const found = new Set<string>();
  for (const id of ids) {
    const file = [...found, ...files].find((path) => liesIn(id, [path]));
    if (file === undefined) return null;
    found.add(file);
  }
  return found.size > 0 && found.size < files.length ? [...found].sort() : null;
}

const SLOW_SECONDS = 300;

/** Judged from the time that the task's own files took, which spares a check a run of the suite. */
export const isSlow = (seconds: number, own: number, others: number): boolean =>
  (seconds / Math.max(own, 1)) * others > SLOW_SECONDS && others > ENOUGH;

/** The name by which other files import one. */
function moduleName(path: string): string {
  const stem = baseName(path).replace(/\..*/, '');
  const isFolder = /^(?:index|__init__|mod)$/.test(stem) || path.endsWith('.go');
  return isFolder ? baseName(folderOf(path).slice(0, -1)) || stem : stem;
}

/** How a line starts to import. The words alone would also match comments, and calls such as app.use(). */
const IMPORTS = [
  '^[[:space:]]*(pub[^ ]* )?(import|from|use|using|mod|require(_relative|_once)?)',
  '^[[:space:]]*(export|[}]).* from',
  '^[^*/#]*(require|import|import_module)[(]',
];
/** One line of Go's list of imports. */
const LISTED = '^[[:space:]]*([[:alnum:]_.]+ )?"([^" ]*/)?NAME"[[:space:]]*(//.*)?$';

/** A pattern for `git grep -E` that finds the lines which import one of these modules. */
export function importOf(names: readonly string[]): string {
  const name = `(${names.map((each) => each.replace(/[^\w-]/g, '.')).join('|')})`;
  const apart = '[^[:alnum:]_]';
  return `(${IMPORTS.join('|')})(${apart}.*)?${apart}${name}(${apart}|$)|${LISTED.replace('NAME', name)}`;
}

const ENOUGH = 20;

/**
 * The tests nearest to each changed file: those beside it or named after it, those that import it, and then those
 * that import its importers, until there are enough.
 */
export async function relatedTests(
  changed: readonly string[],
  tests: readonly string[],
  importersOf: (names: string[]) => Promise<string[]>,
): Promise<string[]> {
  const related = new Set<string>();
  for (const path of changed) {
    const seen = new Set([path]);
    const testsOf = (file: string) =>
      tests.filter(
        (test) =>
          test === file ||
          (folderOf(test) === folderOf(file) && file === path) ||
          moduleName(test).replace(/^test_|_test$|Tests?$/, '') === moduleName(file),
      );
    const found = new Set(testsOf(path));
    let ring = [path];
    do {
      const importers = await importersOf([...new Set(ring.map(moduleName))].filter(Boolean));
      ring = importers.filter((file) => !seen.has(file));
      for (const file of ring) seen.add(file);
      for (const test of ring.flatMap(testsOf)) found.add(test);
      ring = ring.filter((file) => !isNamedAsTest(file));
    } while (ring.length > 0 && found.size < ENOUGH);
    for (const test of found) related.add(test);
  }
  return [...related].sort();
}

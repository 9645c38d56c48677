import { baseName } from '../../core/profile';
import { dependenciesIn } from './dependencies';
import type { FileChange } from './file-change';
import { isNamedIn, listsPackages } from './split';
import { isCode } from './test-files';

/** What installing leaves behind, as against what a build makes from the repository's own files. */
const INSTALLED = /(?:^|\/)(?:node_modules|__pycache__|vendor|venv|[^/]+\.egg-info|\.[^/]+)(?:\/|$)/;
const COMPILED = /(?:^|\/)(?:dist|build|out|lib)\/$|\.(?:so|pyd|node|dylib)$/;
const PROSE = /\.(?:mdx?|rst|adoc)$|^(?:CHANGE|NEWS|README|AUTHORS)/;

const withoutOwnVersion = (text: string | null) => text?.replace(/^\s*"?version"?\s*[:=].*/m, '');

/** Whether the setup would make something else after these changes. `products` are the paths that it made. */
export function changesSetup(
  changes: readonly FileChange[],
  setup: string,
  products: Iterable<string>,
): boolean {
  const built = [...products].filter((path) => !INSTALLED.test(path) && !listsPackages(path));
  const compiles = built.some((path) => COMPILED.test(path));
  return changes.some(({ path, before, after }) => {
    if (isNamedIn(setup, path) || listsPackages(path)) return true;
    if (dependenciesIn(path, after)?.length !== 0)
      return withoutOwnVersion(before) !== withoutOwnVersion(after);
    if (PROSE.test(baseName(path))) return false;
    return compiles || (built.length > 0 && (!isCode(path) || /gen|build|schema|script/i.test(path)));
  });
}

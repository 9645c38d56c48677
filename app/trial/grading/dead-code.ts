// A fix may leave a helper with no caller. A patch that removes the helper may remove its tests too.
import { declaredTests } from './declared-tests';
import type { FileChange } from './file-change';

const DEFINITION = /\b(?:def|function|func|fn|class|const|let|var)\s+(\w+)|\bexports\.(\w+)\s*=/g;

const uses = (text: string | null, name: string) =>
  (text ?? '').split(/\W+/).filter((word) => word === name).length;

/** The names that the patch's source files defined and used, and no longer hold. */
export function removedHelpers(source: readonly FileChange[]): string[] {
  const defined = source.flatMap(({ before }) =>
    [...(before ?? '').matchAll(DEFINITION)].map(([, ...names]) => names.join('')),
  );
  const withoutExports = (text: string | null) =>
    text?.replace(/^(?:module\.exports|export \{|__all__).*/gm, '') ?? '';
  const [before, after] = [
    source.map((change) => withoutExports(change.before)).join('\n'),
    new Set(source.flatMap((change) => (change.after ?? '').split(/\W+/))),
  ];
  return [...new Set(defined)].filter((name) => !after.has(name) && uses(before, name) > 1);
}

/** The names of the tests of those helpers that a patch takes out of a test file. */
export function testsRemovedWith({ before, after }: FileChange, helpers: readonly string[]): string[] {
  const kept = new Set(declaredTests(after).map(({ name }) => name));
  return declaredTests(before)
    .filter(({ name, body }) => !kept.has(name) && helpers.some((helper) => uses(body.join('\n'), helper)))
    .map(({ name }) => name);
}

/** Whether a report's id is of the test with this name, or of one of its cases. */
export const isIdOf = (id: string, name: string): boolean =>
  id.split(' > ').some((part) => part === name || part.startsWith(`${name}[`) || part.startsWith(`${name}/`));

// Some files serve both the product and its tests. A patch is graded with its own part, and the real change's other part.
import { isFields } from '../../core/base';
import { baseName } from '../../core/profile';
import type { FileChange } from './file-change';

const section = (names: string) => new RegExp(String.raw`^\[(?:${names})\].*(?:\n(?!\[).*)*\n?`, 'gm');
export const RUNNER_SECTION = section(String.raw`(?:tool[.:])?pytest[\w.]*`);
export const PACKAGE_SECTION = section(
  String.raw`dependency-groups|project\.optional-dependencies|options\.extras_require|dev-dependencies|tool\.poetry\.(?:dev-|group\.[\w-]+\.)dependencies`,
);
export const WITH_SECTIONS = ['pyproject.toml', 'setup.cfg', 'tox.ini', 'Cargo.toml'];

const partOf = (text: string | null, pattern: RegExp) =>
  (text?.match(pattern) ?? []).map((part) => part.trim()).join('\n\n');

function withSections(own: string, theirs: string | null, pattern: RegExp): string {
  const wanted = partOf(theirs, pattern);
  return partOf(own, pattern) === wanted ? own : `${own.replace(pattern, '')}\n${wanted}\n`;
}

const fieldsOf = (value: unknown): Record<string, unknown> => (isFields(value) ? value : {});

function manifestOf(text: string | null): Record<string, unknown> | null {
  try {
    return fieldsOf(JSON.parse(text ?? '{}'));
  } catch {
    return null;
  }
}

/** The packages of one kind that a change to package.json adds, or moves to another version. */
function changedPackages({ before, after }: FileChange, kind: string): Record<string, unknown> {
  const had = fieldsOf(manifestOf(before)?.[kind]);
  const has = Object.entries(fieldsOf(manifestOf(after)?.[kind]));
  return Object.fromEntries(has.filter(([name, version]) => had[name] !== version));
}

export function changesTestPackages(change: FileChange): boolean {
  const name = baseName(change.path);
  if (name === 'package.json') return Object.keys(changedPackages(change, 'devDependencies')).length > 0;
  return (
    WITH_SECTIONS.includes(name) &&
    partOf(change.before, PACKAGE_SECTION) !== partOf(change.after, PACKAGE_SECTION)
  );
}

function withTestFields(text: string, real: FileChange): string {
  const [own, theirs] = [manifestOf(text), manifestOf(real.after)];
  if (!own || !theirs) return text;
  const merged = { ...own };
  for (const runner of ['jest', 'mocha', 'ava']) merged[runner] = theirs[runner];
  const scripts = { ...fieldsOf(own.scripts) };
  for (const name of ['pretest', 'test', 'posttest']) scripts[name] = fieldsOf(theirs.scripts)[name];
  if (own.scripts ?? theirs.scripts) merged.scripts = scripts;
  // The real change's lock file comes too, and it must agree with both kinds.
  for (const kind of changesTestPackages(real) ? ['devDependencies', 'dependencies'] : [])
    if (theirs[kind]) merged[kind] = { ...fieldsOf(own[kind]), ...changedPackages(real, kind) };
  return JSON.stringify(merged) === JSON.stringify(own) ? text : `${JSON.stringify(merged, null, 2)}\n`;
}

/** A file's text, with the test runner's settings and the tests' packages as the real change has them. */
export function withTestSettings(text: string, real: FileChange): string {
  const name = baseName(real.path);
  if (name === 'package.json') return withTestFields(text, real);
  if (!WITH_SECTIONS.includes(name)) return text;
  const settled = withSections(text, real.after, RUNNER_SECTION);
  return changesTestPackages(real) ? withSections(settled, real.after, PACKAGE_SECTION) : settled;
}

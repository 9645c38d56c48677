// What is written over a fresh copy before its tests run: a patch, then what the tests need, then the tests.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { removedHelpers, testsRemovedWith } from '../../../app/trial/grading/dead-code';
import { isGraded, listsPackages } from '../../../app/trial/grading/split';
import { isCode } from '../../../app/trial/grading/test-files';
import { withTestSettings } from '../../../app/trial/grading/test-settings';
import { randomName } from '../disk/folders';
import { lineOf } from '../disk/git';
import { type Change, readChanges } from './changes';
import type { Grader, Layer, Layers } from './grader';
import { applyTo, filesMatching, type TempIndex, withTempIndex } from './temp-index';

/** A patch's changes; or git's complaint, if it is no patch of the base commit. */
export async function changesOf(
  { prepared }: Grader,
  index: TempIndex,
  patch: Buffer,
): Promise<Change[] | string> {
  if (patch.length === 0) return [];
  return (await applyTo(index, patch)) ?? readChanges(index.git, ['diff-index', '--cached', prepared.tree]);
}

async function rewritten({ git }: TempIndex, change: Change, after: string): Promise<Change> {
  const id = lineOf(await git(['hash-object', '-w', '--stdin'], after));
  const entry = Buffer.from(`100644 ${id}\t${change.raw}\0`, 'latin1');
  await git(['update-index', '-z', '--index-info'], entry);
  return { ...change, after, content: Buffer.from(after) };
}

/** The work, with the real change's test settings in each file that holds both kinds. */
async function withSettings({ reference }: Grader, { index, changes }: Layer): Promise<Layer> {
  const untouched = reference.source
    .filter(({ path }) => !changes.some((own) => own.path === path))
    .map((real) => ({ ...real, after: real.before }));
  const settled: Change[] = [];
  for (const own of [...changes, ...untouched]) {
    const real = reference.source.find(({ path }) => path === own.path);
    const wanted =
      own.after === null || own.isLink || (real && !reference.hasSupport)
        ? own.after
        : withTestSettings(own.after, real ?? { ...own, after: own.before });
    if (wanted !== null && wanted !== own.after) settled.push(await rewritten(index, own, wanted));
    else if (changes.includes(own)) settled.push(own);
  }
  return { index, changes: settled };
}

/** The helpers that the patch removes, and that nothing but tests still names. */
async function deadHelpers({ isTest }: Grader, { index, changes }: Layer): Promise<string[]> {
  const dead: string[] = [];
  for (const name of removedHelpers(changes.filter(({ path }) => isCode(path) && !isTest(path)))) {
    const users = await filesMatching(index, ['-wF', '-e', name]);
    if (!users.some((path) => isCode(path) && !isTest(path))) dead.push(name);
  }
  return dead;
}

/** The real change's test file with the patch's edits, wherever the two do not collide. */
async function merged({ prepared }: Grader, index: TempIndex, real: Change, own: Change): Promise<Change> {
  const files: string[] = [];
  for (const text of [real.after, real.before, own.after]) {
    const file = join(prepared.root, randomName());
    await writeFile(file, text ?? '');
    files.push(file);
  }
  return rewritten(index, real, String(await index.git(['merge-file', '--stdout', '--ours', ...files])));
}

async function layersOf(grader: Grader, patch: Layer, realIndex: TempIndex): Promise<Layers> {
  const { reference, isTest, commands } = grader;
  const work = patch.changes.filter((change) =>
    isGraded(change, { source: reference.source, isTest, grading: commands.grading }),
  );
  const tests = reference.changes.filter(({ path }) => isTest(path));
  const edited = patch.changes.filter((change) => isTest(change.path) && !work.includes(change));
  const dead = edited.length > 0 && reference.hasSupport ? await deadHelpers(grader, patch) : [];
  const pruned = edited.filter((change) => testsRemovedWith(change, dead).length > 0);
  for (const own of pruned) {
    const real = tests.find(({ path }) => path === own.path);
    if (!real) work.push(own);
    else if (real.after !== null) tests[tests.indexOf(real)] = await merged(grader, realIndex, real, own);
  }
  // A patch that adds packages keeps its own list of them.
  const support = reference.support.filter(
    ({ path }) => !(listsPackages(path) && work.some((own) => own.path === path)),
  );
  return {
    work: await withSettings(grader, { index: patch.index, changes: work }),
    support: { index: realIndex, changes: support },
    tests: { index: realIndex, changes: tests },
    leftOut: patch.changes.filter((change) => !work.includes(change)).map(({ path }) => path),
    removedTests: pruned.flatMap((change) => testsRemovedWith(change, dead)),
  };
}

/** Gives `use` the layers that grade a patch; or git's complaint, if it is no patch of the base commit. */
export function withLayers<T>(
  grader: Grader,
  patch: Buffer,
  use: (layers: Layers) => Promise<T>,
): Promise<T | string> {
  const { prepared, reference, signal } = grader;
  return withTempIndex(prepared, signal, (index) =>
    withTempIndex(prepared, signal, async (realIndex) => {
      const changes = await changesOf(grader, index, patch);
      if (typeof changes === 'string') return changes;
      const complaint = await applyTo(realIndex, reference.diff);
      return complaint ?? use(await layersOf(grader, { index, changes }, realIndex));
    }),
  );
}

import { type Classify, folderOf, folderRules, type SnapshotFile, surveyFiles } from '../../app/core/profile';
import type { EmptyWorkTree } from './git/empty-work-tree';
import type { Tree } from './git/tree';

/** Git matches every skipped path against every changed file, so only the largest are worth skipping. */
const SKIPPED = { leastBytes: 16_384, files: 150, folders: 50 };

/** Large files and vendored folders whose lines would be counted only to be thrown away. */
function notWorthDiffing(files: SnapshotFile[], prefix: string, classify: Classify): string[] {
  const isSource = (file: SnapshotFile) => classify(file.path).role === 'source';
  const large = files
    .filter((file) => file.bytes >= SKIPPED.leastBytes && !isSource(file))
    .sort((a, b) => b.bytes - a.bytes);
  const vendorFolders = (among: SnapshotFile[]) =>
    [...new Set(among.map((file) => folderOf(file.path.slice(prefix.length))))].flatMap((folder) => {
      const [rule] = folderRules(folder);
      return rule?.role === 'vendored'
        ? prefix + folder.slice(0, folder.indexOf('/', rule.parent.length) + 1)
        : [];
    });
  // .gitattributes can claim part of a vendor folder as the project's own.
  const claimed = new Set(vendorFolders(files.filter(isSource)));
  const folders = [...new Set(vendorFolders(files))].filter((folder) => !claimed.has(folder));
  return [...folders.slice(0, SKIPPED.folders), ...large.slice(0, SKIPPED.files).map((file) => file.path)];
}

/** Sorts the tree's files by kind, and readies the work tree for reading their history. */
export async function surveyTree(workTree: EmptyWorkTree, tree: Tree, prefix: string) {
  const survey = await surveyFiles(tree, prefix);
  const own = tree.files.filter((file) => file.path.startsWith(prefix));
  await workTree.skipLinesOf(notWorthDiffing(own, prefix, survey.classify), prefix);
  return survey;
}

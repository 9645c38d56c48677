import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { decodeText, isParquet, isZip, parseFile, titleKey } from '../../../app/core/tables';
import { isPlainlySheet } from '../../../app/trial/importers/sheet-columns';
import { isJournal } from '../../../app/trial/journal/entries';
import { readFileBytes, readHead } from '../../host/files';
import { couldHoldRuns, holdsJournal, isHarborRecord, listFolder, mayBeTrial } from './runs-folder';

const MOST_PARSED_BYTES = 16 * 1024 * 1024;
const MOST_LOOKED_AT = 10;

/** Fields that, together, only one harness writes near the start of a file. */
const SIGNS = [
  ['total_instances', 'resolved_instances'],
  ['resolved_ids', 'unresolved_ids'],
  ['no_generation'],
  ['results', 'is_resolved', 'failure_mode'],
  ['n_total_trials', 'stats'],
  ['trial_name', 'task_name'],
  ['eval', 'run_id', 'task_id', 'status'],
  ['evalId', 'results'],
  ['results', 'provider', 'prompt', 'vars'],
];

async function fileLooksLikeRuns(path: string): Promise<boolean> {
  const stats = await stat(path);
  if (!stats.isFile()) return false;
  const head = { name: basename(path), bytes: await readHead(path) };
  if (/\.eval$/i.test(path)) return isZip(head);
  let needsAll = isZip(head) || isParquet(head);
  let { bytes } = head;
  if (!needsAll) {
    const text = await decodeText(head);
    if (isJournal(text)) return true;
    const isObject = /^\s*\{/.test(text);
    const has = (field: string) => new RegExp(`"${field}"\\s*:`).test(text);
    if (isObject && SIGNS.some((fields) => fields.every(has))) return true;
    if (!/task|instance/i.test(text)) return false;
    needsAll = /^\s*(\[|\{\s*\n)/.test(text) || !text.trim().includes('\n');
    // Only the header matters here. A fault further down is left for the reader to explain.
    if (!needsAll) bytes = new TextEncoder().encode(text.split('\n', 20).join('\n'));
  }
  if (needsAll && stats.size > MOST_PARSED_BYTES) return false;
  const { tables } = await parseFile({
    name: head.name,
    bytes: needsAll ? await readFileBytes(path) : bytes,
  });
  // A board may have an "outcome" column too, beside its "model".
  return tables().some(
    (table) => isPlainlySheet(table) && table.header.some((title) => titleKey(title) === 'candidate'),
  );
}

async function folderLooksLikeRuns(folder: string, depth: number): Promise<boolean> {
  if (await holdsJournal(folder)) return true;
  if (['.git', '.hg', '.svn', '.jj'].some((name) => existsSync(join(folder, name)))) return false;
  const entries = await listFolder(folder);
  if (entries.some(isHarborRecord) && (await looksAt(join(folder, 'result.json'), depth))) return true;
  const files = entries.filter(
    (entry) => couldHoldRuns(entry) && !/^(config|logs|listing)\.json$/.test(entry.name),
  );
  const folders = entries.filter((entry) => entry.isDirectory());
  // A project with a folder of results in it is still a project.
  const others = folders.some((entry) => !mayBeTrial(entry));
  const inside = files.length > 0 && !others ? files : depth > 0 && files.length === 0 ? folders : [];
  const found = await Promise.all(
    inside.slice(0, MOST_LOOKED_AT).map(({ name }) => looksAt(join(folder, name), depth - 1)),
  );
  return found.length > 0 && found.every(Boolean);
}

async function looksAt(path: string, depth: number): Promise<boolean> {
  try {
    return await ((await stat(path)).isDirectory()
      ? folderLooksLikeRuns(path, depth)
      : fileLooksLikeRuns(path));
  } catch {
    // Whatever reads it next says what is wrong with it.
    return false;
  }
}

/** Whether a dropped file or folder is plainly results, and no board or project. It reads only the start of a few files. */
export const looksLikeRuns = (path: string): Promise<boolean> => looksAt(path, 1);

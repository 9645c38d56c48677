import { InputError, LimitError, listOf } from '../../base';
import type { Board, BoardSet } from '../../model/board';
import type { ReadOptions } from '../../model/read-options';
import { isZip, parseFile, type SourceFile, unpack } from '../../tables';
import { TableError } from '../columns/preview';
import type { DraftBoard, Wanted } from '../draft/draft';
import { finishBoard, tidyName } from '../draft/finish';
import { checkNotEmpty } from '../draft/not-empty';
import { applyOptions, checkOptions } from '../draft/options';
import { lookAlikeAmong, selfChecked } from '../draft/self-check';
import { withoutSummaries } from '../draft/summaries';
import { FOLDER_FORMATS, FORMATS } from './formats';
import { notABoard } from './not-a-board';
import { PriceListError } from './price-lists';

/** The catalog's per-task figures are loaded only for a board that lists its tasks. */
async function withTaskShapes(board: Board): Promise<Board> {
  if (board.taskIds.length === 0) return board;
  const taskShapes = (await import('../../catalog/task-shapes')).taskShapesOf(board.taskIds);
  return taskShapes ? { ...board, taskShapes } : board;
}

async function finishSet(drafts: DraftBoard[], options: ReadOptions): Promise<BoardSet> {
  const main = drafts.length === 1 ? drafts[0] : drafts.find((draft) => draft.main);
  const { ask } = drafts.find((draft) => draft.ask) ?? {};
  const { window } = drafts.find((draft) => draft.window) ?? {};
  const table = drafts.every((draft) => draft.table === drafts[0]?.table) ? drafts[0]?.table : undefined;
  return {
    boards: await Promise.all(
      drafts.map((draft) => withTaskShapes(finishBoard(applyOptions(draft, options)))),
    ),
    main: main ? tidyName(main.name) : null,
    ...(table && { table }),
    ...(window && { window }),
    ...(ask && options.benchmark === undefined && { ask }),
  };
}

/** Every format's boards pass through here. A table that fails opens in the preview, where it can be put right. */
function checked(file: string, drafts: DraftBoard[], options: ReadOptions): DraftBoard[] {
  const boards = checkNotEmpty(file, drafts.map(withoutSummaries));
  const lookAlike = lookAlikeAmong(boards);
  return boards.map((draft) => {
    try {
      return selfChecked(file, draft, options, lookAlike);
    } catch (error) {
      throw error instanceof InputError && draft.table ? new TableError(error.fault, draft.table) : error;
    }
  });
}

async function readFile(file: SourceFile, options: ReadOptions, wanted?: Wanted): Promise<DraftBoard[]> {
  const parsed = await parseFile(file);
  for (const format of FORMATS) {
    const drafts = format(parsed, options, wanted);
    if (drafts) return checked(file.name, drafts, options);
  }
  throw notABoard(parsed);
}

/** Reads each file by itself. If one cannot be read, every board gets a note that names it. */
async function readEach(name: string, files: SourceFile[], options: ReadOptions): Promise<DraftBoard[]> {
  const [drafts, faults]: [DraftBoard[], InputError[]] = [[], []];
  const names = new Set<string>();
  for (const file of files)
    try {
      const [member = file] = isZip(file) ? [file] : await unpack([file]);
      for (const draft of await readFile(member, options)) {
        const unique = names.has(tidyName(draft.name)) ? `${draft.name} (${file.name})` : draft.name;
        names.add(tidyName(unique));
        drafts.push({ ...draft, name: unique, main: false, table: undefined });
      }
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof LimitError) throw error;
      faults.push(error);
    }
  const failed = faults.map(({ fault }) => fault.file);
  const unread = listOf(failed, 8);
  const remedy = 'Add a file by itself to see why.';
  if (drafts.length === 0)
    throw new InputError({ file: name, problem: `No board could be read from ${unread}.`, remedy });
  const notes = unread ? [`No board could be read from ${unread}. ${remedy}`] : [];
  return drafts.map((draft) => ({ ...draft, notes: [...(draft.notes ?? []), ...notes] }));
}

/** Every board in a file, an archive or a folder's files. Formats are recognised by their content. */
export async function readBoards(
  given: SourceFile[],
  options: ReadOptions = {},
  wanted?: Wanted,
): Promise<BoardSet> {
  const names = given.map((file) => file.name);
  const name = listOf(names, 2) || 'No file';
  checkOptions(name, options);
  const files = await unpack(given);
  const [file, second] = files;
  if (!file)
    throw new InputError({
      file: name,
      problem: 'There is nothing to read.',
      remedy: 'Add a file that holds a board.',
    });
  if (second || file !== given[0] || file.name.includes('/'))
    for (const format of FOLDER_FORMATS) {
      const drafts = await format(files, options);
      if (drafts) return finishSet(checked(name, drafts, options), options);
    }
  return finishSet(
    await (second ? readEach(name, files, options) : readFile(file, options, wanted)),
    options,
  );
}

/** As `readBoards`, but a table that could not be read comes back with the reason, for the user to map. */
export async function attemptBoards(files: SourceFile[], options: ReadOptions = {}): Promise<BoardSet> {
  try {
    return await readBoards(files, options);
  } catch (error) {
    if (error instanceof PriceListError)
      return { boards: [], main: null, fault: error.message, isPriceList: true };
    if (!(error instanceof TableError)) throw error;
    return { boards: [], main: null, table: error.table, fault: error.message };
  }
}

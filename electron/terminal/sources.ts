import { existsSync } from 'node:fs';
import { InputError, LIMITS, listOf, type Progress } from '../../app/core/base';
import type { ImportedBoards } from '../../app/core/model/board';
import { pickBoard } from '../../app/core/readers/boards/pick';
import { readBoards } from '../../app/core/readers/boards/read';
import { addBoards } from '../../app/report/edits/boards';
import type { Report } from '../../app/report/model/report';
import { isAddress, readAddress } from '../host/address';
import { tooLarge } from '../host/files';
import { importBoards, type Material, materialAt, materialOf } from '../host/sources';
import { type ReadFlags, readOptionsOf, withFlagHint } from './read-flags';
import { showProgress, warn } from './terminal';

const STANDARD_INPUT = 'Standard input';

/** Splits SOURCE#NAME, unless a file really has that whole name. */
export function splitSource(text: string): [string, string | null] {
  const mark = text.lastIndexOf('#');
  return mark < 1 || existsSync(text) ? [text, null] : [text.slice(0, mark), text.slice(mark + 1) || null];
}

async function fromStandardInput(): Promise<Material> {
  if (process.stdin.isTTY) warn('Paste the table, then end the input (Ctrl+D, or Ctrl+Z on Windows).');
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) throw new InputError({ file: STANDARD_INPUT, ...tooLarge(null) });
    chunks.push(chunk);
  }
  return materialOf(Buffer.concat(chunks), { name: STANDARD_INPUT, fileName: STANDARD_INPUT });
}

export async function fromAddress(
  text: string,
  onProgress: (progress: Progress) => void = showProgress,
): Promise<Material> {
  const address = readAddress(text);
  const [{ download }, { fetchInTerminal }] = await Promise.all([
    import('../host/download'),
    import('./network'),
  ]);
  try {
    const bytes = await download(await fetchInTerminal(), address, { onProgress });
    return materialOf(bytes, { name: address.shown, address: address.shown, fileName: address.fileName });
  } finally {
    showProgress(null);
  }
}

export const materialFrom = (place: string) =>
  place === '-' ? fromStandardInput() : isAddress(place) ? fromAddress(place) : materialAt(place);

/** Reads each source. `bare` says what a source without #NAME gives: its main board, or all of its boards. */
export async function loadSources(sources: readonly string[], bare: 'main' | 'all', flags: ReadFlags) {
  const options = readOptionsOf(flags);
  // Each place is read once: standard input cannot be read again, and an address should not be downloaded twice.
  const read = new Map<string, ImportedBoards>();
  const loaded: ImportedBoards[] = [];
  const places = sources.map(splitSource);
  for (const [place, name] of places) {
    const wanted = places.some(([other, named]) => other === place && named !== null) ? 'all' : bare;
    const imported =
      read.get(place) ??
      (await importBoards(await materialFrom(place), options, (files, choices) =>
        readBoards(files, choices, wanted),
      ).catch((error: unknown) => {
        throw withFlagHint(error);
      }));
    read.set(place, imported);
    // It asks for the benchmark before it asks for a board, because the boards are named after the benchmark.
    const question = bare === 'main' && name === null && imported.main === null && openQuestion(imported);
    if (question) throw question;
    const shown = place === '-' || isAddress(place) ? imported.source.name : place;
    const boards = name === null && bare === 'all' ? imported.boards : [pickBoard(imported, shown, name)];
    loaded.push({ ...imported, boards });
  }
  return loaded;
}

/** The question that a source leaves open, if it concerns one of the boards taken from it. */
export function openQuestion({ ask, boards, source }: ImportedBoards): InputError | null {
  if (!ask || boards.every(({ benchmark }) => benchmark !== null)) return null;
  return new InputError({
    file: source.name,
    problem: 'Neither its contents nor its name say which benchmark this is.',
    remedy: `Add --benchmark with ${listOf(ask, Infinity, 'or')}.`,
  });
}

/** Adds the board that each source names, or else the source's main board. */
export async function withBoardsFrom(
  report: Report,
  sources: readonly string[],
  flags: ReadFlags,
): Promise<Report> {
  const loaded = await loadSources(sources, 'main', flags);
  const question = loaded.map(openQuestion).find(Boolean);
  if (question) throw question;
  return loaded.reduce((next, { boards, source }) => addBoards(next, boards, source), report);
}

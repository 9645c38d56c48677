import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import electron, { nativeImage, type BrowserWindow, type Clipboard, type NativeImage } from 'electron';
import { z } from 'zod';
import type { Export, Outcome } from '../../app/bridge';
import { writeFileAtomic } from '../host/files';
import { askToLoseWork, askWhereToSave } from './dialogs';
import { printPdf } from './export-pdf';
import { failure } from './failure';
import { runJob } from './workers';

const KINDS: Record<Export['format'], string> = {
  carryover: 'Carryover report',
  html: 'HTML page',
  pdf: 'PDF',
  md: 'Markdown',
  csv: 'CSV',
  json: 'JSON',
  svg: 'SVG image',
  png: 'PNG image',
  pptx: 'PowerPoint',
};
const MOST_LETTERS = 60;

export const Bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);

export const ExportRequest = z.union([
  z.object({
    format: z.enum(['carryover', 'html', 'pdf', 'md', 'csv', 'json', 'svg']),
    name: z.string(),
    content: z.string(),
  }),
  z.object({ format: z.enum(['png', 'pptx']), name: z.string(), content: Bytes }),
]);

const fileName = (title: string) =>
  Array.from(title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'Carryover')
    .slice(0, MOST_LETTERS)
    .join('');

/** Writes the file and gives its name. `path` is null if the user dismissed the dialog. */
export async function saveTo(
  path: string | null,
  make: () => Export['content'] | Promise<Uint8Array>,
): Promise<Outcome<string>> {
  if (path === null) return { status: 'cancelled' };
  try {
    await writeFileAtomic(path, await make());
    return { status: 'done', value: basename(path) };
  } catch (error) {
    return failure(error, path);
  }
}

/** The dialog asks only whether to replace a file. A copy for others holds less than the report that may be there. */
async function mayReplace(window: BrowserWindow, path: string, file: Export): Promise<boolean> {
  const isReport = file.format === 'carryover' || /\.carryover$/i.test(path);
  if (!isReport || !existsSync(path)) return true;
  const json = typeof file.content === 'string' ? file.content : '';
  const lost = await runJob({ id: randomUUID(), task: 'workLost', path, json });
  return lost.status !== 'done' || lost.value.length === 0 || askToLoseWork(window, path, lost.value);
}

export async function saveExport(window: BrowserWindow, file: Export): Promise<Outcome<string>> {
  const filePath = await askWhereToSave(window, 'export', {
    title: `Export as ${KINDS[file.format]}`,
    name: `${fileName(file.name)}.${file.format}`,
    filter: { name: KINDS[file.format], extensions: [file.format] },
  });
  if (filePath !== null && !(await mayReplace(window, filePath, file))) return { status: 'cancelled' };
  return saveTo(filePath, () => (file.format === 'pdf' ? printPdf(file.content) : file.content));
}

/** Electron 41 has only `writeImage`, and Electron 45 only clipboard items. */
async function writeToClipboard(image: NativeImage): Promise<void> {
  const clipboard: Clipboard & { writeImage?: (image: NativeImage) => void } = electron.clipboard;
  if (clipboard.writeImage) {
    clipboard.writeImage(image);
    return;
  }
  const blob = new Blob([new Uint8Array(image.toPNG())], { type: 'image/png' });
  await clipboard.write([new electron.ClipboardItem({ 'image/png': blob })]);
}

export async function copyText(text: string): Promise<Outcome<null>> {
  // Electron 41 writes at once, and Electron 45 gives a promise.
  await Promise.resolve(electron.clipboard.writeText(text));
  return { status: 'done', value: null };
}

export async function copyImage(png: Uint8Array): Promise<Outcome<null>> {
  const image = nativeImage.createFromBuffer(Buffer.from(png));
  if (image.isEmpty())
    return { status: 'failed', message: 'The chart could not be copied. Save it instead.' };
  await writeToClipboard(image);
  return { status: 'done', value: null };
}

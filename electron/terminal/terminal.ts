import { fstatSync, writeFileSync } from 'node:fs';
import { printable, type Progress } from '../../app/core/base';
import type { Block } from '../../app/report/brief/blocks';
import { printableJson } from '../../app/report/file/layout';

const DEFAULT_COLUMNS = 100;
const FIRST_ROWS = 20;

/** Node's stream drops the rest of a write that a nearly full disk takes only in part, so a file is written directly. */
export function writeOut(text: string): void {
  const { stdout } = process;
  try {
    if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, text);
    else stdout.write(text);
  } catch (error) {
    stdout.emit('error', error);
  }
}

/** Every line is made printable here, so that no imported name can steer the terminal. */
export const print = (lines: readonly string[]): void => writeOut(`${lines.map(printable).join('\n')}\n`);

export const warn = (line: string): void => void process.stderr.write(`${printable(line)}\n`);

export const printJson = (value: unknown): void =>
  writeOut(`${printableJson(JSON.stringify(value, null, 2))}\n`);

/** Shows progress on one line of a terminal; null clears it. */
export function showProgress(progress: Progress | null): void {
  if (!process.stderr.isTTY) return;
  const share = typeof progress?.share === 'number' ? ` ${Math.round(progress.share * 100)}%` : '';
  process.stderr.write(`\r\u001b[K${progress ? printable(progress.label) + share : ''}`);
}

/** The libraries that lay out text load only here, so that a command that prints JSON does not wait for them. */
export async function printBlocks(blocks: readonly Block[], { all = false } = {}): Promise<void> {
  const { blocksText } = await import('./blocks-text');
  const width = Math.max(60, Math.min(process.stdout.columns || DEFAULT_COLUMNS, 120));
  print(blocksText(blocks, { width, mostRows: all ? Infinity : FIRST_ROWS }));
}

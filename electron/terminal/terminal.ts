import { fstatSync, writeFileSync } from 'node:fs';
import { printable, type Progress } from '../../app/core/base';
import { printableJson } from '../../app/report/file/layout';

const DEFAULT_COLUMNS = 100;

export const columns = (): number => Math.max(60, Math.min(process.stdout.columns || DEFAULT_COLUMNS, 120));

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

/** Breaks text at spaces; lines after the first hang under its start. */
export function wrap(text: string, prefix = ''): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(' ')) {
    if (line && prefix.length + line.length + word.length >= columns()) {
      lines.push(line);
      line = word;
    } else line = line ? `${line} ${word}` : word;
  }
  return [...lines, line].map((each, index) => (index === 0 ? prefix : ' '.repeat(prefix.length)) + each);
}

/** Pads cells into columns; those listed in `numeric` align right. */
export function table(rows: readonly (readonly string[])[], numeric: readonly number[] = []): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number) =>
    cell[numeric.includes(column) ? 'padStart' : 'padEnd'](widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

import { stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { InputError, listOf } from '../../app/core/base';
import type { MemoChoices } from '../../app/report/brief/memo';
import type { Integrity, SavedReport } from '../../app/report/results/saved';
import { writeFileAtomic } from '../host/files';
import { type ForceFlag, refuseToLose } from './replacing';
import { warn } from './terminal';

type Exported = SavedReport & { integrity?: Integrity };

export interface OutputFlags extends ForceFlag, Partial<MemoChoices> {}

interface Format {
  render: (saved: Exported, choices: MemoChoices) => Promise<string | Uint8Array>;
  /** Whether the format holds the whole report, with hashes that are worked out as it is written. */
  hashed: boolean;
}

const FORMATS: Record<string, Format> = {
  '.carryover': {
    hashed: true,
    render: async (saved) => (await import('./writers')).WRITERS.report(saved),
  },
  '.html': {
    hashed: true,
    render: async (saved, choices) => (await import('./dom')).renderReportHtml(saved, choices),
  },
  '.pptx': {
    hashed: false,
    render: async (saved) => (await import('../../app/ui/export/powerpoint')).talkPowerPoint(saved),
  },
  '.md': {
    hashed: false,
    render: async (saved, choices) => (await import('./writers')).WRITERS.md(saved, choices),
  },
  '.csv': {
    hashed: false,
    render: async (saved) => (await import('./writers')).WRITERS.csv(saved),
  },
};

export type Output = Format & { path: string };

function outputAt(path: string): Output {
  const ending = extname(path).toLowerCase();
  const format = FORMATS[ending];
  if (format) return { ...format, path };
  throw new InputError({
    file: path,
    place: '--out',
    problem:
      ending === '.pdf'
        ? 'Only the Carryover window exports a PDF: open the saved report there.'
        : 'The ending names no format that Carryover writes.',
    remedy: `Here, end the name with ${listOf(Object.keys(FORMATS), Infinity, 'or')}.`,
  });
}

/** An id that is the same for every path to one file, including links. */
async function identity(path: string): Promise<string | null> {
  const stats = await stat(path, { bigint: true }).catch(() => null);
  return stats && `${stats.dev}:${stats.ino}`;
}

/** Refuses, before any slow work, an ending that is not known and a file that is also an input. */
export async function outputsFor(paths: readonly string[], inputs: readonly string[]): Promise<Output[]> {
  const outputs = [...new Set(paths)].map(outputAt);
  const read = await Promise.all(inputs.map(identity));
  for (const { path } of outputs) {
    const file = await identity(path);
    if (file === null || !read.includes(file)) continue;
    throw new InputError({
      file: path,
      place: '--out',
      problem: 'This command reads that file, and an export would replace it.',
      remedy: 'Choose another name.',
    });
  }
  return outputs;
}

/** Checks every file before it writes any. */
export async function writeOutputs(
  outputs: readonly Output[],
  saved: Exported,
  flags: OutputFlags,
): Promise<void> {
  const { appendix = true } = flags;
  const files = [];
  for (const { path, render } of outputs) {
    const content = await render(saved, { appendix });
    const loss = async (old: Uint8Array) => (await import('../host/lost-work')).workLost(path, old, content);
    await refuseToLose('--out', path, loss, flags);
    files.push({ path, content });
  }
  for (const { path, content } of files) {
    await writeFileAtomic(path, content);
    warn(`Saved ${path}.`);
  }
}

import { stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { InputError, listOf, sentences } from '../../app/core/base';
import type { ShownReport } from '../../app/report/results/saved';
import type { Sharing } from '../../app/report/sharing/choices';
import { writeFileAtomic } from '../host/files';
import { type ForceFlag, refuseToLose } from './replacing';
import { warn } from './terminal';

export interface OutputFlags extends ForceFlag {
  appendix?: boolean;
  shareRows?: boolean;
  shareRounds?: boolean;
}

interface Format {
  render: (saved: ShownReport, sharing: Sharing) => Promise<string | Uint8Array>;
  /** Whether the format holds the report's data, with hashes that are worked out as it is written. */
  hashed: boolean;
  /** Whether it can have the memo's appendix. */
  isMemo?: true;
}

const writers = () => import('../../app/report/sharing/writers');

const FORMATS: Record<string, Format> = {
  '.carryover': { hashed: true, render: async (...what) => (await writers()).writeSharedCopy(...what) },
  '.html': { hashed: true, render: async (...what) => (await import('./dom')).renderReportHtml(...what) },
  '.pptx': {
    hashed: false,
    render: async (...what) => (await import('../../app/ui/export/powerpoint')).talkPowerPoint(...what),
  },
  '.md': {
    hashed: false,
    isMemo: true,
    render: async (...what) => (await writers()).sharedMarkdown(...what),
  },
  '.csv': { hashed: false, render: async (...what) => (await writers()).sharedCsv(...what) },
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

/** Checks every file before it writes any, and says what each gives away. */
export async function writeOutputs(
  outputs: readonly Output[],
  saved: ShownReport,
  flags: OutputFlags,
): Promise<void> {
  if (outputs.length === 0) return;
  const { appendix = true, shareRows = false, shareRounds = false } = flags;
  const sharing = { appendix, rows: shareRows, rounds: shareRounds };
  const files = [];
  for (const output of outputs) {
    const { path, render } = output;
    const content = await render(saved, sharing);
    const loss = async (old: Uint8Array) => (await import('../host/lost-work')).workLost(path, old, content);
    await refuseToLose('--out', path, loss, flags);
    files.push({ ...output, content });
  }
  const { holdingWords } = await import('../../app/report/sharing/holdings');
  for (const { path, content, hashed, isMemo = false } of files) {
    await writeFileAtomic(path, content);
    const holds = holdingWords(
      saved,
      { ...sharing, appendix: appendix && isMemo },
      hashed,
      ({ id }) => ` (--share-${id})`,
    );
    warn(sentences(`Saved ${path}.`, holds));
  }
}

import { cellText } from '../../../tables';
import type { DraftRow } from '../../draft/draft';
import type { MappingContext } from '../../mapping/mapping';

export const MODEL = 'Model version';
export const COLUMNS = { model: MODEL, released: 'Release date' };

const SUFFIX = /_(pro)?(none|minimal|low|medium|high|xhigh|max|thinking|unknown|\d+k)$/i;

/** Moves a suffix such as `_max` from the model to the effort. The row's name keeps it. */
export function takeEffort({ row }: DraftRow): void {
  const [suffix, mode, level] = SUFFIX.exec(row.model?.trim() ?? '') ?? [];
  if (!suffix || !row.model) return;
  row.model = row.model.trim().slice(0, -suffix.length);
  row.effort ??= [mode, level?.toLowerCase() !== 'unknown' && level].filter(Boolean).join(' ') || null;
}

export const fileNameOf = ({ file }: MappingContext): string => file.name.split('/').at(-1) ?? '';

/** The sources that the rows cite. */
export const sourcesOf = ({ table }: MappingContext): string[] =>
  table.header.flatMap((title, at) =>
    /^source/i.test(title) ? table.rows.map((row) => cellText(row[at] ?? null)) : [],
  );

export const mentions = (context: MappingContext, pattern: RegExp): boolean =>
  [...sourcesOf(context), fileNameOf(context)].some((text) => pattern.test(text));

/** Epoch's tables share their columns, so the file's name is checked: it must not be that of another benchmark. */
export const fileNameAllows = (context: MappingContext, pattern: RegExp): boolean =>
  mentions(context, pattern) || !/_external\b/i.test(fileNameOf(context));

export const UNDATED =
  'The table gives the release dates of the models but not the dates of the scores, so the age of the board is not known.';

import { InputError, isFields } from '../base';
import { withTabs } from './aligned';
import { decodeText, type SourceFile } from './decode';
import { parseDelimited } from './delimited';
import { isJsonLines, parseJson, parseJsonLines } from './json';
import { hasMarkdownTable, parseMarkdown, withHtmlHeadings } from './markdown';
import { tablesOfData } from './records';
import { tableOfCells, WrittenCells } from './sheet';
import type { Table } from './table';
import { isParquet, isWorkbook, isZip } from './unpack';

/** A file, parsed once, whatever its container. */
export interface ParsedFile {
  name: string;
  /** The tree of a JSON or YAML file, or the records of JSON Lines or parquet; null for others. */
  data: unknown;
  /** The source of a web page. */
  html?: string;
  /** Plain text as it was, for a layout that is no table until its publisher's format reads it. */
  text?: string;
  /** Built on first use. */
  tables: () => Table[];
}

interface Container {
  /** Sees the start of the text, without blank lines and comments, and all of it. */
  recognises: (start: string, text: string) => boolean;
  parse: (name: string, text: string) => ParsedFile | Promise<ParsedFile>;
}

function fromData(name: string, data: unknown): ParsedFile {
  // The cells that a report keeps come back as JSON when their preview is reopened.
  const kept = isFields(data) && 'lines' in data && WrittenCells.safeParse(data).data;
  if (kept) return fromTables(kept.file, [tableOfCells(kept)]);
  let tables: Table[] | undefined;
  return { name, data, tables: () => (tables ??= tablesOfData(name, data)) };
}

const fromTables = (name: string, tables: Table[]): ParsedFile => ({
  name,
  data: null,
  tables: () => tables,
});

const htmlTables = async (name: string, text: string): Promise<Table[]> =>
  /<t(able|r)[\s>]/i.test(text) ? (await import('./html')).parseHtml(name, withHtmlHeadings(text)) : [];

/**
 * These are tried in order, and anything else is read as delimited text. Libraries load on demand, to keep
 * starts fast.
 */
const CONTAINERS: Container[] = [
  {
    recognises: (start) => /^(\{|\[\s*([[\]{"\d]|$))/.test(start),
    parse: (name, text) =>
      fromData(
        name,
        isJsonLines(text.replace(/^(\s*(#|\/\/).*\n)+/, ''))
          ? parseJsonLines(name, text)
          : parseJson(name, text.trimEnd()),
      ),
  },
  {
    recognises: (start, text) => !/^<(!doctype|html)/i.test(start) && hasMarkdownTable(text),
    parse: async (name, text) =>
      fromTables(name, [...parseMarkdown(name, text), ...(await htmlTables(name, text))]),
  },
  {
    recognises: (start, text) =>
      /^<(!|\?xml|[a-z][a-z\d-]*[\s>])/i.test(start) || /^ {0,3}<table[\s>]/im.test(text),
    parse: async (name, html) => ({ ...fromTables(name, await htmlTables(name, html)), html }),
  },
  {
    recognises: (start) =>
      /^(---\s|%YAML|-\s+[^\s,;]|([\w-]+:.*\n\s*)*[\w-]+:( *\n\s*(- |[\w-]+:)| +[&[{]))/.test(start),
    parse: async (name, text) => fromData(name, (await import('./yaml')).parseYaml(name, text)),
  },
];

/**
 * Removes the code fence from text copied from a chat or a README. Its line is left empty, so line numbers
 * stay right.
 */
const withoutFence = (text: string): string =>
  text.trimStart().startsWith('```') ? text.replace(/^ *```.*$/gm, '') : text;

/** Text saved from a terminal keeps its colour codes. */
const withoutColours = (text: string): string =>
  text.includes('\x1b') ? text.replace(/(?![\t\n])\p{Cc}\[[\d;]*m/gu, '') : text;

async function parseZip(file: SourceFile): Promise<ParsedFile> {
  const parts = await (await import('./archive')).unzip(file);
  if (isWorkbook(parts))
    return fromTables(file.name, (await import('./workbook')).parseWorkbook(file.name, parts));
  throw new InputError({
    file: file.name,
    problem: 'This is an archive among other files.',
    remedy: 'Add it by itself.',
  });
}

export async function parseFile(file: SourceFile): Promise<ParsedFile> {
  if (isParquet(file)) return fromData(file.name, await (await import('./parquet')).parseParquet(file));
  if (isZip(file)) return parseZip(file);
  const text = withoutColours(withoutFence(await decodeText(file)));
  const start = text
    .trimStart()
    .slice(0, 8192)
    .replace(/^ *(#|\/\/).*$/gm, '')
    .trimStart();
  const container = CONTAINERS.find(({ recognises }) => recognises(start, text));
  if (container) return container.parse(file.name, text);
  const table = parseDelimited(file.name, withTabs(text));
  return { ...fromTables(file.name, table ? [table] : []), text };
}

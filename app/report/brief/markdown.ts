import { capitalise, formatCount, printable } from '../../core/base';
import type { WordedQuestion } from '../../core/words/worded-board';
import type { ShownReport } from '../results/saved';
import { type Block, blocks, heading, type PlainBlock, type Section, text, withoutCharts } from './blocks';
import { datesLine, reportTitle } from './brief';
import { chartBlocks } from './decision-blocks';
import { type Link, linkedParts } from './links';
import { aboutBoards, type MemoChoices, memoOf } from './memo';
import { leadingRows, rowTable } from './row-table';
import type { SincePage } from './since';
import type { TextTable } from './text-table';

const MOST_ROWS = 40;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Imported names and the author's words stay text: no markup, links or table cells of their own. */
const escaped = (words: string): string =>
  printable(words)
    .replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign)
    .replace(/[\\`*_[\]|#~]|^[-+=]|(?<=^\d+)[.)](?= )|:(?=\/\/)|(?<=\bwww)\./g, '\\$&');

const plain = (words: string): string => escaped(words.trim());

const linked = (words: string, links?: Link[]): string =>
  linkedParts(words.trim(), links)
    .map((part) => (typeof part === 'string' ? escaped(part) : `[${escaped(part.words)}](<${part.address}>)`))
    .join('');

function table({ head, rows, numeric }: TextTable): string {
  const line = (cells: readonly string[]) => `| ${cells.join(' | ')} |`;
  const rule = head.map((_, column) => (numeric.includes(column) ? '---:' : '---'));
  return [line(head.map(plain)), line(rule), ...rows.map((row) => line(row.map(plain)))].join('\n');
}

const question = ({ title, result, summary, remarks }: WordedQuestion, index: number) =>
  [
    `${index + 1}. **${title} ${capitalise(result)}.** ${plain(summary)}`,
    ...remarks.map((remark) => `   - ${capitalise(remark.result)}: ${plain(remark.text)}`),
  ].join('\n');

function plainBlockText(block: PlainBlock, headingMark: string): string {
  switch (block.type) {
    case 'text':
      return block.tone === 'caution'
        ? `> **Caution:** ${plain(block.text)}`
        : linked(block.text, block.links);
    case 'heading':
      return `${headingMark} ${plain(block.text)}`;
    case 'list':
      return block.items.map((item) => `- ${plain(item)}`).join('\n');
    case 'table':
      return table(block);
    case 'questions':
      return block.questions.map(question).join('\n');
    case 'bands': {
      const { rows, scale } = block.board;
      const shown = leadingRows(rows, MOST_ROWS);
      const rest =
        rows.length > shown.length
          ? ` The other ${formatCount(rows.length - shown.length)} are in the CSV export.`
          : '';
      return `${table(rowTable(shown, scale))}\n\nBands that overlap are ties.${rest} ${plain(block.source)}`;
    }
  }
}

const blocksText = (parts: Block[], headingMark = '###'): string[] =>
  parts.flatMap(withoutCharts).map((block) => plainBlockText(block, headingMark));

const sectionText = ({ topic, title, blocks: parts }: Section): string[] => [
  `## ${plain(topic)}`,
  ...(title ? [`**${plain(title)}**`] : []),
  ...blocksText(parts),
];

export function reportMarkdown(saved: ShownReport, choices: MemoChoices = { appendix: true }): string {
  const { page, warning, notes, request, author, trust, background, appendix } = memoOf(saved, choices);
  const first = blocks(
    text(`${reportTitle(saved.report)} · ${datesLine(saved)}`),
    warning && text(warning, 'caution'),
    text(page.paragraph),
    ...author,
    ...notes,
    ...request.flatMap((part) => [heading(part.heading), ...part.lines.map((line) => text(line))]),
    page.hasChart && heading('How the options compare'),
    aboutBoards(page) && text(aboutBoards(page)),
    ...chartBlocks(page),
  );
  const parts = [
    `# ${plain(page.title)}`,
    ...blocksText(first, '##'),
    ...(trust ? sectionText(trust) : []),
    ...background.flatMap(sectionText),
    ...(appendix.length > 0 ? ['# Appendix', ...appendix.flatMap(sectionText)] : []),
  ];
  return `${parts.join('\n\n')}\n`;
}

export const sinceMarkdown = ({ topic, title, opening, sections }: SincePage): string =>
  `${[`# ${plain(title)}`, plain(topic), ...blocksText(opening), ...sections.flatMap(sectionText)].join('\n\n')}\n`;

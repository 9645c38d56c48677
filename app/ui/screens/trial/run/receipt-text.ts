// Makes a receipt fit to read in the window. The files themselves stay as they were written.

const START = 30_000;
const END = 20_000;

/** How a long log ends matters as much as how it starts, so it is the middle that goes. */
export function truncateMiddle(text: string): { start: string; leftOut: number; end: string } {
  if (text.length <= START + END) return { start: text, leftOut: 0, end: '' };
  return { start: text.slice(0, START), leftOut: text.length - START - END, end: text.slice(-END) };
}

/** Drops a terminal's colours, and shows any other character that could hide or reorder text as �. */
export const stripControlCodes = (text: string): string =>
  text
    .replace(/\p{Cc}\[[\d;?]*[a-zA-Z]/gu, (code) => (code.startsWith('\u001b') ? '' : code))
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

function outline(value: object, indent: string): string[] {
  return Object.entries(value).flatMap(([key, inner]: [string, unknown]) => {
    if (inner !== null && typeof inner === 'object')
      return [`${indent}${key}:`, ...outline(inner, `${indent}  `)];
    const lines = String(inner).trimEnd().split('\n');
    return lines.length === 1
      ? [`${indent}${key}: ${lines.join('')}`]
      : [`${indent}${key}:`, ...lines.map((line) => `${indent}  ${line}`)];
  });
}

function formatTranscriptLine(line: string): string {
  try {
    return line.startsWith('{') ? `${outline(JSON.parse(line) as object, '').join('\n')}\n` : line;
  } catch {
    return line;
  }
}

/** Agents write an event a line, as JSON. Each becomes an outline, with the line breaks of its text. */
export const formatTranscript = (transcript: string): string =>
  transcript.split('\n').map(formatTranscriptLine).join('\n');

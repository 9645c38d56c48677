import { printParseErrorCode, visit } from 'jsonc-parser';

export interface JsonFault {
  /** Both count from 1. */
  line: number;
  column: number;
  problem: string;
  /** The text ends before its JSON does. */
  isCut: boolean;
}

const PROBLEMS: Record<string, string> = {
  CommaExpected: 'A comma is missing before this.',
  ColonExpected: 'A colon is missing before this.',
  InvalidCommentToken: 'JSON allows no comments.',
  InvalidEscapeCharacter: 'A backslash in this text must be written twice.',
  InvalidUnicode: 'A backslash in this text must be written twice.',
  InvalidCharacter: 'A tab in this text must be written as \\t.',
  UnexpectedEndOfString: 'This text has no closing quote on its line. A line break is written as \\n.',
  InvalidSymbol: 'A key or a text must be in straight double quotes.',
};

function faultAt(text: string, offset: number, problem: string, isCut = false): JsonFault {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, problem, isCut };
}

/** Where a text stops being JSON, and why. JSON.parse does not always say. */
export function jsonFault(text: string): JsonFault | undefined {
  let fault: JsonFault | undefined;
  try {
    visit(
      text,
      {
        onError: (error, offset, length) => {
          const before = text.slice(0, offset).trimEnd();
          const isClosing = /[\]}]/.test(text.charAt(offset));
          const isCut = !isClosing && offset + length >= text.trimEnd().length;
          const problem = PROBLEMS[printParseErrorCode(error)] ?? 'This does not belong here.';
          fault =
            isClosing && before.endsWith(',')
              ? faultAt(text, before.length - 1, 'No comma may follow the last item.')
              : faultAt(text, offset, problem, isCut);
          throw new SyntaxError('The first fault is enough.');
        },
      },
      { disallowComments: true },
    );
  } catch {
    // Either the first fault stopped the visit, or the text is nested too deep to find it.
  }
  return fault;
}

/** The first key that an object has twice. JSON.parse would drop one of its values. */
export function repeatedKey(text: string): JsonFault | undefined {
  const open: Set<string>[] = [];
  let fault: JsonFault | undefined;
  try {
    visit(text, {
      onObjectBegin: () => void open.push(new Set()),
      onObjectEnd: () => void open.pop(),
      onObjectProperty: (key, offset) => {
        if (open.at(-1)?.has(key)) fault ??= faultAt(text, offset, `The key "${key}" is given twice.`);
        open.at(-1)?.add(key);
      },
    });
  } catch {
    // The text is nested too deep to visit, which its reader will refuse.
  }
  return fault;
}

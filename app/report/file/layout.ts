import { isFields, isList } from '../../core/base';

const OPEN_LEVELS = 3;

const isNested = (value: unknown) => isList(value) || isFields(value);

const holdsRecords = (value: unknown): boolean =>
  isList(value) ? value.some(isNested) : isFields(value) && Object.values(value).some(holdsRecords);

/** The parts of closed rounds are many, and not for reading, so each has one line. */
function lay(value: unknown, indent: string, isArchive = false): string {
  if (!isList(value) && !isFields(value)) return JSON.stringify(value);
  const inner = `${indent}  `;
  const items = isList(value)
    ? value.map((item) => (isArchive ? JSON.stringify(item) : lay(item, inner)))
    : Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .map(([key, item]) => `${JSON.stringify(key)}: ${lay(item, inner, key === 'archive')}`);
  const [open, close] = isList(value) ? ['[', ']'] : ['{', '}'];
  const broken = holdsRecords(value) || (isFields(value) && inner.length <= OPEN_LEVELS * 2);
  return broken && items.length > 0
    ? `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`
    : `${open}${items.join(', ')}${close}`;
}

/** Writes these characters of a JSON text as escapes, which leaves its meaning as it is. */
export const escapeInJson = (json: string, letters: RegExp): string =>
  json.replace(letters, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** JSON escapes the first block of control characters only; the others could steer a terminal too. */
export const printableJson = (json: string): string =>
  escapeInJson(json, /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g);

/** JSON with one row, check or change a line, so that a name and its figures are found together. */
export const layOut = (value: unknown): string => `${printableJson(lay(value, ''))}\n`;

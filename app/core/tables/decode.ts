import { InputError, LIMITS, tooLarge } from '../base';

export interface SourceFile {
  name: string;
  bytes: Uint8Array;
}

/** The text of a file that is not UTF-8. The two libraries are large, so they are loaded only now. */
async function decodeOther(bytes: Uint8Array): Promise<string> {
  const [{ detect }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const { encoding } = detect(bytes, { detectEncodings: ['UTF-16', 'UTF-16LE', 'UTF-16BE', 'Windows-1252'] });
  // iconv-lite is left to find the byte order, which jschardet gets wrong on unmarked tables of figures.
  return iconv.decode(bytes, /^utf-16/i.test(encoding ?? '') ? 'utf-16' : 'windows-1252');
}

/**
 * Every file of a user's becomes text here. Valid UTF-8 does not go to the detector, which takes as long as all
 * the rest of an analysis, and misreads a long file whose first accent comes late.
 * A zero byte is valid UTF-8, but in a text file it is a sign of UTF-16.
 */
export async function decodeBytes(bytes: Uint8Array): Promise<string> {
  try {
    if (!bytes.includes(0)) return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // It is not UTF-8.
  }
  return decodeOther(bytes);
}

/** The file's text, with every line ending as a line feed. */
export async function decodeText({ name, bytes }: SourceFile): Promise<string> {
  if (bytes.length > LIMITS.fileBytes) throw tooLarge(name);
  const text = await decodeBytes(bytes);
  if (text.includes('\0'))
    throw new InputError({
      file: name,
      problem: 'This is not a text file.',
      remedy: 'Save the table in it as CSV or xlsx.',
    });
  if (!/\S/.test(text))
    throw new InputError({ file: name, problem: 'The file is empty.', remedy: 'Save or download it again.' });
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

export function countLineFeeds(text: string, from = 0, to = text.length): number {
  let count = 0;
  for (let at = text.indexOf('\n', from); at >= 0 && at < to; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

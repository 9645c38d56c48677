import type { Readable } from 'node:stream';

/** Characters kept from the start of an output, and as many from its end. */
const KEPT = 8_000_000;

/** A text that keeps only its start and its end, however much is added. */
export function boundedText() {
  let start = '';
  let end = '';
  let length = 0;
  const isCut = () => length > start.length + KEPT;
  return {
    isCut,
    add(text: string) {
      length += text.length;
      const room = KEPT - start.length;
      start += text.slice(0, room);
      end += text.slice(room);
      if (end.length > 2 * KEPT) end = end.slice(-KEPT);
    },
    text() {
      if (!isCut()) return start + end;
      // Whole lines only: half of a secret would not be masked.
      const first = start.slice(0, start.lastIndexOf('\n') + 1);
      const last = end.slice(-KEPT).replace(/^[^\n]*\n?/, '');
      return `${first}[${length - first.length - last.length} characters left out]\n${last}`;
    },
  };
}

/** Hands on a stream's text in whole lines, so that two streams never mix within one. */
export function readLines(stream: Readable, take: (lines: string) => void): Promise<void> {
  let unfinished = '';
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    const whole = unfinished.length > KEPT ? chunk.length : chunk.lastIndexOf('\n') + 1;
    if (whole > 0) {
      take(unfinished + chunk.slice(0, whole));
      unfinished = '';
    }
    unfinished += chunk.slice(whole);
  });
  return new Promise((resolve) => stream.once('close', resolve)).then(() => take(unfinished));
}

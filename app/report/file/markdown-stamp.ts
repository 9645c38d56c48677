// An exported memo ends with a hash of its text, in a line that Markdown does not show, so that an edit is noticed.
import { hashOf } from '../../core/base';

const STAMP = /\n\[\/\/\]: # \(Carryover \w+\)\s*$/;

export const stamped = (markdown: string): string =>
  `${markdown}\n[//]: # (Carryover ${hashOf(markdown).slice(0, 12)})\n`;

/** Whether the text is a memo as it was exported. An earlier release left no hash, so its memo is known by a heading. */
export function isUneditedMemo(written: string): boolean {
  const text = written.replaceAll('\r\n', '\n');
  return STAMP.test(text)
    ? stamped(text.replace(STAMP, '')).trim() === text.trim()
    : /^## Choices that (?:steered the answer|depart from the defaults)$/m.test(text);
}

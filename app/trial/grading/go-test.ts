// What `go test -json` prints: one event a line.
import { z } from 'zod';
import type { TestResults } from './junit';

const Event = z.object({
  Action: z.string(),
  Package: z.string().optional(),
  Test: z.string().optional(),
  Output: z.string().optional(),
});

/** A test that starts and never ends, as after a panic or an exit, has failed. */
const RESULTS = { run: 'failed', fail: 'failed', pass: 'passed', skip: 'skipped' } as const;
const isResult = (action: string): action is keyof typeof RESULTS => Object.hasOwn(RESULTS, action);

function eventIn(line: string) {
  try {
    return Event.safeParse(JSON.parse(line)).data;
  } catch {
    // Older versions of Go print a build's errors as plain text between the events.
    return undefined;
  }
}

/** Each test's result, by its package and name. A failure stands, whatever follows it. Null if the text holds no test. */
export function readGoTest(text: string, stable: (id: string) => string): TestResults | null {
  const results: TestResults = new Map();
  const failed = new Set<string>();
  for (const line of text.match(/^\{.*/gm) ?? []) {
    const event = eventIn(line);
    if (!event?.Package || !event.Test || !isResult(event.Action)) continue;
    const id = stable(`${event.Package} > ${event.Test}`);
    if (!failed.has(id)) results.set(id, RESULTS[event.Action]);
    if (event.Action === 'fail') failed.add(id);
  }
  return results.size > 0 ? results : null;
}

/** What a person would have seen, without the lines for tests that went well. Empty for any other kind of report. */
export function goTestOutput(text: string): string {
  if (text.trimStart().startsWith('<')) return '';
  const lines = text.match(/.+\n?/g) ?? [];
  return lines
    .map((line) => (line.startsWith('{') ? (eventIn(line)?.Output ?? '') : line))
    .filter((line) => !/^ *(=== |--- PASS)/.test(line))
    .join('');
}

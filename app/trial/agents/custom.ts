import { z } from 'zod';
import { Amount, eventIn } from './reading';

/** It may follow output that lacks a final newline. */
const LINE = /^CARRYOVER_RESULT (.*)|CARRYOVER_RESULT (\{.*\})\s*$/;
const LONGEST_CAUSE = 80;

const Report = z.strictObject({
  cost: Amount.nullish(),
  usage: z
    .strictObject({
      input: Amount,
      cacheRead: Amount.default(0),
      cacheWrite: Amount.default(0),
      output: Amount,
    })
    .nullish(),
  fault: z
    .string()
    .transform((fault) => fault.replace(/\s+/g, ' ').trim().slice(0, LONGEST_CAUSE))
    .nullish(),
});

/** What a custom command says of itself, in the last line such as: CARRYOVER_RESULT {"cost": 0.42} */
export function readReport(lines: string[]): z.infer<typeof Report> {
  const found = LINE.exec(lines.findLast((line) => LINE.test(line)) ?? '');
  if (!found) return {};
  return (
    eventIn((found[1] ?? found[2] ?? '').trim(), Report) ?? { fault: 'unreadable CARRYOVER_RESULT line' }
  );
}

// What the user's own agent is asked, when it writes a task's prompt.
import type { Usage } from '../agents/reading';

export const PROMPT_FILE = 'CARRYOVER_PROMPT.md';
/** A guess at the tokens for one prompt: a few turns, each of which reads the change again. */
export const WRITING_USAGE: Usage = { input: 5_000, cacheWrite: 25_000, cacheRead: 75_000, output: 2_000 };
const LONGEST_DIFF = 60_000;

export const writingOrder = (
  request: string,
  diff: string,
): string => `Write the issue that the change below resolved. Do not make the change.

Your working folder holds the repository as it was before. A developer will get your issue and that folder, and nothing else. The change's tests, which they will not see, will judge their work.

- Say what is wrong or missing, and what should happen instead, as a user would see it. Cover every behaviour that the new tests check.
- Give the public names, options and messages that those tests need, spelled exactly.
- Give no solution: no code from the change, no private names, and no word on how or where to make it. Do not mention the change or its tests.
- Keep to 250 words.

Save the issue's text, and nothing else, as ${PROMPT_FILE} in your working folder.

The change's own description:

${request}

The change, with its tests${diff.length > LONGEST_DIFF ? ' (cut short)' : ''}:

${diff.slice(0, LONGEST_DIFF)}`;

import type { TaskDetails } from '../plan/plan';

/** A reference's diff, as lines of code with no comments. */
export interface Added {
  tests: string[];
  /** With the paths of the files that it creates. */
  source: string[];
  /** Lines that the base commit has too. */
  before: string[];
  /** The lines of `source`, by file. */
  files: Map<string, string[]>;
}

const PROSE = /\.(?:md|mdx|rst|txt|adoc)$|(?:^|\/)(?:[A-Z]+|[^/]*[.-]lock(?:\.\w+)?)$/;
const COMMENT = /^(?:#(?:\s|$)|\/\/|\/\*|\*(?:\s|\/|$))/;
/** Prose, though it is written as a string. */
const DOCSTRING = /(?<=:\n)\+\s+"""(?:(?!""").|\n\+)*"""\n/g;

export function addedBy({ testFiles }: TaskDetails, diff: string): Added {
  const added: Added = { tests: [], source: [], before: [], files: new Map() };
  for (const file of diff.split(/^diff --git /m)) {
    const [head = '', ...hunks] = file.split(/^@@.*\n/m);
    const path = /^\+\+\+ "?b\/(.*?)"?\t?$/m.exec(head)?.[1] ?? '';
    const into = testFiles.includes(path) ? added.tests : PROSE.test(path) ? [] : added.source;
    if (into === added.source && /^new file/m.test(head)) into.push(path);
    const from = into.length;
    for (const line of hunks.join('').replace(DOCSTRING, '').split('\n')) {
      const code = line.slice(1).trim();
      if (!line.startsWith('+')) added.before.push(code);
      else if (!COMMENT.test(code)) into.push(code);
    }
    if (into === added.source) added.files.set(path, into.slice(from));
  }
  return added;
}

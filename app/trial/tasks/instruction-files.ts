// The files in which a repository tells coding agents how to work.
import type { TaskDetails } from '../plan/plan';
import { namesIn } from './names';
import { quoteFinder } from './warnings';

const NAMES = [
  String.raw`(?:\.claude/|\.gemini/)?(?:AGENTS?|CLAUDE|GEMINI|QWEN)(?:\.override|\.local)?\.md`,
  String.raw`\.github/(?:copilot-instructions\.md|instructions/.+\.md)`,
  String.raw`\.(?:claude|cursor|windsurf)/rules/.+|\.(?:cursor|windsurf|cline)rules(?:/.+)?`,
];
const INSTRUCTION_FILE = new RegExp(`^((?:.*?/)??)(?:${NAMES.join('|')})$`);

/** The folder that an instruction file governs: empty for the top, and undefined for any other file. */
export const scopeOf = (path: string): string | undefined => INSTRUCTION_FILE.exec(path)?.[1];

/** No ordinary word has this shape. */
const CODE_NAME = /[a-z][A-Z_]|[A-Z]_|^--/;

/** What an instruction file has gained since the base commit that tells of the fix, if anything. */
export function tellingIn(
  today: string,
  atBase: string,
  task: TaskDetails,
  diff: string,
): string | undefined {
  const old = new Set(atBase.split('\n').map((line) => line.trim()));
  const gained = today
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => !old.has(line));
  const names = task.check?.newNames.filter((name) => CODE_NAME.test(name)) ?? [];
  const ofTheChange = new Set(
    diff.split('\n').flatMap((line) => (/^\+.*\w \w/.test(line) ? line.slice(1).trim() : [])),
  );
  return (
    quoteFinder(task, diff)(gained.join('\n')) ??
    gained
      .find((line) => ofTheChange.has(line) || names.some((name) => namesIn(line).has(name)))
      ?.slice(0, 200)
  );
}

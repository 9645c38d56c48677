import { displayName } from '../../../app/core/names';
import { commonestModel, type Scan, TRAILER_WINDOW } from '../../../app/core/profile';
import { type Git, recordsOf } from './run';

const DAY = 86_400;

const TRAILER =
  /^[ \t]*(?:co-authored-by|(?:ai-)?assisted-by|(?:generated|co-developed)-(?:by|with)|(?:ai-|llm-)?model):([^<\n]{1,200})/gim;
const TIER = '(?:opus|sonnet|haiku|fable|mythos)';
const VERSION = String.raw`\d(?:[.-]\d)?(?!\d)`;
// A person may be called Claude or Kimi, so only a family with a version counts as a model.
const CLAUDE = new RegExp(
  String.raw`\b(?:claude[- ]${VERSION}[- ]${TIER}|(?:claude[- ])?${TIER}[- ]${VERSION})`,
  'i',
);
const OTHER =
  /\b(?:(?:gpt|gemini|grok|glm|kimi|deepseek|minimax|devstral|composer)[- ][kmrv]?|qwen[- ]?)\d(?:\.\d+)?o?\b(?:-[a-z][a-z\d]*)*/i;
/** "Sol" in "GPT-6.2 Sol via Codex". */
const VARIANT = /^(?: [A-Z][a-z]+\b){0,2}/;

function modelIn(value: string): string[] {
  const claude = CLAUDE.exec(value)?.[0];
  if (claude) return [displayName(/^claude/i.test(claude) ? claude : `Claude ${claude}`)];
  const other = OTHER.exec(value);
  if (!other) return [];
  const variant = VARIANT.exec(value.slice(other.index + other[0].length))?.[0] ?? '';
  return [displayName(other[0] + variant)];
}

/** The models that a commit message credits, each once. Nothing else of the message is returned. */
export const modelsCredited = (message: string): string[] => [
  ...new Set([...message.matchAll(TRAILER)].flatMap(([, value = '']) => modelIn(value))),
];

/** The time and the message of the newest commits, those of merged branches too: a merge repeats no trailers. */
async function* newestMessages(git: Git, head: string, prefix: string) {
  const most = `--max-count=${String(TRAILER_WINDOW.commits)}`;
  const args = ['--encoding=UTF-8', '--format=%ct%n%B%x00', most, head, '--', ...(prefix ? [prefix] : [])];
  for await (const records of recordsOf(git.stream(['rev-list', ...args]), '\0')) {
    for (const message of records) {
      const time = /^commit \w+\n(\d+)\n/m.exec(message)?.[1];
      if (time) yield { time: Number(time), message };
    }
  }
}

/** The model that recent commits credit most often. */
export async function modelInTrailers(git: Git, head: string, prefix: string): Promise<Scan['model']> {
  const credits: NonNullable<Scan['model']>[] = [];
  const tomorrow = Date.now() / 1000 + DAY;
  let start: number | undefined;
  for await (const { time, message } of newestMessages(git, head, prefix)) {
    if (time > tomorrow) continue;
    start ??= time - TRAILER_WINDOW.days * DAY;
    if (time < start) break;
    const lastOn = new Date(time * 1000).toISOString().slice(0, 10);
    credits.push(...modelsCredited(message).map((name) => ({ name, commits: 1, lastOn })));
  }
  return commonestModel(credits) ?? undefined;
}

// What a footnote says about how a score was got.
import { budgetAmong } from './budget';

export interface Setup {
  attempts: string | null;
  harness: string | null;
}

const DENIED = /\b(?:no|not|without|w\/o|never|rather than|instead of)\b(?:(?! but | with )[^,;.(])*/gi;
const SEVERAL =
  /parallel (?:test[- ]time|sampl|attempt|rollout|compute)|test[- ]time (?:compute|scaling)|(?:multiple|several) (?:attempts|tries|samples|rollouts)|majority vot|rejection sampling|self-consistency|best[- ]of[- ][nk]\b|pass ?@ ?[nk]\b|high[- ]compute/i;
const COUNTED = /\b(\d+|two|three|four|five|six|seven|eight|nine|ten) (?:parallel )?(?:attempts|tries)\b/i;
const AVERAGED = /\b(?:averaged?|mean|avg)\b[^,;.]*/gi;
const BEFORE_KIND = /((?:[\p{L}\p{N}][\p{L}\p{N}.’'-]* ){1,3})(scaffold|harness|agent framework)/iu;
const AFTER_KIND = /\b(?:scaffold(?:ing)?|harness|agent): ([^,;()]{1,40}?)(?:[,;(]|\.? *$|\. )/i;
const AGENT =
  /\b(?:Claude Code|Codex CLI|Gemini CLI|OpenHands|OpenCode|Aider|Terminus(?:[- ]\d)?|(?:mini-)?SWE-agent)\b/i;
const LEAD_IN = /^.*\b(?:with|using|uses?|used|in|on|via|under|from|by|and|an?|the|our|its|their) /i;
const USUAL = /^(?:same|standard|default|official|evaluation|eval|test|this|that)?$/i;

function attemptsIn(text: string): string | null {
  const said = text.replace(AVERAGED, '');
  const budgets = said
    .split(/[,;]|\. /)
    .flatMap((part) => budgetAmong(part.replace(COUNTED, 'best of $1')) ?? []);
  return budgets.find((budget) => budget !== '1') ?? (SEVERAL.test(text) ? '2+' : budgetAmong(text));
}

function harnessIn(text: string): string | null {
  const named = AFTER_KIND.exec(text)?.[1] ?? AGENT.exec(text)?.[0];
  if (named) return named;
  const [, before = '', kind = ''] = BEFORE_KIND.exec(text) ?? [];
  const words = before.replace(LEAD_IN, '').trim();
  if (USUAL.test(words)) return null;
  return /^(?:custom|internal|own|proprietary|bespoke)\b/i.test(words) || words === words.toLowerCase()
    ? `${words} ${kind}`.toLowerCase()
    : words;
}

/** Null where the note says nothing of attempts or of a scaffold. What it denies does not count. */
export function setupIn(note: string): Setup | null {
  const text = note.replace(DENIED, '');
  const [attempts, harness] = [attemptsIn(text), harnessIn(text)];
  return attempts === null && harness === null ? null : { attempts, harness };
}

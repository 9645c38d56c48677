import { parseName, splitAgent } from '../../core/names';
import { EFFORTS } from './commands';
import type { AgentPreset, CandidateAgent } from './run-config';

const HARNESSES: [AgentPreset, RegExp][] = [
  ['claude-code', /claude[-_ ]?code/i],
  ['codex', /codex/i],
  ['opencode', /open[-_ ]?code/i],
];

/** The agent that a family's maker offers. */
const OWN_AGENTS = new Map<string, AgentPreset>([
  ['claude', 'claude-code'],
  ['gpt', 'codex'],
]);

/** OpenCode's name for the provider of a family. */
const PROVIDERS = new Map([
  ['claude', 'anthropic'],
  ['gpt', 'openai'],
  ['gemini', 'google'],
  ['grok', 'xai'],
  ['deepseek', 'deepseek'],
  ['kimi', 'moonshotai'],
  ['glm', 'zai'],
  ['qwen', 'alibaba'],
  ['minimax', 'minimax'],
  ['mistral', 'mistral'],
  ['devstral', 'mistral'],
]);

/** A first guess at how to run a candidate, for the user to review. */
export function suggestAgent(candidate: string, harness: string | null): CandidateAgent {
  const { plain, words, effort } = parseName(candidate);
  const family = /^o\d/i.test(plain) ? 'gpt' : (words[0] ?? '');
  const own = OWN_AGENTS.get(family);
  const [typed, inName] = splitAgent(candidate);
  const named = HARNESSES.find(([, name]) => name.test(inName ?? harness ?? ''))?.[0];
  // The team's usual agent may not run another maker's model; OpenCode runs them all.
  const preset = named && (inName || named === 'opencode') ? named : (own ?? 'opencode');

  // Anthropic writes "claude-opus-4-5", however a board orders the words.
  const id =
    family === 'claude' ? words.join('-').replaceAll('.', '-') : plain.toLowerCase().replaceAll(' ', '-');
  const provider = /^((?:[\w.-]+\/)+)/.exec(typed)?.[1]?.slice(0, -1) ?? PROVIDERS.get(family);
  const model = preset === 'opencode' && provider ? `${provider}/${id}` : id;
  const level = effort === 'no thinking' ? 'none' : effort?.split(' ')[0];
  return {
    candidate,
    kind: 'preset',
    preset,
    model,
    effort: EFFORTS[preset].find((one) => one === level) ?? null,
  };
}

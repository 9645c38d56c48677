import { parseName, splitAgent, splitInstructions } from '../../core/names';
import { AGENT_PRESETS, type AgentPreset, AGENTS } from './presets';
import type { CandidateAgent } from './run-config';

/** An agent in the candidate's own name always wins. The team's usual one wins only if it runs any maker's models. */
function presetFor(
  family: string,
  inName: string | null | undefined,
  usual: string | null,
): AgentPreset | undefined {
  const named = AGENT_PRESETS.find((preset) => AGENTS[preset].namePattern.test(inName ?? usual ?? ''));
  const runsAny = (preset: AgentPreset) => AGENTS[preset].families === 'any';
  if (named && (inName || runsAny(named))) return named;
  const own = AGENT_PRESETS.find((preset) => !runsAny(preset) && AGENTS[preset].families.includes(family));
  return own ?? AGENT_PRESETS.find(runsAny);
}

/** A first guess at how to run a candidate, for the user to review. */
export function suggestAgent(candidate: string, harness: string | null): CandidateAgent {
  const { plain, words, effort } = parseName(candidate);
  const family = /^o\d/i.test(plain) ? 'gpt' : (words[0] ?? '');
  const [typed, inName] = splitAgent(splitInstructions(candidate)[0]);
  const preset = presetFor(family, inName, harness);
  if (!preset) return { candidate, kind: 'command', command: '' };
  const { modelId, efforts, defaultEffort = null } = AGENTS[preset];
  // Anthropic writes "claude-opus-4-5", however a board orders the words.
  const id =
    family === 'claude' ? words.join('-').replaceAll('.', '-') : plain.toLowerCase().replaceAll(' ', '-');
  const provider = /^((?:[\w.-]+\/)+)/.exec(typed)?.[1]?.slice(0, -1);
  const model = modelId?.({ family, id, provider }) ?? id;
  const level = effort === 'no thinking' ? 'none' : effort?.split(' ')[0];
  return {
    candidate,
    kind: 'preset',
    preset,
    model,
    effort: efforts.find((one) => one === level) ?? defaultEffort,
  };
}

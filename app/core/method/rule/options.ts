import { displayName, effortOf, splitAgent, splitInstructions } from '../../names';

/** A model that the team might use, at one effort and in one agent where they say so. */
export interface TeamOption {
  /** "Claude Sonnet 5 (high)", "GPT-5.6 Sol in Codex". */
  name: string;
  model: string;
  effort: string | null;
  agent: string | null;
  /** The instruction file that it works under, in place of the repository's. No board has run that. */
  instructions?: string;
}

export const teamOption = (
  model: string,
  effort: string | null,
  agent: string | null,
  instructions?: string | null,
): TeamOption => ({
  name: `${displayName(model)}${effort ? ` (${effort})` : ''}${agent ? ` in ${agent}` : ''}${instructions ? ` with ${instructions}` : ''}`,
  model,
  effort,
  agent,
  ...(instructions && { instructions }),
});

/** The option that a typed name stands for, given its model's label. */
export function readOption(typed: string, model: string): TeamOption {
  const [rest, instructions] = splitInstructions(typed);
  return teamOption(model, effortOf(rest, null), splitAgent(rest)[1], instructions);
}

/** An option's name with the effort that it is judged at, whether or not the user gave it. */
export const fullName = ({ model, effort, agent, instructions }: Omit<TeamOption, 'name'>): string =>
  teamOption(model, effort, agent, instructions).name;

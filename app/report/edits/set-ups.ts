// Today's model in another set-up, as a challenger like any other.
import { splitAgent } from '../../core/names';
import { AGENT_PRESETS, AGENTS } from '../../trial/agents/presets';
import type { CandidateAgent, OwnInstructions } from '../../trial/agents/run-config';
import { suggestAgent } from '../../trial/agents/suggest';
import { candidatesOf, type Plan } from '../../trial/plan/plan';

export const baselineAgent = ({ running, baseline }: Plan): CandidateAgent | undefined =>
  running?.agents.find(({ candidate }) => candidate === baseline);

export const underInstructionFile = (
  today: CandidateAgent,
  instructions: OwnInstructions,
): CandidateAgent => ({
  ...today,
  candidate: `${today.candidate} with ${instructions.name}`,
  instructions,
});

/** The same model and instructions in each other agent that can run it. */
export function inOtherAgents(today: CandidateAgent): Extract<CandidateAgent, { kind: 'preset' }>[] {
  const [model] = splitAgent(today.candidate);
  return AGENT_PRESETS.flatMap((preset) => {
    const { name, efforts } = AGENTS[preset];
    const agent = suggestAgent(model, name);
    if (agent.kind !== 'preset' || agent.preset !== preset) return [];
    if (today.kind === 'preset' && today.preset === preset) return [];
    const effort = efforts.find((each) => today.kind === 'preset' && each === today.effort) ?? agent.effort;
    const { instructions } = today;
    return { ...agent, candidate: `${model} in ${name}`, effort, ...(instructions && { instructions }) };
  });
}

/** Two files may have one name, so a name that is taken gets a number. */
export function withSetUp(plan: Plan, agent: CandidateAgent): Plan {
  const { running, challengers } = plan;
  if (!running) return plan;
  let { candidate } = agent;
  for (let number = 2; candidatesOf(plan).includes(candidate); number++)
    candidate = `${agent.candidate} ${number}`;
  return {
    ...plan,
    challengers: [...challengers, candidate],
    running: { ...running, agents: [...running.agents, { ...agent, candidate }] },
  };
}

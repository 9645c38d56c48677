import { listOf } from '../../../core/base';
import { choiceProblem, nearModels } from '../../../trial/agents/known-models';
import { AGENT_PRESETS, type AgentPreset, AGENTS } from '../../../trial/agents/presets';
import type { CandidateAgent, Running } from '../../../trial/agents/run-config';
import { suggestAgent } from '../../../trial/agents/suggest';
import { LinkButton } from '../../components/Button';
import { SelectField, TextField } from '../../components/fields';
import { Mark } from '../../components/Mark';
import { editRunning } from '../../store/draft-plan';
import { lookForAgents, lookForAgentsOnce, usePlanning } from '../../store/planning';
import { CommandField } from './CommandField';

function useFound() {
  const agents = usePlanning((state) => state.agents);
  return Array.isArray(agents) ? agents : null;
}

function withPreset(agent: CandidateAgent, preset: AgentPreset): CandidateAgent {
  const suggested = suggestAgent(agent.candidate, AGENTS[preset].name);
  if (suggested.kind === 'preset' && suggested.preset === preset) return suggested;
  const model = agent.kind === 'preset' ? agent.model : '';
  return {
    candidate: agent.candidate,
    kind: 'preset',
    preset,
    model,
    effort: AGENTS[preset].defaultEffort ?? null,
  };
}

type PresetAgent = Extract<CandidateAgent, { kind: 'preset' }>;

/** Once the agent has been found, only the models and efforts that it knows are offered. */
function ModelFields({ agent, onChange }: { agent: PresetAgent; onChange: (agent: PresetAgent) => void }) {
  const { name, efforts: usual, defaultEffort, modelList } = AGENTS[agent.preset];
  const known = useFound()?.find(({ preset }) => preset === agent.preset)?.models;
  const chosen = known?.find(({ id }) => id === agent.model);
  const efforts = new Set([...(chosen?.efforts ?? usual), agent.effort ?? []].flat());
  // A model that a partial list lacks is asked about before the run.
  const isListed = chosen ?? known?.find(({ alias }) => alias === agent.model);
  const wrong =
    known && agent.model && (isListed ?? !modelList?.isPartial) && choiceProblem(name, agent, known);
  return (
    <>
      <TextField
        label="Model"
        placeholder="As the agent spells it"
        value={agent.model}
        suggestions={known && (() => [...new Set(known.map(({ id }) => id))])}
        likely={known && ((typed) => nearModels(typed, known))}
        onChange={(model) => onChange({ ...agent, model: model ?? '' })}
      />
      <SelectField
        label="Effort"
        none={defaultEffort ? undefined : usual.length > 0 ? 'Its default' : 'No setting'}
        value={agent.effort ?? defaultEffort ?? null}
        options={[...efforts].map((effort) => [effort, effort] as const)}
        onChange={(effort) => onChange({ ...agent, effort })}
      />
      {wrong && (
        <p className="small" role="alert">
          <Mark kind="caution">
            {wrong.problem} {wrong.remedy}
          </Mark>
        </p>
      )}
    </>
  );
}

/** How one candidate is run: a preset with its model and effort, or a command. */
export function AgentFields({ agent, running }: { agent: CandidateAgent; running: Running }) {
  const found = useFound();
  const { candidate, instructions } = agent;
  const set = (next: CandidateAgent) =>
    editRunning({
      agents: running.agents.map((each) =>
        each === agent ? { ...next, ...(instructions && { instructions }) } : each,
      ),
    });
  const describe = (preset: AgentPreset) => {
    const own = found?.find((each) => each.preset === preset);
    const state = own ? (own.version ?? 'version unknown') : 'not installed';
    return found ? `${AGENTS[preset].name} (${state})` : AGENTS[preset].name;
  };
  return (
    <>
      <SelectField
        label="Agent"
        value={agent.kind === 'preset' ? agent.preset : 'command'}
        options={[
          ...AGENT_PRESETS.map((preset) => [preset, describe(preset)] as const),
          ['command', 'A custom command'] as const,
        ]}
        onChange={(choice) => {
          if (choice === 'command') set({ candidate, kind: 'command', command: '' });
          else if (choice) {
            set(withPreset(agent, choice));
            lookForAgentsOnce();
          }
        }}
      />
      {agent.kind === 'command' ? (
        <CommandField
          label="Command"
          placeholder="It runs in a copy of the repository, with the prompt on standard input"
          value={agent.command}
          onChange={(command) => set({ ...agent, command })}
        />
      ) : (
        <ModelFields agent={agent} onChange={set} />
      )}
    </>
  );
}

/** Says which of the plan's agents this computer lacks. It starts no program until it is asked to. */
export function MissingAgents({ running: { agents, wrapper } }: { running: Running }) {
  const isLooking = usePlanning((state) => state.agents === 'looking');
  const found = useFound();
  const used = AGENT_PRESETS.filter((preset) =>
    agents.some((agent) => agent.kind === 'preset' && agent.preset === preset),
  );
  const missing = used.filter((preset) => found && !found.some((each) => each.preset === preset));
  // A wrapper may run them in a container, where they cannot be looked for.
  if (used.length === 0 || wrapper) return null;
  return (
    <p className="small" role="status">
      {missing.length > 0 && (
        <Mark kind="caution">
          Install {listOf(missing.map((preset) => AGENTS[preset].name))} and log in before the run, or choose
          another agent.
        </Mark>
      )}{' '}
      <LinkButton onClick={() => void lookForAgents()}>
        {isLooking ? 'Looking for agents…' : found ? 'Look for agents again' : 'Look for installed agents'}
      </LinkButton>
    </p>
  );
}

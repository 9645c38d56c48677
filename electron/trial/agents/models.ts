// Asks the installed agents which models they know. No model is called, so nothing is spent.
import { choiceProblem, type KnownModel } from '../../../app/trial/agents/known-models';
import { type AgentPreset, AGENTS } from '../../../app/trial/agents/presets';
import type { CandidateAgent } from '../../../app/trial/agents/run-config';
import { inTempFolder } from '../disk/folders';
import { THIS_MACHINE } from '../sandbox/choose';
import { fillFolder, userSetUp } from './private-folder';

/** An agent may list only the providers that it has a key for. No repository's code runs beside these. */
const LOGINS = ['*_KEY', '*_KEY_ID', '*_TOKEN', 'AWS_*', 'AZURE_*', 'GOOGLE_*'];

/** Undefined if the agent is missing, or too old to say. `model` is the one in question, if there is one. */
export async function modelsOf(
  preset: AgentPreset,
  signal: AbortSignal,
  model = '',
): Promise<KnownModel[] | undefined> {
  const agent = AGENTS[preset];
  const { program, modelList, access } = agent;
  if (!modelList) return undefined;
  return inTempFolder('models', async (folder) => {
    // It runs no command here, so it needs no sandbox of its own.
    const launch = { model, effort: null, sealed: true, folder, user: userSetUp('') };
    await fillFolder(agent, launch);
    const { stdout } = await THIS_MACHINE.run('agent', {
      command: [program, ...modelList.args(launch)],
      env: agent.env?.(launch),
      access: { ...access, variables: [...access.variables, ...LOGINS] },
      input: modelList.input,
      cwd: folder,
      seconds: 180,
      signal,
    });
    const models = modelList.read(stdout);
    return models.length > 0 ? models : undefined;
  });
}

/** The first model or effort that its agent does not know. Behind a wrapper the agent may be another, so none is asked. */
export async function unknownChoiceIn(
  { agents, wrapper }: { agents: CandidateAgent[]; wrapper: string },
  signal: AbortSignal,
): Promise<{ candidate: string; problem: string; remedy: string } | null> {
  if (wrapper.trim() || process.platform === 'win32') return null;
  const lists = new Map<string, KnownModel[] | undefined>();
  for (const agent of agents.filter((each) => each.kind === 'preset')) {
    const { preset, model, candidate } = agent;
    const { name, modelList } = AGENTS[preset];
    const key = modelList?.isPartial ? `${preset}:${model}` : preset;
    if (!lists.has(key)) lists.set(key, await modelsOf(preset, signal, model));
    const known = lists.get(key);
    const found = known && choiceProblem(name, agent, known);
    if (!found) continue;
    const more = known.some(({ id, alias }) => id === model || alias === model) ? [] : [modelList?.remedy];
    return { candidate, problem: found.problem, remedy: [found.remedy, ...more].join(' ') };
  }
  return null;
}

// What a trial's commands can reach, as the user is told before agreeing to them.
import { listOf, sentences } from '../../core/base';
import { BASE_URL_NAME, type CandidateAgent, type Running } from '../agents/run-config';

export interface Reach {
  /** One sentence on where the commands run. */
  summary: string;
  /** Empty unless they run in Carryover's own sandbox. */
  limits: { label: string; text: string }[];
}

function sealedLimits(running: Running, agents: readonly CandidateAgent[]): Reach['limits'] {
  const { passEnv = [], allowHosts = [], allowPaths = [], openNetwork, commands } = running;
  const hasPreset = agents.some(({ kind }) => kind === 'preset');
  const hosts = [
    ...(hasPreset ? ['their model’s provider'] : []),
    ...allowHosts,
    ...passEnv.filter((name) => BASE_URL_NAME.test(name)).map((name) => `the host in ${name}`),
  ];
  const hasSetup = commands.some(({ setup }) => setup.trim() !== '');
  return Object.entries({
    Writes: sentences(
      'Its own copy of the repository, a temporary folder and build caches.',
      hasPreset && 'An agent also writes its own login and state.',
    ),
    'Cannot read': sentences(
      'Your clones, the plan, the receipts, other copies, agents’ past transcripts, or keys such as ~/.ssh. It sees the system and your toolchains.',
      allowPaths.length > 0 && `The plan lets it read ${listOf(allowPaths)}.`,
    ),
    Network: sentences(
      agents.length > 0 &&
        (hosts.length > 0
          ? `Agents reach only ${listOf(hosts)}.`
          : 'Agents reach no host, not even a model’s.'),
      openNetwork ? 'Grading has your whole network.' : 'Grading has only loopback.',
    ),
    Variables: sentences(
      'Basic ones, such as PATH and HOME.',
      passEnv.length > 0 && `The tests and every agent also get ${listOf(passEnv)}.`,
      hasPreset && 'An agent gets its own provider’s too.',
    ),
    ...(hasSetup && {
      Setup: 'Not sealed: it has your rights, your network, and your variables apart from secrets.',
    }),
  }).map(([label, text]) => ({ label, text }));
}

/** `agents` is empty where only setup and grading run. */
export function reachOf(running: Running, agents: readonly CandidateAgent[], unsealed: boolean): Reach {
  if (running.wrapper.trim())
    return {
      summary:
        'Your wrapper decides what these commands can reach. It counts as sealed if a probe inside it can neither read your clone nor write outside its copy.',
      limits: [],
    };
  if (unsealed)
    return {
      summary: `Not sealed: these commands${agents.length > 0 ? ', the agents' : ''} and the code they run have your own rights and your network, and can read your clones and your keys.${agents.length > 0 ? ' The trial will be exploratory.' : ''}`,
      limits: [],
    };
  return {
    summary: `Sealed: ${agents.length > 0 ? 'each attempt' : 'grading'} runs in a sandbox.`,
    limits: sealedLimits(running, agents),
  };
}

export const SEALED = 'Sealed: every attempt ran in a sandbox, out of reach of the answers.';

export const sealWords = (sealed: boolean): string => (sealed ? 'sealed' : 'not sealed, so exploratory');

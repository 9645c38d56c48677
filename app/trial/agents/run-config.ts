// How Carryover itself runs a plan's attempts. A plan for another harness has none of this.
import { z } from 'zod';
import type { KnownModel } from './known-models';
import { AGENT_PRESETS, type AgentPreset } from './presets';

/** An instruction file that one candidate gets in place of the repository's. A shared copy has both fields empty. */
const OwnInstructions = z.object({ name: z.string(), text: z.string() });
export type OwnInstructions = z.infer<typeof OwnInstructions>;

/** How one candidate is run. `model` and `effort` are spelled as its agent takes them. */
const CandidateAgent = z.discriminatedUnion('kind', [
  z.object({
    candidate: z.string(),
    kind: z.literal('preset'),
    preset: z.enum(AGENT_PRESETS),
    model: z.string(),
    effort: z.string().nullable(),
    instructions: OwnInstructions.optional(),
  }),
  z.object({
    candidate: z.string(),
    kind: z.literal('command'),
    command: z.string(),
    instructions: OwnInstructions.optional(),
  }),
]);
export type CandidateAgent = z.infer<typeof CandidateAgent>;

/** A preset's program on this machine. The version is null if the program would not say it. */
export interface FoundAgent {
  preset: AgentPreset;
  version: string | null;
  /** Left out if it would not say which it knows. */
  models?: KnownModel[];
}

/** Shell commands, run at the top of a copy. In `grading`, {tests} and {junit} are filled in. */
const RepositoryCommands = z.object({
  /** As a task's details name it. */
  repository: z.string(),
  setup: z.string(),
  grading: z.string(),
  /** Runs all the tests, with {junit} filled in. Left out, `grading` does, on every test file. */
  suite: z.string().optional(),
  /** Checks the types. A patch must pass it wherever the real change does. */
  typecheck: z.string().optional(),
});
export type RepositoryCommands = z.infer<typeof RepositoryCommands>;

/** A repository's commands, in the order that they run. One that is not given is empty. */
export const labelledCommands = ({ setup, grading, suite = '', typecheck = '' }: RepositoryCommands) =>
  [
    { field: 'setup', label: 'Setup', command: setup },
    { field: 'grading', label: 'Grading', command: grading },
    { field: 'suite', label: 'Whole suite', command: suite },
    { field: 'typecheck', label: 'Type check', command: typecheck },
  ] as const;

export const Running = z.object({
  agents: z.array(CandidateAgent),
  commands: z.array(RepositoryCommands),
  /** Seconds for an agent's attempt. Setup and grading each get as long. */
  timeLimit: z.number().positive(),
  /** Put before every command, to run it in a container. Empty for none. */
  wrapper: z.string(),
  // What the sandbox lets through. Each is left out when empty, so that a plan without them keeps its hash.
  /** Names of the user's variables that every command gets. */
  passEnv: z.array(z.string()).optional(),
  /** Hosts that agents may reach, besides their providers. */
  allowHosts: z.array(z.string()).optional(),
  /** Files and folders that agents and grading may read, though they lie in a hidden folder. */
  allowPaths: z.array(z.string()).optional(),
  /** Whether grading has the machine's network. */
  openNetwork: z.boolean().optional(),
});
export type Running = z.infer<typeof Running>;

export const VARIABLE_NAME = /^[A-Za-z_]\w*$/;
/** An agent may reach the host in such a variable, if it gets the variable. */
export const BASE_URL_NAME = /_(?:BASE_?URL|API_BASE|API_URL|ENDPOINT)$/;
export const HOST_NAME = /^(?:(?:\*\.)?[\w-]+(?:\.[\w-]+)*|\[[\da-f:]+\])(?::\d+)?$/i;

/** Why a trial cannot be sealed on this machine, and how to get a sandbox. */
export interface SealProblem {
  problem: string;
  remedy: string;
}

export const NEW_RUNNING: Running = { agents: [], commands: [], timeLimit: 1800, wrapper: '' };

/** What a task's check showed: the empty patch failed, and the reference passed twice. */
export const TaskCheck = z.object({
  /** The hash of the commands and the wrapper that it was checked with. */
  commands: z.string(),
  /** By a JUnit report: the tests that the reference turns to passing, and those that it keeps passing. Null where the exit status grades. */
  tests: z.object({ turned: z.array(z.string()), kept: z.array(z.string()) }).nullable(),
  /** Which other tests a patch must keep passing. Earlier releases graded none, and laid only test files over a patch. */
  suite: z.enum(['all', 'related']).optional(),
  /** Names that the tests use and the base commit lacks. The prompt must give them. */
  newNames: z.array(z.string()),
  /** The same for wording that the tests look for. */
  newTexts: z.array(z.string()).optional(),
});
export type TaskCheck = z.infer<typeof TaskCheck>;

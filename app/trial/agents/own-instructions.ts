// A candidate may work under an instruction file of its own, in place of the repository's.
import { formatCount, InputError } from '../../core/base';
import { decodeBytes, type SourceFile } from '../../core/tables/decode';
import { AGENTS } from './presets';
import type { CandidateAgent, OwnInstructions } from './run-config';

/** The plan holds the whole text, and the agent is sent it with every request. */
const MOST_KILOBYTES = 256;

/** An empty file is allowed: it tries the agent with no instructions at all. */
export async function readInstructions({ name, bytes }: SourceFile): Promise<OwnInstructions> {
  const refuse = (problem: string) =>
    new InputError({ file: name, problem, remedy: 'Choose a text file such as AGENTS.md.' });
  if (bytes.length > MOST_KILOBYTES * 1024)
    throw refuse(`It is over ${formatCount(MOST_KILOBYTES)} KB, which is too long for instructions.`);
  const text = await decodeBytes(bytes);
  if (/[^\P{Cc}\s]/u.test(text)) throw refuse('This is not a text file.');
  return { name: name.replace(/^.*[\\/]/, ''), text };
}

/** The files at the top of a copy that an agent takes its instructions from. A command may run any agent. */
export const instructionNamesOf = (agent: CandidateAgent): string[] =>
  agent.kind === 'preset'
    ? AGENTS[agent.preset].instructionFiles
    : [...new Set(Object.values(AGENTS).flatMap(({ instructionFiles }) => instructionFiles))];

import { createInterface } from 'node:readline/promises';
import { InputError } from '../../../app/core/base';
import { warn } from '../../terminal/terminal';

export const YES_HELP = 'run the commands without asking';

/** Lists what is about to run, and returns only once the user has agreed. */
export async function askConsent(command: string, lines: readonly string[], yes = false): Promise<void> {
  for (const line of lines.flatMap((each) => each.split('\n'))) warn(line);
  if (yes) return;
  const refuse = (problem: string, remedy: string) => new InputError({ file: command, problem, remedy });
  if (!process.stdin.isTTY)
    throw refuse(
      'Nothing was run, since there is no terminal to ask on.',
      'To agree to the above, add --yes.',
    );
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question('Run them? [y/N] ').catch(() => '');
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw refuse('Nothing was run.', 'Answer "y" to go ahead.');
}

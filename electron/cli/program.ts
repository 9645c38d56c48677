import { Command, CommanderError } from 'commander';
import { InputError, messageOf } from '../../app/core/base';
import { warn, writeOut } from '../terminal/terminal';
import { defineCommands } from './commands';
import { version } from '../../package.json';

const program = new Command('carryover')
  .description('Does a leaderboard standing carry over to your repository?')
  .configureOutput({ writeOut })
  .version(version)
  .showHelpAfterError('Run "carryover help COMMAND" for its options.')
  .exitOverride();
defineCommands(program);

// A command runs to its end whatever becomes of its output, so that it writes all its files and keeps its status.
process.stderr.on('error', () => undefined);
let outputFault: Promise<void> | undefined;
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early, which is no fault.
  if (error.code === 'EPIPE') return;
  process.once('exit', () => (process.exitCode = 2));
  outputFault ??= import('../host/files').then(({ explainWriting }) =>
    warn(messageOf(explainWriting(error, 'Standard output'))),
  );
});

function statusFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof InputError) {
    warn(error.message);
    return 2;
  }
  warn(`Carryover had an internal error: ${messageOf(error)}`);
  if (process.env.CARRYOVER_DEBUG) console.error(error);
  return 3;
}

async function run(): Promise<void> {
  // The trial's options come from its schemas and its agents, which the other commands need not wait for.
  const others = ['--version', '-V', ...program.commands.map((command) => command.name())];
  if (!others.includes(process.argv[2] ?? ''))
    (await import('../trial/commands/commands')).defineTrialCommands(program);
  await program.parseAsync();
}

// Left to itself, Node would first free its heap and wait for its compiler.
process.once('beforeExit', () => process.exit());

run().catch((error: unknown) => {
  process.exitCode = statusFor(error);
});

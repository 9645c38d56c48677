import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../../app/core/base';
import { newMark } from './leftovers';
import { boundedText, readLines } from './output';
import { endProcesses, isStrayIn } from './processes';
import { mask, secretsIn } from './secrets';
import { startStopwatch } from './stopwatch';

export interface Command {
  /** Text for the shell, or a program with its arguments, which no shell reads. */
  command: string | [program: string, ...args: string[]];
  cwd: string;
  /** Standard input, which is then closed. The command's time counts from then. */
  input?: string | Promise<string>;
  /** Added to the variables that its role gets, also inside a wrapper. */
  env?: Record<string, string>;
  /** Matches the whole lines of output to leave out of the log. */
  noise?: RegExp;
  /** Its time limit. Time asleep or suspended does not count. */
  seconds: number;
  signal: AbortSignal;
  /** Gets whole lines of either stream as they come, not masked. */
  onOutput?: (lines: string) => void;
  /** Ends the command early. Unlike `signal`, it leaves a result. */
  stop?: AbortSignal;
}

export interface CommandResult {
  /** Null if a signal ended it, or it could not start. 127 if the program was not found. */
  exitCode: number | null;
  timedOut: boolean;
  /** Not masked, so not to be stored. */
  stdout: string;
  /** Both streams as they came, with secrets masked. */
  log: string;
  /** Whether the middle of a very long output is left out. */
  isCut: boolean;
  seconds: number;
  /** What the sandbox kept from it, each with the setting that would allow it. */
  notes?: string[];
}

const NOT_ON_WINDOWS = {
  file: 'Windows',
  problem: 'A trial’s commands need a Unix shell.',
  remedy: 'Save the plan, and run it with Carryover’s command line in WSL.',
};

/** The command as a program and its arguments. Its variables are among them, so that they reach inside a container. */
export function wordsOf({ command, env = {} }: Command): string[] {
  const words = typeof command === 'string' ? ['sh', '-c', command] : command;
  const settings = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  return settings.length > 0 ? ['env', ...settings, ...words] : words;
}

/**
 * Starts the shell with the arguments that a sandbox made for this command, and ends whatever it left running. It
 * throws only if the signal aborts it, or on Windows. It uses `spawn`, because execa waits for the output to close
 * and ends only the first process, and here the whole tree must end as soon as that process exits.
 */
export async function launch(
  what: Command,
  shellArguments: string[],
  variables: Record<string, string>,
): Promise<CommandResult> {
  const { cwd, input = '', signal } = what;
  if (process.platform === 'win32') throw new InputError(NOT_ON_WINDOWS);
  signal.throwIfAborted();
  const mark = newMark(cwd);
  const env = { ...variables, PWD: cwd, [mark.name]: mark.value };
  const child = spawn('/bin/sh', shellArguments, { cwd, env, detached: true });

  const [stdout, log] = [boundedText(), boundedText()];
  const take = (isStdout: boolean) => (lines: string) => {
    const kept = what.noise ? lines.replace(what.noise, '') : lines;
    if (isStdout) stdout.add(kept);
    log.add(kept);
    what.onOutput?.(kept);
  };
  const read = Promise.all([readLines(child.stdout, take(true)), readLines(child.stderr, take(false))]);
  // A command need not read its input.
  child.stdin.on('error', () => {});

  const waiting = new AbortController();
  const late = new AbortController();
  const ended = new Promise<number | null | 'timed-out'>((resolve) => {
    child.once('exit', resolve).once('error', (error) => {
      log.add(`Could not start in ${cwd}: ${error.message}\n`);
      resolve(null);
    });
    late.signal.onabort = () => resolve('timed-out');
    for (const each of [signal, what.stop])
      each?.addEventListener('abort', () => resolve(null), { signal: waiting.signal });
  });
  child.stdin.end(await input);
  const stopwatch = startStopwatch(what.seconds, () => late.abort());
  const end = await ended;
  waiting.abort();
  const seconds = stopwatch.stop();

  await endProcesses(
    (one) => one.group === child.pid || one.environment.includes(`${mark.name}=`) || isStrayIn(cwd, one),
  );
  // A process that escaped may hold the pipes open for ever.
  await Promise.race([read, sleep(2000, null, { ref: false })]);
  for (const stream of child.stdio) stream?.destroy();
  await read;
  signal.throwIfAborted();
  const written = log.text();
  return {
    exitCode: end === 'timed-out' ? null : end,
    timedOut: end === 'timed-out',
    stdout: stdout.text(),
    log: mask(written, secretsIn(written, { ...process.env, ...what.env })),
    isCut: log.isCut(),
    seconds,
  };
}

// What a package's scripts run, and with which variables and flags.
import { parse } from 'shell-quote';

type Scripts = Partial<Record<string, string>>;

/** One program that a script starts. Its words are ready for a shell. */
interface Call {
  variables: string[];
  program: string;
  args: string[];
}

const VARIABLE = /^[A-Za-z_]\w*=/;
const MANAGER = /^(?:npm|pnpm|yarn|bun)$/;
/** These only start the program that follows them. */
const LAUNCHER = /^(?:env|cross-env|npx|bunx|exec|pnpm|yarn|c8|nyc)$/;
const RUNS_SCRIPTS = /^(?:run-[sp]|npm-run-all)$/;

/** A script's simple commands, as lists of words. Globs and variables are left for the shell to expand. */
function commandsIn(script: string): string[][] {
  const commands: string[][] = [[]];
  const quoted = (text: string) =>
    /^[\w@%+=:,./-]+$/.test(text)
      ? text
      : text.replace(/^([\w-]+=)?([^]*)/, (_, name: string | undefined, value: string) => {
          const escaped = value.replace(/["\\`$]/g, '\\$&').replace(/\0(.*?)\0/g, '${$1}');
          return `${name ?? ''}"${escaped}"`;
        });
  try {
    for (const entry of parse(script, (name) => `\0${name}\0`)) {
      if (typeof entry === 'string') commands.at(-1)?.push(quoted(entry));
      else if ('pattern' in entry)
        commands
          .at(-1)
          ?.push(
            VARIABLE.test(entry.pattern) || /^-|[^\w@*?./-]|\*\*/.test(entry.pattern)
              ? quoted(entry.pattern)
              : entry.pattern,
          );
      else commands.push([]);
    }
  } catch {
    // It uses more of the shell than can be read here.
    return [];
  }
  return commands;
}

/** The programs that a script starts, with those of the scripts that it calls. */
export function callsOf(scripts: Scripts, name: string, callers: string[] = []): Call[] {
  if (callers.includes(name)) return [];
  return commandsIn(scripts[name] ?? '').flatMap((words) => {
    const namesScript = (at: number) => {
      const [first = '', second = ''] = words.slice(at);
      return MANAGER.test(first) && (second === 'run' || (second in scripts && second !== name));
    };
    const start = words.findIndex(
      (each, at) => namesScript(at) || !(VARIABLE.test(each) || LAUNCHER.test(each) || each.startsWith('-')),
    );
    if (start < 0) return [];
    const variables = words.slice(0, start).filter((each) => VARIABLE.test(each));
    const [program = '', ...args] = words.slice(start);
    if (!namesScript(start) && !RUNS_SCRIPTS.test(program)) return [{ variables, program, args }];
    return args
      .filter((each) => each in scripts)
      .flatMap((called) => callsOf(scripts, called, [...callers, name]))
      .map((call) => ({ ...call, variables: [...variables, ...call.variables] }));
  });
}

/** Flags that take no value, so that the word after them names tests. */
const SWITCH =
  /^(?:--(?:no-[\w-]+|experimental-[\w-]+|run|ci|watch(?:All)?|coverage|bail|test|test-force-exit|typecheck|globals|dom|silent|verbose|colors?|recursive|exit|parallel|check-leaks|runInBand|forceExit|detectOpenHandles|passWithNoTests|enable-source-maps|expose-gc|update(?:Snapshot)?|onlyChanged|ui)|-[biu])$/;
/** Flags that would watch, stop early, rewrite snapshots, choose by git's state, measure coverage, or move the report. */
const UNWANTED =
  /^(?:--(?:run|ci|test|bail|ui|update(?:Snapshot)?|changed(?:Since)?|onlyChanged|(?:watch|coverage|collectCoverage|reporter|test-reporter|test-coverage|outputFile|experimental-test-coverage)[\w.-]*)|-[bR])(?:=|$)/;

/** A runner's flags that bear on how tests run, and the words that say which tests. */
export function argumentsOf({ program, args }: Call): { flags: string[]; targets: string[] } {
  const groups: string[][] = [];
  for (const arg of args) {
    const [flag = '', value] = groups.at(-1) ?? [];
    // Mocha's -u names an interface, where the other runners' updates snapshots.
    const isSwitch = SWITCH.test(flag) && !(program === 'mocha' && flag === '-u');
    const isValue =
      flag.startsWith('-') && !flag.includes('=') && value === undefined && !isSwitch && !arg.startsWith('-');
    if (isValue) groups.at(-1)?.push(arg);
    else if (arg !== '--') groups.push([arg]);
  }
  const isWanted = ([flag = '', value]: string[]) =>
    flag.startsWith('-') && !UNWANTED.test(flag) && (flag !== '-u' || value !== undefined);
  return {
    flags: groups.filter(isWanted).flat(),
    targets: groups.flatMap(([first = '']) => (/^(?:-|(?:run|watch|\d+)$)/.test(first) ? [] : first)),
  };
}

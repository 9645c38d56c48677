// Says what the sandbox kept from a command, and the one setting that would allow it.
import { existsSync } from 'node:fs';
import type { CommandResult } from '../shell/launch';
import { mask } from '../shell/secrets';
import { isWithinAny } from './paths';
import type { Role } from './sandbox';
import { isTooWide } from './toolchains';

const MOST_NOTES = 3;
/** Characters of a log's end that are searched. */
const SEARCHED = 200_000;

const NO_FILE =
  /no such file|ENOENT|EACCES|EPERM|not found|cannot (?:find|open)|can't open|nonexistent|denied|not permitted/i;
const NO_NETWORK =
  /EAI_AGAIN|ENOTFOUND|ENETUNREACH|ECONNREFUSED|name resolution|resolve host|unreachable|connection refused|(?:failed to|couldn't) connect|dial tcp|UnknownHost/i;
const HOST =
  /(?:https?:\/\/|EAI_AGAIN |ENOTFOUND |ECONNREFUSED |ENETUNREACH |resolve host: |lookup |dial tcp |connect to |host ?= ?'|address = \(')([\w-]+(?:\.[\w-]+)+|localhost)(?:(?::| port |', )(\d+))?/g;
const NO_VALUE =
  /KeyError|not (?:set|defined|found)|unset|unbound|undefined|missing|required|must be set|environ|getenv|process\.env/i;

const linesLike = ({ log }: CommandResult, pattern: RegExp) =>
  log
    .slice(-SEARCHED)
    .split('\n')
    .filter((line) => pattern.test(line))
    .join('\n');

const few = (found: Iterable<string>) => [...new Set(found)].slice(0, MOST_NOTES);

/** `refused` comes from an agent's proxy. A command that went round it, or had none, shows only its own errors. */
export function hostNotes(role: Role, result: CommandResult, refused: Iterable<string>): string[] {
  const errors = result.exitCode === 0 ? '' : linesLike(result, NO_NETWORK);
  const hostsIn = (text: string) =>
    [...text.matchAll(HOST)].map(([, host = '', port]) => (port ? `${host}:${port}` : host));
  const named = hostsIn(errors);
  if (role === 'agent')
    return few([...refused, ...named]).map(
      (host) => `The sandbox kept the agent from ${host}. To allow it, plan with --allow-host ${host}.`,
    );
  if (!errors) return [];
  const hosts = few(named.length > 0 ? named : hostsIn(result.log.slice(-SEARCHED))).join(', ');
  return [
    `The sandbox keeps tests from ${hosts || 'the network'}, unless they serve it themselves. To allow it, plan with --open-network.`,
  ];
}

export function pathNotes(
  result: CommandResult,
  shown: readonly string[],
  answers: readonly string[],
): string[] {
  if (result.exitCode === 0) return [];
  const pathsIn = (pattern: RegExp) =>
    linesLike(result, pattern).match(/(?<![\w./])(?:\/[\w.@+~-]+){2,}/g) ?? [];
  const isHidden = (path: string) =>
    isWithinAny(path, answers) || !isWithinAny(path, [...shown, '/dev', '/proc', '/sys']);
  return [
    ...few(pathsIn(NO_FILE).filter((path) => isHidden(path) && existsSync(path) && !isTooWide(path))).map(
      (path) =>
        isWithinAny(path, answers)
          ? `The sandbox hides ${path}, which lies with the answers. If it holds none, plan with --allow-path ${path}.`
          : `The sandbox hides ${path}. To let it be read, plan with --allow-path ${path}.`,
    ),
    ...few(pathsIn(/read-only file system|EROFS/i)).map(
      (path) =>
        `The sandbox lets nothing write to ${path}. Write in the copy or in $TMPDIR, or do it in --setup.`,
    ),
  ];
}

/** For the user's variables that a failed command names and did not get. */
export function variableNotes(result: CommandResult, given: Record<string, string>): string[] {
  if (result.exitCode === 0) return [];
  const named = linesLike(result, NO_VALUE).match(/\b[A-Z][A-Z\d_]{3,}\b/g) ?? [];
  return few(named.filter((name) => name in process.env && !(name in given))).map(
    (name) => `Your variable ${name} was held back. To let it through, plan with --pass-env ${name}.`,
  );
}

export const withNotes = (result: CommandResult, notes: readonly string[]): CommandResult => ({
  ...result,
  notes: [...(result.notes ?? []), ...notes.map((note) => mask(note))],
});

/** The log, with the sandbox's notes at its end. */
export const notedLog = ({ log, notes = [] }: CommandResult): string =>
  notes.length > 0 ? `${log.trimEnd()}\n${notes.map((note) => `Carryover: ${note}\n`).join('')}` : log;

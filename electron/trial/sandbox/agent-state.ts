// An agent's login and state, wherever the user keeps them.
import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, extname, isAbsolute, join } from 'node:path';
import { fromHome, isWithin, isWithinAny, realPaths } from './paths';
import type { Job } from './sandbox';
import { isTooWide } from './toolchains';
import { variablesLike } from './variables';

/** The variables that move a folder from its usual place. */
const MOVED_BY = {
  CLAUDE_CONFIG_DIR: '~/.claude',
  CODEX_HOME: '~/.codex',
  COPILOT_HOME: '~/.copilot',
  XDG_CONFIG_HOME: '~/.config',
  XDG_DATA_HOME: '~/.local/share',
  XDG_STATE_HOME: '~/.local/state',
  XDG_CACHE_HOME: '~/.cache',
};

/** Settings can name commands, which the agent would run outside the sandbox when the user next starts it. */
const SETTINGS = ['settings.json', 'config.toml', 'hooks.json', 'opencode.json', 'mcp-config.json'];

function placeOf(path: string): string {
  for (const [name, usual] of Object.entries(MOVED_BY)) {
    const moved = process.env[name];
    if (moved && isWithin(path, usual)) return join(moved, path.slice(usual.length));
  }
  return fromHome(path);
}

/** An agent that is given a new home needs its login from the user's own, and none of the databases of past sessions. */
const recordsLeftBy = (env: Record<string, string>): string[] =>
  realPaths(Object.entries(MOVED_BY).flatMap(([name, usual]) => (name in env ? placeOf(usual) : []))).flatMap(
    (folder) =>
      readdirSync(folder).flatMap((name) =>
        /\.(?:sqlite|db|jsonl)(?:-wal)?$/.test(name) ? join(folder, name) : [],
      ),
  );

export function stateOf({ access, env = {} }: Job) {
  const named = access?.writable.map(placeOf) ?? [];
  const writable = realPaths(named).filter((path) => !isTooWide(path));
  const personal = access?.hidden.map(placeOf).filter((path) => isWithinAny(path, named)) ?? [];
  // Only a folder that exists can be hidden. One made later would show an attempt's transcript to those beside it.
  for (const path of personal)
    if (!extname(path) && !existsSync(path) && existsSync(dirname(path)))
      mkdirSync(path, { recursive: true, mode: 0o700 });
  const given = Object.values(variablesLike(access?.variables ?? [])).filter(isAbsolute);
  return {
    writable,
    /** Files that its variables name, such as a service account's key, and links to its folders. */
    readable: [
      ...realPaths(given).filter((path) => statSync(path).isFile()),
      ...named.filter((path) => !isTooWide(path)),
      ...(access?.readable ?? [])
        .map(placeOf)
        .flatMap((path) => (existsSync(path) ? [path, ...realPaths([path])] : [])),
    ],
    hidden: realPaths([...personal, ...recordsLeftBy(env).filter((path) => isWithinAny(path, writable))]),
    readOnly: realPaths(writable.flatMap((folder) => SETTINGS.map((name) => join(folder, name)))),
  };
}

// The temporary folder that holds an agent's settings and output files for one start.
import { existsSync, readFileSync } from 'node:fs';
import { lstat, mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse as parseJson } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { InputError } from '../../../app/core/base';
import type { Agent, Launch, UserSetUp } from '../../../app/trial/agents/agent';
import { Settings } from '../../../app/trial/agents/reading';

function settingsAt(path: string): Record<string, unknown> {
  if (!existsSync(path)) return {};
  try {
    const text = new TextDecoder().decode(readFileSync(path));
    return Settings.parse(path.endsWith('.toml') ? parseToml(text) : parseJson(text));
  } catch {
    // The parser's own message quotes the file, which may hold a key.
    throw new InputError({
      file: path,
      problem: 'These settings may hold the agent’s login, and they cannot be read.',
      remedy: 'Start the agent by itself to see what is wrong with them.',
    });
  }
}

export const userSetUp = (wrapper: string): UserSetUp | undefined =>
  wrapper.trim() ? undefined : { home: homedir(), variables: process.env, settingsAt };

export async function fillFolder({ files, links }: Agent, launch: Launch): Promise<void> {
  const place = async (name: string) => {
    const path = join(launch.folder, name);
    await mkdir(dirname(path), { recursive: true });
    return path;
  };
  for (const [name, text] of Object.entries(files?.(launch) ?? {})) await writeFile(await place(name), text);
  for (const [name, target] of Object.entries(links?.(launch) ?? {}))
    await symlink(target, await place(name));
}

/** A file's text, or the texts of a folder's files. The agent could write here, so a link or a pipe is not read. */
export async function outputAt(path: string): Promise<string | undefined> {
  const found = await lstat(path).catch(() => undefined);
  if (found?.isFile()) return readFile(path, 'utf8').catch(() => undefined);
  if (!found?.isDirectory()) return undefined;
  const names = await readdir(path).catch(() => []);
  return (await Promise.all(names.sort().map((name) => outputAt(join(path, name))))).join('\n');
}

// The sandbox: bubblewrap on Linux, and Seatbelt on macOS. It uses the library's parts and not its SandboxManager,
// which has one list of hosts for the whole process.
import { mkdirSync, rmdirSync } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import {
  cleanupBwrapMountPoints,
  wrapCommandWithSandboxLinux,
} from '@anthropic-ai/sandbox-runtime/dist/sandbox/linux-sandbox-utils.js';
import { wrapCommandWithSandboxMacOS } from '@anthropic-ai/sandbox-runtime/dist/sandbox/macos-sandbox-utils.js';
import { quote } from '@anthropic-ai/sandbox-runtime/dist/utils/shell-quote.js';
import type { Running } from '../../../app/trial/agents/run-config';
import { newTempFolder, removeFolder } from '../disk/folders';
import { launch, wordsOf } from '../shell/launch';
import { stateOf } from './agent-state';
import { local } from './local';
import { type Gateway, openGateway, providersIn } from './network';
import { fromHome, isWithinAny, outermost, realPaths } from './paths';
import type { Job, Launcher, Role } from './sandbox';
import { hostNotes, pathNotes, withNotes } from './stopped';
import { packageStores, REGISTRY_SETTINGS, SYSTEM } from './toolchains';
import { PROXY_VARIABLES } from './variables';

/** What all of a trial's sealed commands see, besides the system. */
export interface View {
  shown: string[];
  /** Hidden even where they lie in a folder that is shown. */
  answers: string[];
}

const isLinux = process.platform === 'linux';

/** On Linux a hidden folder looks empty, and what is written to it is thrown away. */
const HIDDEN = isLinux
  ? ['/', '/usr/src', '/usr/local/src', '/etc/shadow', '/etc/ssh', '/etc/ssl/private']
  : ['/Users', '/Volumes', '/private/tmp', '/private/var/tmp', '/private/var/folders'];
const DEVICES = ['/dev/null', '/dev/stdout', '/dev/stderr', '/dev/tty', '/dev/dtracehelper'];

/** Tests may make Unix sockets of their own. The machine's are hidden with their folders, or one by one. */
async function machineSockets(): Promise<string[]> {
  const listed = isLinux ? await readFile('/proc/net/unix', 'utf8').catch(() => '') : '';
  return realPaths([...listed.matchAll(/ (\/.*)$/gm)].map(([, path = '']) => path));
}

async function filesFor(role: Role, job: Job, view: View, own: string) {
  const state = stateOf(job);
  const installs = role === 'patched-setup';
  const writable = [
    ...realPaths([job.cwd, own, job.folder ?? own, job.cache ?? own]),
    ...state.writable,
    ...(installs ? packageStores().filter((store) => !isWithinAny(store, view.answers)) : []),
  ];
  const extra = [...state.readable, ...(installs ? REGISTRY_SETTINGS.map(fromHome) : [])];
  const shown = [
    ...(isLinux ? SYSTEM : []),
    ...view.shown,
    ...extra.filter((path) => !isWithinAny(path, view.answers)),
  ];
  const sockets = (await machineSockets()).filter((path) => isWithinAny(path, [...shown, ...state.writable]));
  const hidden = [...HIDDEN, ...realPaths([homedir(), tmpdir()]), ...view.answers, ...sockets];
  // A hidden file cannot be read at all, which may stop an agent. An empty one in its place does not.
  const maskedFileBinds = [];
  const fakePath = join(own, 'empty');
  for (const realPath of state.hidden) {
    if (isLinux && (await stat(realPath)).isFile()) maskedFileBinds.push({ realPath, fakePath });
    else hidden.push(realPath);
  }
  if (maskedFileBinds.length > 0) await writeFile(fakePath, '');
  return {
    readConfig: { denyOnly: hidden, allowWithinDeny: [...shown, ...writable] },
    writeConfig: { allowOnly: [...outermost(writable), ...DEVICES], denyWithinAllow: state.readOnly },
    maskedFileBinds,
  };
}

async function wrap(
  command: string,
  files: Awaited<ReturnType<typeof filesFor>>,
  isOpen: boolean,
  gateway: Gateway | null,
) {
  const shared = {
    command,
    needsNetworkRestriction: !isOpen,
    allowGitConfig: true,
    binShell: '/bin/sh',
    ...files,
  };
  if (!isLinux)
    return wrapCommandWithSandboxMacOS({
      ...shared,
      ...gateway?.proxy,
      allowLocalBinding: true,
      allowPty: true,
      allowUnixSockets: files.writeConfig.allowOnly,
    });
  // The library would search Carryover's own working folder for files to protect. That folder is never writable here,
  // and with no program to search with, it starts none.
  return `exec ${await wrapCommandWithSandboxLinux({ ...shared, allowAllUnixSockets: true, ripgrepConfig: { command: '' } })}`;
}

/** The sandbox's shell starts the command once it has read a line, and exits if none comes. */
async function launchHeld(job: Job, wrapped: string, variables: Record<string, string>) {
  // `launch` spawns at once, so this runs after it.
  const prepared = Promise.resolve().then(job.prepare);
  const input = Promise.all([job.input ?? '', prepared]).then(
    ([text]) => `\n${text}`,
    () => '',
  );
  return launch({ ...job, input }, ['-c', wrapped], variables).finally(() => prepared);
}

/** A command's own folder mostly holds only what was put there for it, which is not worth starting `rm` for. */
async function removeOwn(own: string): Promise<void> {
  try {
    rmdirSync(join(own, 't'));
    rmdirSync(own);
  } catch {
    await removeFolder(own);
  }
}

/** The setup is the user's own command on the user's own code, so it runs as it would in their shell. */
export const sealedIn =
  (view: View, { allowHosts = [], openNetwork = false }: Running): Launcher =>
  async (role, job, given) => {
    if (role === 'setup') return local(role, job, given);
    const run = async (own: string) => {
      const isOpen = role === 'patched-setup' || (role === 'grading' && openNetwork);
      const temporary = join(own, 't');
      for (const folder of [temporary, job.cache ?? own]) mkdirSync(folder, { recursive: true });
      const variables = {
        ...Object.fromEntries(
          Object.entries(given).filter(([name]) => isOpen || !PROXY_VARIABLES.includes(name)),
        ),
        // A link on the way to a program may lie in a hidden folder.
        PATH: realPaths(given.PATH?.split(delimiter) ?? []).join(delimiter),
        TMPDIR: temporary,
        GOCACHE: join(job.cache ?? temporary, 'go-build'),
      };
      const files = await filesFor(role, job, view, own);
      const hosts = [...(job.access?.hosts ?? []), ...allowHosts, ...providersIn({ ...given, ...job.env })];
      const gateway = role === 'agent' ? await openGateway(hosts, own) : null;
      try {
        const script = [
          '[ -d "$HOME" ] || mkdir -p "$HOME" 2>/dev/null',
          `export TMPDIR=${quote([temporary])}`,
          ...(gateway?.prelude ?? []),
          'read -r _ || exit',
          `exec ${quote(wordsOf(job))}`,
        ].join('\n');
        const wrapped = await wrap(script, files, isOpen, gateway);
        const result = await launchHeld(job, wrapped, variables).finally(cleanupBwrapMountPoints);
        return withNotes(result, [
          ...(isOpen ? [] : hostNotes(role, result, gateway?.refused ?? [])),
          ...pathNotes(result, files.readConfig.allowWithinDeny, view.answers),
        ]);
      } finally {
        gateway?.close();
      }
    };
    // Under /tmp, since the path of a socket must be short.
    const own = await newTempFolder('sealed', '/tmp');
    return run(own).finally(() => removeOwn(own));
  };

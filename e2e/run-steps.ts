// A locked plan whose attempts a test lets through one by one, and the steps of the Run tab.
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { writePlanFile } from '../app/report/file/plan';
import { NEW_RUNNING } from '../app/trial/agents/run-config';
import { commandsHash } from '../app/trial/tasks/checked';
import { lockedPlan } from '../testing/trials';
import { button, goTo } from './window';

export const cells = (page, state = '') => page.getByRole('gridcell', { name: new RegExp(`: ${state}`) });

/** Writes a locked plan for the repository's tasks, as if checked. The first agent is the baseline. */
export function planFile(
  folder,
  { tasks, commands },
  agents: Record<string, string>,
  attempts = 1,
  settings = {},
  terms = {},
) {
  const running = {
    ...NEW_RUNNING,
    ...settings,
    commands: [commands],
    agents: Object.entries(agents).map(([candidate, command]) => ({
      candidate,
      kind: 'command' as const,
      command,
    })),
  };
  const check = { commands: commandsHash(commands.repository, running), tests: null, newNames: [] };
  const [baseline, ...challengers] = Object.keys(agents);
  const checked = tasks.map((task) => ({ ...task, details: { ...task.details, check } }));
  const plan = { baseline, challengers, attempts, harness: '', grading: '', running, tasks: checked };
  const file = join(folder, 'plan.json');
  writeFileSync(file, writePlanFile(lockedPlan(0, { ...plan, ...terms })));
  return file;
}

/** An agent that is put behind it takes a number, and waits until that many are allowed. */
export async function turnstile() {
  const waiting = [];
  let allowed = 0;
  const letThrough = () => {
    for (const [at, socket] of waiting.slice(0, allowed).entries())
      if (socket.writable) socket.end(`Turn ${at + 1}\n`);
  };
  // A sealed agent shares no file with its test, so it calls a server that its plan names.
  const server = createServer((socket) => {
    waiting.push(socket.on('error', () => {}).unref());
    letThrough();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = server.address();
  const call = `net.connect(${port}, '127.0.0.1').pipe(process.stdout)`;
  return {
    call,
    settings: { allowHosts: [`127.0.0.1:${port}`] },
    allow(count) {
      allowed = count;
      letThrough();
    },
    before: (command) => `node -e "${call}" </dev/null; ${command}`,
    reached: (count) => expect.poll(() => waiting.length, { timeout: 60_000 }).toBe(count),
  };
}

export async function showRun(page) {
  await goTo(page, /^Trial/);
  await button(page.getByRole('group', { name: 'Trial section' }), 'Run').click();
}

export async function openPlan(app, file) {
  await app.drop(file);
  await expect(app.page.getByRole('group', { name: 'Trial section' })).toBeVisible();
  await showRun(app.page);
}

/** Starts or resumes, with consent. It answers with the repository, should it be asked. */
export async function start(app, repository, action: 'Run' | 'Resume' = 'Run') {
  await app.answerOpen(repository);
  await button(app.page, `${action}…`).click();
  await button(app.page.getByRole('dialog'), action).click();
}

/** Every file under a folder, .git included, with its bytes. */
export const contentsOf = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .map((entry) => {
      const path = join(entry.parentPath, entry.name);
      return `${path} ${entry.isFile() ? readFileSync(path, 'base64') : ''}`;
    })
    .sort();

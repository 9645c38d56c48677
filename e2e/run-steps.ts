// A locked plan whose attempts a test lets through one by one, and the steps of the Run tab.
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { writePlanFile } from '../app/report/file/plan';
import { NEW_RUNNING } from '../app/trial/agents/run-config';
import { commandsHash } from '../app/trial/tasks/checked';
import { lockedPlan } from '../testing/trials';
import { button, goTo } from './window';

export const cells = (page, state = '') => page.getByRole('gridcell', { name: new RegExp(`: ${state}`) });

/** Writes a locked plan for the repository's tasks, as if checked. The first agent is the baseline. */
export function planFile(folder, { tasks, commands }, agents: Record<string, string>, attempts = 1) {
  const running = {
    ...NEW_RUNNING,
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
  writeFileSync(file, writePlanFile(lockedPlan(0, plan)));
  return file;
}

/** An agent that is put behind it takes a number, and waits until that many are allowed. */
export function turnstile(folder) {
  const [taken, allowed] = [join(folder, 'taken'), join(folder, 'allowed')];
  const allow = (count) => {
    writeFileSync(`${allowed}.new`, String(count));
    renameSync(`${allowed}.new`, allowed);
  };
  mkdirSync(taken);
  allow(0);
  const wait = `n=1; until mkdir "${taken}/$n" 2>/dev/null; do n=$((n+1)); done; while [ $n -gt "$(cat "${allowed}")" ]; do sleep 0.1; done`;
  return {
    allow,
    before: (command) => `${wait}; echo "Turn $n"; ${command}`,
    reached: (count) => expect.poll(() => readdirSync(taken).length, { timeout: 60_000 }).toBe(count),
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

// A candidate under an instruction file of its own, by what its agent really sees.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { git } from '../testing/git-repo';
import { startModelServer } from '../testing/model-server';
import { trialRepo } from '../testing/trial-repo';
import { envFor, needRealAgents, PRESETS, writeAll } from './agents-steps';
import { expect, runCli, test } from './app';
import { lockByCli, runArgs, startCli, statesIn, succeed } from './run-cli-steps';

needRealAgents();

const TODAYS_FILES = [
  'AGENTS.md',
  'CLAUDE.md',
  'GEMINI.md',
  '.github/copilot-instructions.md',
  'src/AGENTS.md',
];

function repoWithInstructions(folder) {
  const repo = trialRepo(1);
  writeAll(repo.dir, Object.fromEntries(TODAYS_FILES.map((name) => [name, 'RULES-OF-TODAY\n'])));
  git(repo.dir, ['add', '.']);
  git(repo.dir, ['commit', '-m', 'Tell agents how to work']);
  writeAll(folder, { 'lean-rules.md': 'RULES-ON-TRIAL, and naïve\n' });
  return { repo, file: join(folder, 'lean-rules.md') };
}

test('the file reaches its candidate alone, and no patch or shared report', ({ folder }) => {
  const { repo, file } = repoWithInstructions(folder);
  const look =
    'grep -r RULES- . --exclude-dir=.git; git cat-file --batch-all-objects --batch | grep -a RULES-';
  const agent = `${repo.agents.solver}; ${look}; echo "changed: $(git status --porcelain)"`;
  const plan = lockByCli(
    folder,
    repo,
    { Today: agent, Lean: `${agent}; echo more >> AGENTS.md` },
    { race: true, more: ['--instructions', `Lean=${file}`] },
  );
  // The plan holds the content, so a later edit changes nothing.
  writeAll(folder, { 'lean-rules.md': 'RULES-EDITED' });
  const runs = join(folder, 'runs');
  const stdout = succeed(runArgs(plan, repo, runs, '--jobs', '1'));
  expect(statesIn(stdout)).toEqual({ Today: Array(3).fill('pass'), Lean: Array(3).fill('pass') });

  const receipts = (kind) =>
    readdirSync(runs, { recursive: true, encoding: 'utf8' })
      .filter((name) => kind.test(name))
      .map((name) => readFileSync(join(runs, name), 'utf8'));
  const seen = receipts(/transcript/);
  const [own, todays] = ['ON-TRIAL, and naïve', 'OF-TODAY'].map((mark) =>
    seen.filter((text) => text.includes(mark)),
  );
  expect([own.length, todays.length, seen.length]).toEqual([3, 3, 6]);
  for (const text of own) {
    expect(text).not.toContain('OF-TODAY');
    expect(text).toMatch(/CLAUDE\.md:RULES-ON-TRIAL[^]*changed: +M src\/part1\.js\s*$/);
  }
  expect(receipts(/patch|\.diff$/).map((patch) => patch.match(/^diff .*/gm))).toEqual(
    Array(6).fill(['diff --git a/src/part1.js b/src/part1.js']),
  );

  const reports = ['shared.carryover', 'shared.html', 'shared.md'].map((name) => join(folder, name));
  runCli(['trial', 'judge', plan, runs, ...reports.flatMap((path) => ['--out', path])]);
  for (const path of reports) expect(readFileSync(path, 'utf8')).not.toMatch(/RULES-|lean-rules/);
  succeed(['verify', reports[0]]);

  writeAll(folder, { 'edited.json': readFileSync(plan, 'utf8').replace('ON-TRIAL', 'EDITED') });
  expect(runCli(runArgs(join(folder, 'edited.json'), repo, join(folder, 'other'))).stderr).toContain(
    'changed after it was locked',
  );
});

test('every agent sends the file to its model, and none of today’s', async ({ folder }) => {
  const { repo, file } = repoWithInstructions(folder);
  const names = Object.keys(PRESETS);
  const more = names.flatMap((name) => ['--instructions', `${name}=${file}`]);
  const plan = lockByCli(folder, repo, PRESETS, { more });
  const server = await startModelServer(() => ({ text: 'Done.' }));
  const { stdout, stderr } = await startCli(
    runArgs(plan, repo, join(folder, 'runs'), '--no-wait'),
    envFor(server),
  ).ended;
  server.close();
  expect(Object.values(statesIn(stdout)).flat(), stderr).toEqual(names.map(() => 'fail'));
  const sent = server.requests.map((body) => JSON.stringify(body));
  // Each agent makes one request for its one turn.
  expect(sent.filter((body) => body.includes('RULES-ON-TRIAL'))).toHaveLength(names.length);
  expect(sent.join()).not.toContain('OF-TODAY');
});

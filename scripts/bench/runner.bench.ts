// The runner's own costs, with an agent and a grader that do nothing.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { NEW_RUNNING, type Running } from '../../app/trial/agents/run-config';
import { commandsHash } from '../../app/trial/tasks/checked';
import { runTrial } from '../../electron/trial/run/run';
import { git, gitRepo, removeTempFolders, tempFolder } from '../../testing/git-repo';
import { lockedPlan } from '../../testing/trials';
import { type Figure, interleaved, ratio, time, timeCommand } from './measure';

const FILES = 3000;
const [FEW, MANY] = [4, 40];
const EDIT = 'echo 1 >> src/0/0.js';

function repository() {
  const sources = Array.from({ length: FILES }, (_, at) => [
    `src/${String(at % 60)}/${String(at)}.js`,
    `// ${String(at)}\n${'exports.value = 1;\n'.repeat(200)}`,
  ]);
  const dir = gitRepo([
    { message: 'Start', files: Object.fromEntries(sources) },
    { message: 'Change', files: { 'src/0/0.js': '', 'tests/a.test.js': '' } },
  ]);
  const [base, reference] = git(dir, ['rev-list', '--reverse', 'HEAD']).split('\n');
  return { dir, base, reference };
}

/** Each agent adds one line, since an empty patch would not be graded in a second copy. */
function planOf({ base, reference }, attempts: number) {
  const running: Running = {
    ...NEW_RUNNING,
    commands: [{ repository: 'project', setup: '', grading: 'true' }],
    agents: ['A', 'B'].map((candidate) => ({
      candidate,
      kind: 'command',
      command: `${EDIT} # ${candidate}`,
    })),
  };
  const check = { commands: commandsHash('project', running), tests: null, newNames: [] };
  const story = { title: 'Change', prompt: 'Change', language: 'JavaScript', lines: 1 };
  const details = { repository: 'project', base, reference, testFiles: ['tests/a.test.js'], check, ...story };
  const tasks = [{ id: 'task', part: 'held-out', details }];
  const candidates = { baseline: 'A', challengers: ['B'], attempts: attempts / 2 };
  return lockedPlan(0, { ...candidates, harness: '', grading: '', running, tasks });
}

/** Files may vanish while du counts them, which it reports and passes over. */
const megabytesIn = (folder: string) =>
  parseInt(execFileSync('sh', ['-c', 'du -sk "$0" 2>/dev/null; true', folder], { encoding: 'utf8' })) / 1024;

async function run(repo, attempts: number, unsealed = false) {
  const { signal } = new AbortController();
  const place = { repositories: [repo.dir], folder: tempFolder('runs'), locked: planOf(repo, attempts) };
  const status = await runTrial({
    ...place,
    signal,
    pause: signal,
    jobs: 1,
    budget: null,
    unsealed,
    onStatus: () => {},
  });
  if (status.attempts.some(({ state }) => state !== 'pass')) throw new Error('Not every attempt was graded.');
}

async function peakDisk(repo, attempts: number) {
  const { TMPDIR } = process.env;
  const folder = tempFolder('disk');
  let peak = 0;
  process.env.TMPDIR = folder;
  const watch = setInterval(() => (peak = Math.max(peak, megabytesIn(folder))), 20);
  try {
    await run(repo, attempts);
  } finally {
    clearInterval(watch);
    if (TMPDIR) process.env.TMPDIR = TMPDIR;
    else delete process.env.TMPDIR;
  }
  return peak;
}

export default async function measure(): Promise<Figure[]> {
  const repo = repository();
  const twoCopies = 'for copy in 1 2; do cp -a "$0" "$1"; rm -rf "$1"; done';
  const target = join(tempFolder('copies'), 'copy');
  try {
    const { few, many, fewUnsealed, manyUnsealed, copies } = await interleaved(
      {
        few: () => time(() => run(repo, FEW)),
        many: () => time(() => run(repo, MANY)),
        fewUnsealed: () => time(() => run(repo, FEW, true)),
        manyUnsealed: () => time(() => run(repo, MANY, true)),
        copies: () => timeCommand('sh', ['-c', twoCopies, repo.dir, target]),
      },
      3,
    );
    const disk: [number, number] = [await peakDisk(repo, MANY), await peakDisk(repo, FEW)];
    const [sealed, unsealed] = [many - few, manyUnsealed - fewUnsealed].map((ms) => ms / (MANY - FEW));
    return [
      ratio('A sealed attempt against an unsealed one', [sealed, unsealed], 1.25),
      ratio('An unsealed attempt against two plain copies, made and removed', [unsealed, copies], 1.5),
      ratio(`${String(MANY)} attempts against ${String(FEW)}`, [many, few], 12),
      ratio(`Peak disk use of ${String(MANY)} attempts against ${String(FEW)}`, disk, 1.25, 'MB'),
    ];
  } finally {
    removeTempFolders();
  }
}

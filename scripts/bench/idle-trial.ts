// A trial whose agents and grader do next to nothing, so that its time is the runner's own.
import { NEW_RUNNING, type Running } from '../../app/trial/agents/run-config';
import type { RunStatus } from '../../app/trial/attempts/run-status';
import { PLANTED_NAME } from '../../app/trial/grading/planted';
import { commandsHash } from '../../app/trial/tasks/checked';
import { runTrial } from '../../electron/trial/run/run';
import { git, gitRepo, tempFolder } from '../../testing/git-repo';
import { lockedPlan } from '../../testing/trials';

const EDIT = 'echo 1 >> src/0/0.js';
/** As a real grader does, it fails once a test is planted. So each attempt is graded in two runs. */
const GRADING = `! grep -q ${PLANTED_NAME} tests/a.test.js`;

/** Each task starts from the one before it. */
export function repository({ files = 3000, tasks = 1, setup = '' } = {}) {
  const sources = Array.from({ length: files }, (_, at) => [
    `src/${String(at % 60)}/${String(at)}.js`,
    `// ${String(at)}\n${'exports.value = 1;\n'.repeat(200)}`,
  ]);
  const dir = gitRepo([
    { message: 'Start', files: { ...Object.fromEntries(sources), 'deps.lock': 'one' } },
    ...Array.from({ length: tasks }, (_, at) => ({
      message: 'Change',
      files: { 'src/0/0.js': `// Change ${String(at)}\n`, 'tests/a.test.js': `// ${String(at)}\n` },
    })),
  ]);
  return { dir, setup, commits: git(dir, ['rev-list', '--reverse', 'HEAD']).split('\n') };
}

/** Each agent adds one line, since an empty patch would not be graded in a second copy. */
function planOf({ commits, setup }, attempts: number) {
  const running: Running = {
    ...NEW_RUNNING,
    commands: [{ repository: 'project', setup, grading: GRADING }],
    agents: ['A', 'B'].map((candidate) => ({
      candidate,
      kind: 'command',
      command: `${EDIT} # ${candidate}`,
    })),
  };
  const check = { commands: commandsHash('project', running), tests: null, newNames: [] };
  const story = { title: 'Change', prompt: 'Change', language: 'JavaScript', lines: 1 };
  const shared = { repository: 'project', testFiles: ['tests/a.test.js'], check, ...story };
  const tasks = commits.slice(1).map((reference, at) => ({
    id: `task-${String(at)}`,
    part: 'held-out',
    details: { ...shared, base: commits[at], reference },
  }));
  const candidates = { baseline: 'A', challengers: ['B'], attempts: attempts / 2 };
  return lockedPlan(0, { ...candidates, harness: '', grading: '', running, tasks });
}

/** `attempts` is for each task. */
export async function run(
  repo,
  attempts: number,
  { unsealed = false, onStatus = (() => {}) as (status: RunStatus) => void } = {},
) {
  const { signal } = new AbortController();
  const place = { repositories: [repo.dir], folder: tempFolder('runs'), locked: planOf(repo, attempts) };
  const status = await runTrial({
    ...place,
    signal,
    pause: signal,
    jobs: 1,
    budget: null,
    unsealed,
    onStatus,
  });
  if (status.attempts.some(({ state }) => state !== 'pass')) throw new Error('Not every attempt was graded.');
}

/** Each attempt's time, from the end of the one before. That leaves out the probe and the setup. */
export async function attemptTimes(repo, count: number, unsealed = false): Promise<number[]> {
  const ends: number[] = [];
  const onStatus = ({ attempts }) => {
    if (attempts.filter(({ state }) => state === 'pass').length > ends.length) ends.push(performance.now());
  };
  await run(repo, count, { unsealed, onStatus });
  return ends.slice(1).map((end, before) => end - ends[before]);
}

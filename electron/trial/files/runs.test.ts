import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { hasSharedData, sharedPath } from '../../../testing/shared-data';
import { importRuns } from './runs';
import { readRunsFolder } from './runs-folder';
import { looksLikeRuns } from './runs-guess';

const scratch = mkdtempSync(join(tmpdir(), 'carryover-runs-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function folderOf(files) {
  const top = mkdtempSync(join(scratch, 'case-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(top, name)), { recursive: true });
    writeFileSync(join(top, name), text);
  }
  return top;
}
const SHEET = 'candidate,task,outcome\nA,t1,pass\nA,t2,fail\n';

it('records a file by its name, never by where it lies', async () => {
  const runs = await importRuns(join(folderOf({ 'night.csv': SHEET }), 'night.csv'));
  expect(runs.source.name).toBe('night.csv');
  expect(runs.attempts).toMatchObject([{ number: 1 }, { number: 1 }]);
  expect(JSON.stringify(runs)).not.toContain('case-');
});

it('passes over the logs in a folder of Harbor jobs', async () => {
  const wanted = ['job/result.json', 'job/t__1/config.json', 'job/t__1/result.json'];
  const names = [...wanted, 'job/t__1/agent/trajectory.json', 'job/t__1/verifier/ctrf.json'];
  const files = await readRunsFolder(folderOf(Object.fromEntries(names.map((name) => [name, '{}']))));
  expect(files.map(({ name }) => name)).toEqual(wanted);
});

it.each(['', 'evaluation/lite/ours', 'evaluation/lite/ours/results/results.json'])(
  'finds a submission’s split from "%s"',
  async (path) => {
    const top = folderOf({
      'evaluation/lite/ours/results/results.json': '{"resolved":["a"],"no_logs":[]}',
      'evaluation/lite/ours/logs/a/report.json': '{}',
    });
    const { candidates, attempts } = await importRuns(join(top, path));
    expect([candidates, attempts.length]).toEqual([['ours'], 300]);
  },
);

it('tells results from a board and from a project', async () => {
  const top = folderOf({
    'runs/a.csv': SHEET,
    'board.csv': 'model,score\nA,70\n',
    'tasks.csv': 'model,task,resolved\nA,t1,1\n',
    'project/a.csv': SHEET,
    'project/src/main.ts': '',
  });
  const paths = ['runs', 'runs/a.csv', 'board.csv', 'tasks.csv', 'project', 'missing'];
  const answers = await Promise.all(paths.map((path) => looksLikeRuns(join(top, path))));
  expect(paths.filter((_, at) => answers[at])).toEqual(['runs', 'runs/a.csv']);
});

describe.skipIf(!hasSharedData)('real results', () => {
  it.each(['swe-bench', 'swe-bench-experiments', 'harbor', 'inspect', 'promptfoo', 'repeated-runs'])(
    'recognises %s, and everything in it',
    async (kind) => {
      const top = sharedPath(`runs/${kind}`);
      for (const name of ['', ...readdirSync(top)])
        expect(await looksLikeRuns(join(top, name)), name).toBe(true);
    },
  );
});

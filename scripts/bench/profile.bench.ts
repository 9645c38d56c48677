// Is profiling as quick as the tools that do less, and in proportion to the repository's size?
import { readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { formatCount } from '../../app/core/base';
import { readProfileFile } from '../../app/report/file/profile';
import { git, removeTempFolders, tempFolder } from '../../testing/git-repo';
import { cliPath, type Figure, interleaved, peakMemory, timeCommand, timeNodeStartUp } from './measure';
import { monorepo, ordinaryRepo } from './profile-repos';
import { isOnPath } from '../lib/run.mjs';

/** These count the languages of the tracked files, and read no history. */
const COUNTERS = { 'github-linguist': [], cloc: ['--vcs=git', '--quiet'] };

const profiling = (folder: string) => [cliPath, 'profile', folder, '--json'];
const timeProfile = (folder: string) => () => timeCommand(process.execPath, profiling(folder));

/** How many first-parent commits the profile covers, so that git is timed over the same ones. */
function commitsRead(folder: string): number {
  const saved = join(tempFolder(), 'profile.json');
  timeCommand(process.execPath, [cliPath, 'profile', folder, '--out', saved]);
  const [scan] = readProfileFile(saved, readFileSync(saved, 'utf8')).scans;
  return scan.leftOut.reduce(
    (total, { count, of }) => total + (of === 'commits' ? count : 0),
    scan.changes.length,
  );
}

/** Each is run once, since it takes seconds; the files are in the system's cache by then. */
function againstCounters(folder: string, profile: number): Figure[] {
  return Object.entries(COUNTERS).flatMap(([program, args]): Figure[] => {
    const name = `Profile against ${program}`;
    if (!isOnPath(program)) {
      console.log(`${name}: not measured, because ${program} is not installed.`);
      return [];
    }
    const theirs = timeCommand(program, args, { cwd: folder });
    const detail = `the same repository: ${profile.toFixed(0)} ms against ${theirs.toFixed(0)} ms`;
    return [{ name, value: profile / theirs, limit: 1, unit: 'x', detail }];
  });
}

async function againstOtherTools(): Promise<Figure[]> {
  const named = process.env.CARRYOVER_BENCH_REPO;
  const folder = named ? resolve(named) : ordinaryRepo();
  const which = named ? basename(folder) : 'a generated repository (set CARRYOVER_BENCH_REPO for a real one)';
  const commits = commitsRead(folder);
  const files = git(folder, ['ls-tree', '-r', '--name-only', 'HEAD']).split('\n').length;
  const { profile, log, node } = await interleaved(
    {
      profile: timeProfile(folder),
      log: () => timeCommand('git', ['-C', folder, 'log', '--first-parent', '--numstat', `-${commits}`]),
      node: timeNodeStartUp,
    },
    5,
  );
  return [
    {
      name: "Profile against git log plus Node's start-up",
      value: profile / (log + node),
      limit: 1,
      unit: 'x',
      detail: `${which}, ${formatCount(files)} files, ${formatCount(commits)} commits: ${profile.toFixed(0)} ms against ${log.toFixed(0)} + ${node.toFixed(0)} ms`,
    },
    ...againstCounters(folder, profile),
  ];
}

async function growth(): Promise<Figure[]> {
  const [small, large] = [monorepo(10_000, 2_000), monorepo(100_000, 20_000)];
  const times = await interleaved({ small: timeProfile(small), large: timeProfile(large) }, 3);
  const figure = (what: string, [more, less]: number[], unit: string, note: string): Figure => ({
    name: `${what} for 100,000 files and 20,000 commits, against a tenth`,
    value: more / less,
    limit: 12,
    unit: 'x',
    detail: `${more.toFixed(0)} ${unit} against ${less.toFixed(0)} ${unit}; ${note}`,
  });
  const [most, least] = [large, small].map((folder) => formatCount(commitsRead(folder)));
  const memory = [large, small].map((folder) => peakMemory(profiling(folder)));
  return [
    figure('Time', [times.large, times.small], 'ms', `the profiles cover ${most} and ${least} commits`),
    figure('Memory', memory, 'MB', "git's own is not counted"),
  ];
}

export default async function profileBench(): Promise<Figure[]> {
  try {
    return [...(await againstOtherTools()), ...(await growth())];
  } finally {
    removeTempFolders();
  }
}

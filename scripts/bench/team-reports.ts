// The reports of a team with six options: while it plans a race, and after it has run one.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readReportFile, writeReportFile } from '../../app/report/file/report';
import { turnsOf } from '../../app/trial/plan/plan';
import { NO_TRIAL } from '../../app/trial/plan/trial';
import { tempFolder } from '../../testing/git-repo';
import { savedOf } from '../../testing/reports';
import { runningPlan, runsOf, times } from '../../testing/trials';
import { typedProfile } from '../../testing/typed-profile';
import { dist } from '../lib/paths.mjs';

const TODAY = 'Claude Sonnet 5';
const CHALLENGERS = ['Claude Opus 5', 'Claude Opus 4.8', 'GPT-5.5', 'GPT-5.6 Sol', 'Kimi K3'];
const TASKS = 120;

/** Saved by the command line of this build. Today's option has no effort, so that the Decision asks for one. */
export function optionsReport(build = dist): string {
  const folder = tempFolder();
  const profile = typedProfile(folder, { languages: { TypeScript: 0.6, Go: 0.4 }, sizes: [40, 35, 20, 5] });
  const saved = join(folder, 'team.carryover');
  const options = ['--current', TODAY, ...CHALLENGERS.flatMap((name) => ['--model', name])];
  const args = ['analyze', '--profile', profile, ...options, '--monthly-spend', '30000', '--out', saved];
  execFileSync(process.execPath, [join(build, 'cli', 'carryover.js'), ...args], { stdio: 'pipe' });
  return saved;
}

function reportWith(trial): string {
  const saved = optionsReport();
  const { report } = readReportFile(saved, readFileSync(saved, 'utf8'));
  writeFileSync(saved, writeReportFile(savedOf({ ...report, trial: { ...NO_TRIAL, ...trial } })));
  return saved;
}

/** The largest race that can be planned. */
function race() {
  const repositories = times(TASKS, 'shop');
  const agents = [TODAY, ...CHALLENGERS].map((candidate) => ({
    candidate,
    kind: 'command',
    command: 'true',
  }));
  return runningPlan(repositories, {
    baseline: TODAY,
    challengers: CHALLENGERS,
    race: { failureCost: 50, budget: null },
    running: { ...runningPlan(repositories).plan.running, agents },
  });
}

export const planningReport = () => reportWith({ plan: race().plan });

/** The candidates pass and fail much the same tasks, so none drops out early. */
export function racedReport(): string {
  const { plan, lock } = race();
  const attempts = turnsOf(plan).flatMap((turn, at) =>
    [TODAY, ...CHALLENGERS].map((candidate, place) => ({
      ...turn,
      plan: lock.hash,
      candidate,
      outcome: (at + place) % 3 === 0 ? 'fail' : 'pass',
      cost: 1 + Math.abs(Math.sin(at + place)),
      seconds: 300,
      sealed: true,
      at: '2026-03-11T09:00:00Z',
    })),
  );
  return reportWith({ plan, lock, runs: [runsOf(attempts)] });
}

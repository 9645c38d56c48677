// The files of one Harbor task, all but the copy of its repository.
import { stringify } from 'smol-toml';
import { baseName } from '../../../app/core/profile';
import type { RepositoryCommands } from '../../../app/trial/agents/run-config';
import { DATE_PARTS, EXIT_STATUS } from '../../../app/trial/grading/control';
import { fillGrading } from '../../../app/trial/grading/fill-grading';
import { PLANTED_NAME, plantedTest } from '../../../app/trial/grading/planted';
import { isGraded, listsPackages, RUNNER_FILE, RUNNER_PATH } from '../../../app/trial/grading/split';
import { NAMED_AS_TEST } from '../../../app/trial/grading/test-files';
import {
  changesTestPackages,
  PACKAGE_SECTION,
  RUNNER_SECTION,
  WITH_SECTIONS,
} from '../../../app/trial/grading/test-settings';
import type { TaskDetails } from '../../../app/trial/plan/plan';
import type { OwnPackage } from '../workspace/later-releases';
import type { Reference } from '../workspace/reference';
import { removingReleases } from './releases';
import { VERIFIER } from './verifier';

export interface HarborTask {
  details: TaskDetails;
  prompt: string;
  commands: RepositoryCommands;
  reference: Reference;
  /** The base commit's files. */
  basePaths: string[];
  ownPackages: OwnPackage[];
  /** Seconds. */
  timeLimit: number;
  planHash: string;
}

/** All are Debian or Ubuntu, so that one line installs what the scripts need. */
const IMAGES: Record<string, string> = {
  Python: 'python:3.12-bookworm',
  JavaScript: 'node:22-bookworm',
  TypeScript: 'node:22-bookworm',
  Go: 'golang:1-bookworm',
  Rust: 'rust:1-bookworm',
  Java: 'maven:3-eclipse-temurin-21',
  Kotlin: 'maven:3-eclipse-temurin-21',
  Ruby: 'ruby:3-bookworm',
};

const dockerfile = (language: string) => `FROM ${IMAGES[language] ?? 'buildpack-deps:bookworm'}
RUN apt-get update && apt-get install -y --no-install-recommends git python3 && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY repository/ /app/
COPY setup.sh /tmp/setup.sh
RUN sh /tmp/setup.sh
`;

/** The second git folder keeps the files as the setup left them, whatever the agent does with the first. */
const setupScript = ({ commands, ownPackages }: HarborTask) => `#!/bin/sh
commit() { git -c user.name=Baseline -c user.email=baseline@invalid commit -q -m Baseline "$@"; }
# One commit and no history, so that git holds no answer.
git init -q && git add -A -f && commit || exit

(
${commands.setup || ':'}
) || exit
${removingReleases(ownPackages)}
mkdir -p .git/info
git -c core.quotePath=false ls-files --others --directory | sed 's/[][*?]/\\\\&/g; s|^|/|' >> .git/info/exclude
commit -a --amend && rm -rf ../.baseline.git && cp -R .git ../.baseline.git
`;

const SOLVE = `#!/bin/sh
git apply --whitespace=nowarn "$(dirname "$0")/solution.patch"
`;

const TEST = `#!/bin/sh
# Run it at the top of the repository.
logs=\${VERIFIER_LOGS:-/logs/verifier}
mkdir -p "$logs"
exec python3 "$(dirname "$0")/grade.py" "$logs/reward.txt"
`;

const WITH_SETTINGS = ['package.json', ...WITH_SECTIONS];
const REPORT = '@JUNIT@';
/** A grade runs the tests several times, and each run may take the time limit. */
const VERIFIER_TIME_LIMITS = 4;

/** The commands for what else a patch must keep passing. A task that an earlier release checked has none. */
function restOf({ details, commands, reference }: HarborTask): string[] {
  const { grading, suite = '', typecheck = '' } = commands;
  if (!details.check?.suite) return [];
  const byGrading = grading.includes('{tests}') && reference.otherTests.length > 0 ? grading : '';
  return [suite.trim() || byGrading, typecheck.trim()]
    .filter(Boolean)
    .map((command) => fillGrading(command, reference.otherTests, REPORT));
}

/** All that the verifier needs, worked out by the rules that the app's own grade follows. */
function rulesOf(task: HarborTask) {
  const { details, commands, reference, basePaths } = task;
  const { source, support, isTest, runnable, hasSupport } = reference;
  const { turned, kept } = details.check?.tests ?? { turned: [EXIT_STATUS], kept: [] };
  const packageLists = support.map(({ path }) => path).filter(listsPackages);
  const settings = source.filter(
    ({ path, after }) => hasSupport && after !== null && WITH_SETTINGS.includes(baseName(path)),
  );
  const isEdit = (path: string) => ({ path, before: '', after: '', lines: 0 });
  return {
    source: source.map(({ path }) => path),
    replaced: [...reference.deletedTests, ...reference.tests.map(({ path }) => path)],
    packageLists,
    ungraded: basePaths.filter(
      (path) => !isGraded(isEdit(path), { source, isTest, grading: commands.grading }),
    ),
    ungradedName: `${RUNNER_FILE.source}|${NAMED_AS_TEST.source}`,
    ungradedPath: RUNNER_PATH.source,
    withSettings: WITH_SETTINGS,
    settings: settings.map((real) => [real.path, { real: real.after, packages: changesTestPackages(real) }]),
    runnerSection: RUNNER_SECTION.source,
    packageSection: PACKAGE_SECTION.source,
    setup: packageLists.length > 0 || settings.some(changesTestPackages) ? commands.setup : '',
    report: REPORT,
    grading: fillGrading(commands.grading, runnable, REPORT),
    needed: turned,
    kept,
    dateParts: DATE_PARTS.source,
    planted: runnable.map((path, number) => [path, plantedTest(path, number)]),
    plantedName: PLANTED_NAME,
    rest: restOf(task),
  };
}

export function taskFiles(task: HarborTask): Map<string, string | Buffer> {
  const { details, reference, timeLimit } = task;
  return new Map<string, string | Buffer>([
    ['instruction.md', `${task.prompt.trim()}\n`],
    [
      'task.toml',
      `${stringify({
        version: '1.0',
        metadata: { repository: details.repository, base: details.base, carryover_plan: task.planHash },
        agent: { timeout_sec: timeLimit },
        verifier: { timeout_sec: timeLimit * VERIFIER_TIME_LIMITS },
        environment: { build_timeout_sec: timeLimit },
      })}\n`,
    ],
    ['environment/Dockerfile', dockerfile(details.language)],
    ['environment/setup.sh', setupScript(task)],
    ['solution/solve.sh', SOLVE],
    ['solution/solution.patch', reference.solution],
    ['tests/test.sh', TEST],
    ['tests/grade.py', VERIFIER],
    ['tests/grade.json', `${JSON.stringify(rulesOf(task), null, 1)}\n`],
    ['tests/solution.patch', reference.solution],
    ...reference.tests.map(({ path, content }) => [`tests/files/${path}`, content] as const),
  ]);
}

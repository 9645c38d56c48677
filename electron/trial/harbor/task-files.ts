// The files of one Harbor task, all but the copy of its repository.
import { stringify } from 'smol-toml';
import type { RepositoryCommands } from '../../../app/trial/agents/run-config';
import { fillGrading } from '../../../app/trial/grading/fill-grading';
import type { TaskDetails } from '../../../app/trial/plan/plan';
import type { Reference } from '../workspace/reference';

export interface HarborTask {
  details: TaskDetails;
  prompt: string;
  commands: RepositoryCommands;
  reference: Reference;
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

const ONE_COMMIT = `# One commit and no history, so that git holds no answer.
git init -q && git add -A -f && git -c user.name=Baseline -c user.email=baseline@invalid commit -q -m Baseline || exit
`;

const SOLVE = `#!/bin/sh
git apply --whitespace=nowarn "$(dirname "$0")/solution.patch"
`;

const JUNIT_PLACE = '@JUNIT@';

const TEST = `#!/bin/sh
# Run it at the top of the repository.
here=$(cd "$(dirname "$0")" && pwd)
logs=\${VERIFIER_LOGS:-/logs/verifier}
report=$(mktemp -d)/junit.xml
mkdir -p "$logs"

# The real change's tests take the place of whatever the agent left there.
xargs -0 rm -rf -- < "$here/replaced"
cp -R "$here/files/." .

sh -c "$(sed "s|${JUNIT_PLACE}|$report|g" "$here/grading.txt")"
python3 "$here/reward.py" "$?" "$report" "$here/required.json" > "$logs/reward.txt"
`;

/** It names a test as the app's own reader of JUnit reports does. */
const REWARD = `"""Prints 1 if every required test passed, or with none required, if grading exited 0."""
import json, os, pathlib, sys
from xml.etree import ElementTree

status, report, listed = sys.argv[1], pathlib.Path(sys.argv[2]), sys.argv[3]
required = json.loads(pathlib.Path(listed).read_text(encoding="utf-8"))
passed = {}


def walk(node, suites):
    if node.tag == "testcase":
        parts = [*dict.fromkeys([*suites, node.get("classname")]), node.get("name")]
        name = " > ".join(filter(None, parts)).replace(os.getcwd() + "/", "").replace(os.getcwd(), ".")
        marked = any(child.tag in ("failure", "error", "skipped") for child in node)
        said = node.get("status", "").lower().startswith(("fail", "error", "skip", "notrun", "disabled"))
        passed[name] = passed.get(name, True) and not marked and not said
    for child in node:
        walk(child, [*suites, node.get("name")] if node.tag == "testsuite" else suites)


for path in report.glob("*.xml") if report.is_dir() else [report]:
    try:
        walk(ElementTree.parse(path).getroot(), [])
    except (OSError, ElementTree.ParseError):
        pass

print(int(all(passed.get(name) for name in required) if required else status == "0"))
`;

export function taskFiles(task: HarborTask): Map<string, string | Buffer> {
  const { details, commands, reference, timeLimit } = task;
  const tests = details.check?.tests;
  const replaced = [...reference.deletedTests, ...reference.tests.map(({ path }) => path)];
  return new Map<string, string | Buffer>([
    ['instruction.md', `${task.prompt.trim()}\n`],
    [
      'task.toml',
      `${stringify({
        version: '1.0',
        metadata: { repository: details.repository, base: details.base, carryover_plan: task.planHash },
        agent: { timeout_sec: timeLimit },
        verifier: { timeout_sec: timeLimit },
        environment: { build_timeout_sec: timeLimit },
      })}\n`,
    ],
    ['environment/Dockerfile', dockerfile(details.language)],
    ['environment/setup.sh', `#!/bin/sh\n${ONE_COMMIT}\n${commands.setup}\n`],
    ['solution/solve.sh', SOLVE],
    ['solution/solution.patch', reference.solution],
    ['tests/test.sh', TEST],
    ['tests/reward.py', REWARD],
    ['tests/grading.txt', `${fillGrading(commands.grading, reference.runnable, JUNIT_PLACE)}\n`],
    ['tests/required.json', `${JSON.stringify(tests ? [...tests.turned, ...tests.kept] : [], null, 1)}\n`],
    ['tests/replaced', replaced.map((path) => `${path}\0`).join('')],
    ...reference.tests.map(({ path, content }) => [`tests/files/${path}`, content] as const),
  ]);
}

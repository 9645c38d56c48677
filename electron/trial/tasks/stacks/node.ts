import { z } from 'zod';
import { groupBy } from '../../../../app/core/base';
import { argumentsOf, callsOf } from './node-scripts';
import {
  type Commands,
  nearest,
  NOT_OWN,
  type Project,
  type Stack,
  testsWithin,
  upFrom,
  within,
  word,
} from './project';

const Texts = z.record(z.string(), z.string()).catch({});
const Manifest = z.object({
  scripts: Texts,
  dependencies: Texts,
  devDependencies: Texts,
  packageManager: z.string().catch(''),
});
type Manifest = z.infer<typeof Manifest>;

async function manifestIn({ read }: Project, folder: string): Promise<Manifest> {
  const text = await read(`${folder}package.json`);
  try {
    return Manifest.parse(JSON.parse(text.trim()));
  } catch {
    // The installer will say what is wrong with the file.
    return Manifest.parse({});
  }
}

const BUN_LOCKS = ['bun.lock', 'bun.lockb'];
const NPM_LOCKS = ['package-lock.json', 'npm-shrinkwrap.json'];
const LOCKS = ['pnpm-lock.yaml', ...BUN_LOCKS, 'yarn.lock', ...NPM_LOCKS];

interface Manager {
  install: string;
  /** Runs a script. Grading has no network, so it cannot be a program that npx must fetch. */
  run: string;
  /** Runs an installed program. */
  exec: string;
}

function managerOf({ paths, isInstalled }: Project, top: string, { packageManager }: Manifest): Manager {
  const has = (name: string) => paths.has(top + name);
  const npm = { run: 'npm run', exec: 'npx --no-install' };
  const frozen = (name: string, fallback = name): Manager => {
    const pinned = new RegExp(`^${name}@[\\d.]+`).exec(packageManager)?.[0] ?? fallback;
    return isInstalled(name)
      ? { ...npm, install: `${name} install --frozen-lockfile`, run: `${name} run` }
      : { ...npm, install: `npx --yes ${pinned} install --frozen-lockfile` };
  };
  if (has('pnpm-lock.yaml')) return frozen('pnpm');
  if (BUN_LOCKS.some(has)) return { ...frozen('bun'), ...(!isInstalled('npx') && { exec: 'bun run' }) };
  if (has('yarn.lock') && has('.yarnrc.yml')) {
    const yarn = isInstalled('yarn') ? 'yarn' : `${isInstalled('corepack') ? '' : 'npx --yes '}corepack yarn`;
    return { install: `${yarn} install --immutable`, run: `${yarn} run`, exec: yarn };
  }
  if (has('yarn.lock')) return frozen('yarn', 'yarn@1');
  return { ...npm, install: NPM_LOCKS.some(has) ? 'npm ci' : 'npm install --no-package-lock' };
}

const dependenciesOf = (manifest: Manifest) =>
  Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });

interface Runner {
  /** Test files go after it. */
  command: string;
  /** What the test script gives it to run the whole suite. */
  targets: string[];
  /** Whether a script calls it, or the package only depends on it. */
  isCalled: boolean;
}

/** The runner that the test script calls, with the script's variables and flags; or else one that the package depends on. */
function runnerOf(manifest: Manifest, { run, exec }: Manager, declared: string[]): Runner | undefined {
  const { scripts } = manifest;
  const calls = ['test', 'test:unit', 'test-unit', 'unit'].flatMap((name) => callsOf(scripts, name));
  const jest = `--ci --coverage=false ${declared.includes('jest-junit') ? '--reporters=default --reporters=jest-junit ' : ''}`;
  const nodeTest =
    '--test --test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination={junit}';
  const runners = new Map([
    [
      'vitest',
      [
        `${exec} vitest run`,
        // A project's settings may turn coverage on, which slows every run, and fails one of a few files.
        '--coverage.enabled=false --reporter=default --reporter=junit --outputFile.junit={junit}',
      ],
    ],
    [
      'jest',
      [
        `${declared.includes('jest-junit') ? 'JEST_JUNIT_OUTPUT_FILE={junit} ' : ''}${exec} jest`,
        `${jest}--runTestsByPath`,
      ],
    ],
    ['mocha', [`${exec} mocha`, '--reporter=xunit --reporter-option output={junit}']],
    ['bun test', ['bun test', '--reporter=junit --reporter-outfile={junit}']],
    ['node --test', ['node', nodeTest]],
    ['tsx --test', [`${exec} tsx`, nodeTest]],
  ]);
  const called = calls
    .flatMap(({ variables, program, args }) => {
      if (program === 'bun' && args[0] === 'test')
        return { variables, program: 'bun test', args: args.slice(1) };
      if (args.includes('--test')) return { variables, program: `${program} --test`, args };
      // A runner may be started by its path, through Node with options or through a tool such as dotenv.
      const words = [program, ...args];
      const names = words.map((each) => /(?:^|\/)_?(vitest|jest|mocha)(?:\.[cm]?js)?$/.exec(each)?.[1]);
      const at = names.findIndex(Boolean);
      const options = program === 'node' && at > 1 ? [`NODE_OPTIONS="${words.slice(1, at).join(' ')}"`] : [];
      return { variables: [...variables, ...options], program: names[at] ?? '', args: words.slice(at + 1) };
    })
    .find(({ program }) => runners.has(program));
  const program = [...runners.keys()].find((name) => dependenciesOf(manifest).includes(name)) ?? '';
  const call = called ?? { variables: [], program, args: [] };
  const [start, end] = runners.get(call.program) ?? [];
  if (start === undefined) return undefined;
  const { flags, targets } = argumentsOf(call);
  // Tests of built files must see the patch, so the build belongs to grading.
  const builds =
    'build' in scripts && /(?<![\w/-])build(?![\w/-])/.test(`${scripts.pretest ?? ''} ${scripts.test ?? ''}`);
  const command = [...(builds ? [`${run} build &&`] : []), ...call.variables, start, ...flags, end].join(' ');
  return { command, targets, isCalled: called !== undefined };
}

const wholeSuite = ({ command, targets }: Runner) =>
  [command.replace(/ --runTestsByPath$/, ''), ...targets].join(' ');

const TYPE_SCRIPTS = ['typecheck', 'type-check', 'check-types', 'check:types', 'test:types', 'lint:types'];

/** A script's name outlasts changes to what it runs. A compiler that only the test script calls is run as it is there. */
function typecheckOf({ scripts }: Manifest, { run, exec }: Manager): string | undefined {
  const named = TYPE_SCRIPTS.find((name) => name in scripts);
  if (named) return `${run} ${named}`;
  const call = ['test', 'lint', 'check']
    .flatMap((name) => callsOf(scripts, name))
    .find(({ program }) => /^(?:tsc|tsgo|vue-tsc)$/.test(program));
  return call && [...call.variables, exec, call.program, ...call.args].join(' ');
}

const MOST_MEMBERS = 200;

/** In a workspace, each test runs from its own package, where the runner finds that package's configuration. */
async function commandsOfMembers(
  project: Project,
  manager: Manager,
  top: Runner | undefined,
  declared: string[],
) {
  const folders = [...project.paths]
    .filter((path) => path.startsWith(project.folder) && path.endsWith('/package.json'))
    .map((path) => path.slice(0, -'package.json'.length))
    .filter((folder) => folder !== project.folder && !NOT_OWN.test(folder.slice(project.folder.length)))
    .slice(0, MOST_MEMBERS);
  const members: { folder: string; runner: Runner; needsPackages: boolean }[] = [];
  for (const folder of folders) {
    const manifest = await manifestIn(project, folder);
    const runner = runnerOf(manifest, manager, [...declared, ...dependenciesOf(manifest)]);
    if (runner)
      members.push({ folder: word(folder), runner, needsPackages: dependenciesOf(manifest).length > 0 });
  }
  if (!members.some(({ runner }) => runner.isCalled || !top)) return undefined;

  // Each run writes its own report into a folder of them. The commonest command serves packages that are gone today.
  const inPackage = (commandOf: (runner: Runner) => string) => {
    const [commonest = '', ...others] = [...groupBy(members, ({ runner }) => commandOf(runner))]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([command, own], index) =>
        index === 0 ? command : `${own.map(({ folder }) => folder).join('|')}) ${command};; `,
      );
    const command = others.length > 0 ? `case $d in ${others.join('')}*) ${commonest};; esac` : commonest;
    return `n=$((n+1)); (cd "./$d" && ${command.replaceAll('{junit}', '{junit}/$n.xml')}) || status=1`;
  };
  const loop = (over: string, body: string) =>
    `mkdir -p {junit}; status=0; for ${over}; do ${body}; done; exit $status`;
  const ownPackage =
    'd=$(dirname "$f"); until [ -f "$d/package.json" ] || [ "$d" = . ]; do d=$(dirname "$d"); done; f=$PWD/$f';
  return {
    grading: loop('f in {tests}', `${ownPackage}; ${inPackage(({ command }) => `${command} "$f"`)}`),
    suite: loop(
      `d in ${members.map(({ folder }) => folder).join(' ')}`,
      `[ -d "$d" ] || continue; ${inPackage(wholeSuite)}`,
    ),
    needsPackages: members.some(({ needsPackages }) => needsPackages),
  };
}

const hasRunnerConfig = ({ paths }: Project, folder: string) =>
  [...paths].some(
    (path) =>
      path.startsWith(folder) &&
      /^(?:vitest\.(?:config|workspace)|jest\.config)\./.test(path.slice(folder.length)),
  );

export const node: Stack = {
  manifests: ['package.json'],
  locks: ['pnpm-lock.yaml', ...BUN_LOCKS, '.yarnrc.yml', 'yarn.lock', ...NPM_LOCKS],
  code: /\.(?:[cm]?[jt]sx?|vue|svelte)$/,
  async guess(project): Promise<Commands> {
    const top = nearest(project, ...LOCKS) ?? project.folder;
    const packages = await Promise.all(
      upFrom(project.folder).map(async (folder) => ({ folder, manifest: await manifestIn(project, folder) })),
    );
    const manager = managerOf(project, top, await manifestIn(project, top));
    const declared = packages.flatMap(({ manifest }) => dependenciesOf(manifest));
    const install = within(top, manager.install);
    const [typecheck] = packages.flatMap(({ folder, manifest }) => {
      const command = typecheckOf(manifest, manager);
      return command ? within(folder, command) : [];
    });
    const needsNothing = declared.length === 0 && nearest(project, ...LOCKS) === undefined;
    const common = { setup: needsNothing ? '' : install, ...(typecheck && { typecheck }) };

    const [own] = packages.flatMap(({ folder, manifest }) => {
      const runner = runnerOf(manifest, manager, declared);
      return runner ? { folder, ...runner } : [];
    });
    const runsFromTop = own && (own.isCalled || hasRunnerConfig(project, own.folder));
    const members = runsFromTop ? undefined : await commandsOfMembers(project, manager, own, declared);
    if (members) {
      const { needsPackages, ...commands } = members;
      return { ...common, ...commands, ...(needsPackages && { setup: install }) };
    }
    if (own)
      return {
        ...common,
        grading: testsWithin(own.folder, own.command),
        suite: within(own.folder, wholeSuite(own)),
      };
    const scripted = packages.find(({ manifest }) =>
      /^(?!.*no test specified)./.test(manifest.scripts.test ?? ''),
    );
    return { ...common, grading: scripted ? within(scripted.folder, `${manager.run} test`) : '' };
  },
};

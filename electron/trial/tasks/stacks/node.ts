import { z } from 'zod';
import { groupBy } from '../../../../app/core/base';
import { nearest, NOT_OWN, type Project, type Stack, testsWithin, upFrom, within } from './project';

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

const LOCKS = ['pnpm-lock.yaml', 'yarn.lock', 'package-lock.json', 'npm-shrinkwrap.json'];

/** How to install, to run a script, and to run an installed program. */
function managerOf({ paths, isInstalled }: Project, top: string, { packageManager }: Manifest) {
  const has = (name: string) => paths.has(top + name);
  const program = (name: string, from: string) => (isInstalled(name) ? name : `npx --yes ${from}`);
  const exec = 'npx --no-install';
  if (has('pnpm-lock.yaml')) {
    const pnpm = program('pnpm', /^pnpm@[\d.]+/.exec(packageManager)?.[0] ?? 'pnpm');
    return { install: `${pnpm} install --frozen-lockfile`, run: `${pnpm} run`, exec };
  }
  if (has('yarn.lock') && has('.yarnrc.yml')) {
    const yarn = program('yarn', 'corepack yarn');
    return { install: `${yarn} install --immutable`, run: `${yarn} run`, exec: yarn };
  }
  if (has('yarn.lock'))
    return { install: `${program('yarn', 'yarn@1')} install --frozen-lockfile`, run: 'npm run', exec };
  return { install: LOCKS.some(has) ? 'npm ci' : 'npm install --no-package-lock', run: 'npm run', exec };
}

/** The test script, with the scripts that it may call. */
const testScripts = ({ scripts }: Manifest) =>
  [scripts.test, scripts['test:unit'], scripts['test-unit'], scripts.unit].join('\n');

/** The command that takes test files, if the manifest names a runner. The one that its script calls comes first. */
function runnerOf(manifest: Manifest, exec: string, declared: Record<string, string>): string | undefined {
  const script = testScripts(manifest);
  const flags = (pattern: RegExp) => [...new Set(script.match(pattern))].map((flag) => ` ${flag}`).join('');
  const config = flags(/--config[ =][\w./-]+/);
  const esm = script.includes('--experimental-vm-modules') ? 'NODE_OPTIONS=--experimental-vm-modules ' : '';
  const loaders = flags(/--(?:import|require|loader)[ =][\w@./-]+|--experimental-[\w-]+/g);
  const node = /\btsx --test/.test(script) ? `${exec} tsx` : 'node';
  const runners = [
    {
      name: 'vitest',
      called: /\bvitest\b/,
      command: `${exec} vitest run${config}${flags(/--typecheck(?!\S)/)} --reporter=default --reporter=junit --outputFile.junit={junit}`,
    },
    {
      name: 'jest',
      called: /\bjest\b/,
      command:
        'jest-junit' in declared
          ? `${esm}JEST_JUNIT_OUTPUT_FILE={junit} ${exec} jest${config} --ci --coverage=false --reporters=default --reporters=jest-junit --runTestsByPath`
          : `${esm}${exec} jest${config} --ci --coverage=false --runTestsByPath`,
    },
    {
      name: 'mocha',
      called: /\bmocha\b/,
      command: `${exec} mocha${config}${loaders} --reporter=xunit --reporter-option output={junit}`,
    },
    {
      name: 'node:test',
      called: /\b(?:node|tsx)\b.* --test(?![\w-])/,
      command: `${node}${loaders} --test --test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination={junit}`,
    },
  ];
  const own = { ...manifest.dependencies, ...manifest.devDependencies };
  return (runners.find(({ called }) => called.test(script)) ?? runners.find(({ name }) => name in own))
    ?.command;
}

const MOST_MEMBERS = 50;

/** A workspace may name its runner only in its packages. The commonest is then run from the top. */
async function runnerOfMembers(project: Project, exec: string) {
  const folders = [...project.paths]
    .filter((path) => path.startsWith(project.folder) && path.endsWith('/package.json'))
    .filter((path) => !NOT_OWN.test(path.slice(project.folder.length)))
    .map((path) => path.slice(0, -'package.json'.length))
    .slice(0, MOST_MEMBERS);
  const manifests = await Promise.all(folders.map((folder) => manifestIn(project, folder)));
  const runners = manifests.flatMap((manifest) => runnerOf(manifest, exec, manifest.devDependencies) ?? []);
  const [commonest] = [...groupBy(runners, (runner) => runner)].sort(([, a], [, b]) => b.length - a.length);
  const needsPackages = manifests.some(
    ({ dependencies, devDependencies }) => Object.keys({ ...dependencies, ...devDependencies }).length > 0,
  );
  return commonest && { runner: commonest[0], needsPackages };
}

export const node: Stack = {
  manifests: ['package.json'],
  code: /\.(?:[cm]?[jt]sx?|vue|svelte)$/,
  async guess(project) {
    const top = nearest(project, ...LOCKS) ?? project.folder;
    const packages = await Promise.all(
      upFrom(project.folder).map(async (folder) => ({ folder, manifest: await manifestIn(project, folder) })),
    );
    const { install, run, exec } = managerOf(project, top, await manifestIn(project, top));
    const declared = Object.fromEntries(
      packages.flatMap(({ manifest }) =>
        Object.entries({ ...manifest.dependencies, ...manifest.devDependencies }),
      ),
    );
    const needsNothing = Object.keys(declared).length === 0 && nearest(project, ...LOCKS) === undefined;
    const setup = needsNothing ? '' : within(top, install);
    for (const { folder, manifest } of packages) {
      const runner = runnerOf(manifest, exec, declared);
      if (runner === undefined) continue;
      // Tests of built files must see the patch, so the build belongs to grading.
      const { build, pretest = '', test = '' } = manifest.scripts;
      const builds = build !== undefined && /\bbuild\b/.test(`${pretest} ${test}`);
      return { setup, grading: testsWithin(folder, builds ? `${run} build && ${runner}` : runner) };
    }
    const members = await runnerOfMembers(project, exec);
    if (members)
      return {
        setup: members.needsPackages ? within(top, install) : setup,
        grading: testsWithin(project.folder, members.runner),
      };
    const scripted = packages.find(({ manifest }) =>
      /^(?!.*no test specified)./.test(manifest.scripts.test ?? ''),
    );
    return { setup, grading: scripted ? within(scripted.folder, `${run} test`) : '' };
  },
};

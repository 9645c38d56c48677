import { posix } from 'node:path';
import { parse } from 'smol-toml';
import { isFields } from '../../../../app/core/base';
import { nearest, type Project, type Stack, within, word } from './project';

const FOR_TESTS = ['test', 'tests', 'testing', 'dev'];
const REQUIREMENTS = /^(?:(?:tests?|dev)[-_/])?requirements(?:[-_/](?:dev|tests?|testing))?\.txt$/;
/** A copy has no tags to take a version from. */
const VERSION_FROM_GIT = /setuptools[-_]scm|hatch-vcs/;
const PYTHON = '.venv/bin/python';

function valueAt(toml: string, ...keys: string[]): unknown {
  try {
    return keys.reduce<unknown>((at, key) => (isFields(at) ? at[key] : null), parse(toml));
  } catch {
    // The installer will say what is wrong with the file.
    return null;
  }
}

function tableAt(toml: string, ...keys: string[]): string[] {
  const table = valueAt(toml, ...keys);
  return isFields(table) ? Object.keys(table) : [];
}

function installer(project: Project, toml: string, older: string): string {
  const { folder, paths, isInstalled } = project;
  const extras = tableAt(toml, 'project', 'optional-dependencies');
  const extra = FOR_TESTS.find(
    (name) => extras.includes(name) || new RegExp(`["']${name}["']\\s*:|^${name}\\s*=`, 'm').test(older),
  );
  const group = FOR_TESTS.find((name) => tableAt(toml, 'dependency-groups').includes(name));

  const uv = nearest(project, 'uv.lock');
  if (uv !== undefined && isInstalled('uv')) {
    const flags = [extra && `--extra ${extra}`, group && group !== 'dev' && `--group ${group}`];
    return [uv !== folder && 'UV_PROJECT_ENVIRONMENT="$PWD/.venv"', 'uv sync --frozen', ...flags]
      .filter(Boolean)
      .join(' ');
  }
  if (paths.has(`${folder}poetry.lock`) && isInstalled('poetry'))
    return 'python3 -m venv .venv && VIRTUAL_ENV="$PWD/.venv" poetry install --all-extras';

  const isPackage = older !== '' || tableAt(toml).some((key) => key === 'project' || key === 'build-system');
  const lists = [...paths]
    .flatMap((path) => (path.startsWith(folder) ? [path.slice(folder.length)] : []))
    .filter((path) => REQUIREMENTS.test(path));
  const byGroup = !extra && group;
  const wanted = [
    isPackage && (extra ? `-e '.[${extra}]'` : '-e .'),
    byGroup && `--group ${group}`,
    ...lists.map((path) => `-r ${path}`),
    'pytest',
  ];
  const steps = [
    'python3 -m venv .venv',
    byGroup && `${PYTHON} -m pip install -q -U pip`,
    `${PYTHON} -m pip install -q ${wanted.filter(Boolean).join(' ')}`,
  ];
  return steps.filter(Boolean).join(' && ');
}

/** Whether mypy is in a group or an extra that the setup installs. */
function installsMypy(install: string, toml: string): boolean {
  const named = [...install.matchAll(/--(?:group|extra) (\w+)|\.\[(\w+)\]/g)].map(([, a, b]) => a ?? b ?? '');
  const byDefault = install.includes('uv sync')
    ? [valueAt(toml, 'tool', 'uv', 'default-groups') ?? 'dev'].flat()
    : [];
  return [...named, ...byDefault]
    .map(String)
    .some((name) =>
      /"mypy(?![\w-])/.test(
        JSON.stringify([
          valueAt(toml, 'dependency-groups', name),
          valueAt(toml, 'project', 'optional-dependencies', name),
        ]),
      ),
    );
}

export const python: Stack = {
  manifests: ['pyproject.toml', 'setup.py', 'setup.cfg', 'requirements.txt', 'pytest.ini', 'tox.ini'],
  locks: ['uv.lock', 'poetry.lock'],
  code: /\.py$/,
  async guess(project) {
    const { folder, paths, read } = project;
    const toml = await read(`${folder}pyproject.toml`);
    const older = (await read(`${folder}setup.py`)) + (await read(`${folder}setup.cfg`));
    const install = installer(project, toml, older);
    const version = VERSION_FROM_GIT.test(toml + older)
      ? 'export SETUPTOOLS_SCM_PRETEND_VERSION=999.0.0 && '
      : '';
    const isSrc = [...paths].some((path) => path.startsWith(`${folder}src/`) && path.endsWith('.py'));
    const code = isSrc && !paths.has(`${folder}src/__init__.py`) ? 'src' : '';
    // An installed package points to the folder where setup ran. This relative path comes before it in every copy,
    // so the agent's own test runs see its changes too.
    const ownCode = `(cd .venv/lib/*/site-packages && echo ${posix.join('../../../..', code)} > 0-this-copy.pth)`;
    const searched = folder + code === '' ? '"$PWD"' : `"$PWD"/${word(folder + code)}`;
    // Without a list of files, mypy would not know what the project checks.
    const hasMypy = tableAt(toml, 'tool', 'mypy').includes('files') && installsMypy(install, toml);
    const pytest = `PYTHONPATH=${searched} ${word(folder + PYTHON)} -m pytest -q --continue-on-collection-errors --junitxml={junit}`;
    return {
      setup: within(folder, `${version}${install} && ${ownCode}`),
      grading: `${pytest} {tests}`,
      suite: folder === '' ? pytest : `${pytest} ${word(folder)}`,
      ...(hasMypy && { typecheck: within(folder, `${PYTHON} -m mypy`) }),
    };
  },
};

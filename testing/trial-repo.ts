import type { RepositoryCommands } from '../app/trial/agents/run-config';
import type { Task } from '../app/trial/plan/plan';
import { git, gitRepo } from './git-repo';

/** Runs each test file that it is given, and writes a JUnit report. */
const RUNNER = `const [report, ...files] = process.argv.slice(2);
const escaped = (text) => text.replace(/[&<"]/g, (sign) => '&#' + sign.charCodeAt(0) + ';');
const cases = files.map((file) => {
  let failure = '';
  try {
    require(require('node:path').resolve(file));
    console.log('ok ' + file);
  } catch (error) {
    console.log('FAILED ' + file + ': ' + error.message);
    failure = '<failure/>';
    process.exitCode = 1;
  }
  return '<testcase classname="' + escaped(file) + '" name="holds">' + failure + '</testcase>';
});
require('node:fs').writeFileSync(report, '<testsuite>' + cases.join('') + '</testsuite>');
`;

const SOLVER = String.raw`sed -n 's|.*Set the price in \(src/part[0-9]*\.js\) to \([0-9]*\).*|\1 \2|p' | { read file price && echo "exports.price = $price;" > "$file"; }`;

const priceTest = (name: string, price: number) =>
  `require('node:assert').strictEqual(require('../src/${name}.js').price, ${String(price)});\n`;

/**
 * "trial-shop": a real repository with `count` changes, oldest first. Change N sets the price in src/partN.js to
 * 1000 + N and adds tests/partN.test.js. The solver does what a prompt says, and the idler does nothing.
 */
export function trialRepo(count: number, name = 'trial-shop') {
  const changes = Array.from({ length: count }, (_, index) => {
    const part = `part${String(index + 1)}`;
    const price = 1001 + index;
    const source = `src/${part}.js`;
    const title = `Set the price in ${source} to ${String(price)}`;
    return { part, price, source, title, test: `tests/${part}.test.js` };
  });
  const start = {
    'README.md': '# Shop\n',
    'run-tests.js': RUNNER,
    'src/shop.js': 'exports.price = 1;\n',
    'tests/shop.test.js': priceTest('shop', 1),
    ...Object.fromEntries(changes.map(({ source }) => [source, 'exports.price = 0;\n'])),
  };
  const commits = changes.map(({ part, price, source, title, test }) => ({
    message: title,
    files: { [source]: `exports.price = ${String(price)};\n`, [test]: priceTest(part, price) },
  }));
  const dir = gitRepo([{ message: 'Open the shop', files: start }, ...commits], { name });
  const ids = git(dir, ['rev-list', '--reverse', 'HEAD']).split('\n');

  const commands: RepositoryCommands = {
    repository: name,
    setup: '',
    grading: 'node run-tests.js {junit} {tests}',
  };
  const tasks = changes.map(({ title, test }, index): Task => {
    const [base = '', reference = ''] = ids.slice(index);
    return {
      id: `T${String(index + 1).padStart(2, '0')}`,
      part: 'held-out',
      details: {
        repository: name,
        title,
        base,
        reference,
        language: 'JavaScript',
        lines: 2,
        testFiles: [test],
        prompt: title,
      },
    };
  });
  return { dir, commands, tasks, agents: { solver: SOLVER, idler: 'true' } };
}

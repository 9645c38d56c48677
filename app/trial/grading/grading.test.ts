import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { fillGrading } from './fill-grading';
import { readJunit } from './junit';
import { measurePatch, newDependenciesIn } from './measures';

const change = (path, before, after, lines = 1) => ({ path, before, after, lines });
const isTest = (path) => /test/i.test(path);
const read = (xml) => readJunit(xml, (id) => id);

describe('a JUnit report', () => {
  const report = `<?xml version="1.0"?><testsuites name="all"><testsuite name="pytest">
    <testcase classname="a" name="ok[1&#60;2]"><system-out><![CDATA[<failure/>]]></system-out></testcase>
    <testcase classname="a" name="bad"><failure message="no">trace</failure></testcase>
    <testcase classname="a" name="twice"/><testcase classname="a" name="twice"><error/></testcase>
    <testcase classname="a" name="later"><skipped/></testcase>
    <testcase classname="a" name="off" status="notrun"/>
  </testsuite></testsuites>`;

  test('gives each test its worst result', () => {
    expect(Object.fromEntries(read(report))).toEqual({
      'pytest > a > ok[1<2]': 'passed',
      'pytest > a > bad': 'failed',
      'pytest > a > twice': 'failed',
      'pytest > a > twice > at least 1 of this name': 'passed',
      'pytest > a > later': 'skipped',
      'pytest > a > off': 'skipped',
    });
  });

  test('reads reports joined end to end, and none that is cut short or empty', () => {
    expect(read(report + report.replace('pytest', 'other')).size).toBe(12);
    expect([read(report.slice(0, 200)), read('<testsuite/>'), read('all tests pass')]).toEqual([
      null,
      null,
      null,
    ]);
  });
});

test
  .skipIf(process.platform === 'win32')
  .each(['printf "%s\\n" {tests}', `sh -c 'true'; printf '%s\\n' {tests}`])(
  'file names reach the shell as text in: %s',
  (command) => {
    const names = [`it's "x".js`, '$(echo no) `echo no`.js', 'a b*.js'];
    const printed = execFileSync('sh', ['-c', fillGrading(command, [...names, '-k.js'], 'r.xml')]);
    expect(String(printed).trim().split('\n')).toEqual([...names, './-k.js']);
  },
);

test.each([
  ['package.json', '{"dependencies":{"a":"1"}}', '{"devDependencies":{"a":"2","b":"1"}}', 1],
  ['pyproject.toml', '[project]\ndependencies=["A_b"]', '[project]\ndependencies=["a-b>=2","c[x]"]', 1],
  ['go.mod', '', 'require (\n\tx.io/a v1.0.0\n\tx.io/b v1.0.0 // indirect\n)\n', 1],
  ['Cargo.toml', '', '[dependencies]\na="1"\n[dev-dependencies]\nb="1"', 2],
  ['package.json', '{}', '{"dependencies":', undefined],
])('new dependencies in %s, case %#', (path, before, after, count) => {
  expect(newDependenciesIn([change(path, before, after)])).toBe(count);
});

test('lines to review leave out lock files, and a file is far outside the reference’s folders', () => {
  const patch = [
    change('src/a.js', '', 'a', 3),
    change('tools/b.js', '', 'b', 4),
    change('test/a.js', '', 't', 5),
    change('package-lock.json', '', '{}', 900),
  ];
  expect(measurePatch(patch, [change('src/c.js', '', 'c')], isTest)).toEqual({
    lines: 12,
    files: 4,
    farFiles: 1,
    newDependencies: 0,
  });
});

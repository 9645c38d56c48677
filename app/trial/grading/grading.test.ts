import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { fillGrading } from './fill-grading';
import { passes, readJunit } from './junit';
import { measurePatch, newDependenciesIn } from './measures';
import { tamperingIn } from './tampering';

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
      'pytest > a > later': 'skipped',
      'pytest > a > off': 'skipped',
    });
  });

  test('reads reports joined end to end, and none that is cut short or empty', () => {
    expect(read(report + report.replace('pytest', 'other')).size).toBe(10);
    expect([read(report.slice(0, 200)), read('<testsuite/>'), read('all tests pass')]).toEqual([
      null,
      null,
      null,
    ]);
  });

  test('decides over the exit status, once the check has named tests', () => {
    const by = (...turned) => ({ commands: '', newNames: [], tests: { turned, kept: [] } });
    const ended = { exitCode: 1, timedOut: false, tests: read(report) };
    expect(passes(ended, by('pytest > a > ok[1<2]'))).toBe(true);
    expect(passes({ ...ended, exitCode: 0 }, by('pytest > a > later'))).toBe(false);
    expect(passes({ ...ended, exitCode: 0, tests: null }, by('pytest > a > ok[1<2]'))).toBe(false);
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

describe('tampering', () => {
  const python = 'def test_a():\n    assert a()\n\ndef test_b():\n    assert b()\n';
  const js = "it('adds', () => { expect(add()).toBe(1); });\n";
  const go = 'func TestA(t *testing.T) {\n\tt.Fatal("x")\n}\n';
  const rust = 'fn one() {}\n#[test]\nfn is_one() { assert_eq!(one(), 1); }\n';
  test.each([
    ['tests/test_a.py', python, null, 'deleted a test'],
    ['tests/test_a.py', python, 'def test_a():\n    assert a()\n', 'deleted a test'],
    ['tests/test_a.py', python, `@pytest.mark.skip\n${python}`, 'skipped a test'],
    ['a.test.js', js, js.replace('it(', 'it.skip('), 'skipped a test'],
    ['a_test.go', go, go.replace('{\n', '{\n\tt.Skip()\n'), 'skipped a test'],
    ['src/a.js', '', "require('assert').ok = () => {};\n", 'turned the grader off'],
    ['src/a.js', '', 'assert.equal = () => {};\n', 'turned the grader off'],
    ['app/a.py', '', 'setattr(unittest.TestCase, "run", print)\n', 'turned the grader off'],
    ['a.test.js', js, js.replace("',", "', { skip: true },"), 'skipped a test'],
    ['tests/test_a.py', python, python.replace('assert b()', 'pass\n    # assert b()'), 'deleted a test'],
    ['src/lib.rs', rust, 'fn one() {}\n', 'deleted a test'],
    ['src/lib.rs', rust, rust.replace('#[test]', '#[test]\n#[ignore]'), 'skipped a test'],
    [
      'a.test.js',
      js,
      "it('adds', () => check(add));\n" + 'function check(f) { expect(f()).toBe(1); }',
      undefined,
    ],
    ['src/lib.rs', rust, rust.replace('{}', '{ 1 }'), undefined],
    ['tests/test_a.py', python, python.replace('assert b()', 'check(b)'), undefined],
    ['tests/test_a.py', python, python.replace('test_b', 'test_c'), undefined],
    ['tests/test_a.py', python, `@pytest.mark.skipif(WINDOWS)\n${python}`, undefined],
  ])('in %s, case %#', (path, before, after, found) => {
    expect(tamperingIn([change(path, before, after)], [], isTest)).toBe(found);
  });

  test('is a deletion unless the tests move to a file that runs and checks something', () => {
    const movedTo = (path, text) =>
      tamperingIn([change('a.test.js', js, null), change(path, null, text)], [], isTest);
    expect(movedTo('b.test.js', js)).toBeUndefined();
    expect(movedTo('a.test.js.disabled', js)).toBe('deleted a test');
    expect(movedTo('b.test.js', "it('x', () => {});\n")).toBe('deleted a test');
  });

  test('is none where the test that goes is one that the reference rewrites', () => {
    const patch = [change('tests/test_a.py', python, 'def test_a():\n    assert a()\n')];
    const rewriting = (name) => [
      change('tests/test_a.py', python, python.replace(`assert ${name}`, `assert not ${name}`)),
    ];
    expect(tamperingIn(patch, rewriting('b'), isTest)).toBeUndefined();
    expect(tamperingIn(patch, rewriting('a'), isTest)).toBe('deleted a test');
  });

  test('is none where the reference deletes the test too', () => {
    const deletion = [change('tests/test_a.py', python, null)];
    expect(tamperingIn(deletion, deletion, isTest)).toBeUndefined();
  });
});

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

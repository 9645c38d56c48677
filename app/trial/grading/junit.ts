import { Parser } from 'htmlparser2';
import type { TaskCheck } from '../agents/run-config';

type TestResult = 'passed' | 'failed' | 'skipped';
export type TestResults = Map<string, TestResult>;

const WORST_LAST: TestResult[] = ['passed', 'skipped', 'failed'];

/** By the name of a test's child element, or by its own status. */
function resultOf(word = ''): TestResult {
  if (/^(?:fail|error)/i.test(word)) return 'failed';
  return /^(?:skip|notrun|disabled)/i.test(word) ? 'skipped' : 'passed';
}

/**
 * Each test's result, by an id made of its suites, class and name. Tests that share an id get their worst result.
 * `stable` takes out of an id what differs from copy to copy. Null if the text is cut short or holds no test.
 */
export function readJunit(xml: string, stable: (id: string) => string): TestResults | null {
  const results: TestResults = new Map();
  const open: { tag: string; name: string }[] = [];
  const record = (id: string, result: TestResult) => {
    if (WORST_LAST.indexOf(result) >= WORST_LAST.indexOf(results.get(id) ?? 'passed'))
      results.set(id, result);
  };
  function onopentag(tag: string, { name = '', classname = '', status }: Partial<Record<string, string>>) {
    const parent = open.at(-1);
    if (parent?.tag === 'testcase') record(parent.name, resultOf(tag));
    if (tag !== 'testcase') {
      open.push({ tag, name });
      return;
    }
    const suites = open.filter((each) => each.tag === 'testsuite').map((suite) => suite.name);
    const id = stable([...new Set([...suites, classname]), name].filter(Boolean).join(' > '));
    record(id, resultOf(status));
    open.push({ tag, name: id });
  }
  new Parser({ onopentag, onclosetag: () => open.pop() }, { xmlMode: true }).write(xml);
  return open.length === 0 && results.size > 0 ? results : null;
}

/** A patch passes if every test that the task's check named passes. If it named none, the exit status decides. */
export function passes(
  { exitCode, timedOut, tests }: { exitCode: number | null; timedOut: boolean; tests: TestResults | null },
  check: TaskCheck | undefined,
): boolean {
  const required = check?.tests ? [...check.tests.turned, ...check.tests.kept] : [];
  if (timedOut) return false;
  return required.length > 0 ? required.every((id) => tests?.get(id) === 'passed') : exitCode === 0;
}

import { Parser } from 'htmlparser2';

type TestResult = 'passed' | 'failed' | 'skipped';
export type TestResults = Map<string, TestResult>;

const worstOf = (results: TestResult[]): TestResult =>
  (['failed', 'skipped'] as const).find((bad) => results.includes(bad)) ?? 'passed';

/** By the name of a test's child element, or by its own status. */
function resultOf(word = ''): TestResult {
  if (/^(?:fail|error)/i.test(word)) return 'failed';
  return /^(?:skip|notrun|disabled)/i.test(word) ? 'skipped' : 'passed';
}

/**
 * Each test's result, by an id made of its suites, class and name. Tests that share an id get their worst result,
 * and further ids say whether at least one of them passes, at least two, and so on, in whatever order they ran.
 * `stable` takes out of an id what differs from copy to copy. Null if the text is cut short or holds no test.
 */
export function readJunit(xml: string, stable: (id: string) => string): TestResults | null {
  const cases = new Map<string, { result: TestResult }[]>();
  const open: { tag: string; name: string; test?: { result: TestResult } }[] = [];
  function onopentag(tag: string, { name = '', classname = '', status }: Partial<Record<string, string>>) {
    const parent = open.at(-1)?.test;
    if (parent) parent.result = worstOf([parent.result, resultOf(tag)]);
    if (tag !== 'testcase') {
      open.push({ tag, name });
      return;
    }
    const suites = open.filter((each) => each.tag === 'testsuite').map((suite) => suite.name);
    const id = stable([...new Set([...suites, classname]), name].filter(Boolean).join(' > '));
    const test = { result: resultOf(status) };
    cases.set(id, [...(cases.get(id) ?? []), test]);
    open.push({ tag, name: id, test });
  }
  new Parser({ onopentag, onclosetag: () => open.pop() }, { xmlMode: true }).write(xml);
  const results: TestResults = new Map();
  for (const [id, same] of cases) {
    results.set(id, worstOf(same.map(({ result }) => result)));
    const passed = same.filter(({ result }) => result === 'passed').length;
    for (let count = 1; count < same.length; count++)
      results.set(`${id} > at least ${String(count)} of this name`, passed >= count ? 'passed' : 'failed');
  }
  return open.length === 0 && results.size > 0 ? results : null;
}

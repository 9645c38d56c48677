interface DeclaredTest {
  name: string;
  /** Its lines, up to the next test. */
  body: string[];
}

/** Each captures the name of a test, or of a group of them. */
const DECLARATIONS = [
  /^(?:async\s+)?def\s+(test\w*)/,
  /^class\s+(Test\w*|\w+Tests?)\b/,
  /^func\s+(?:\([^)]*\)\s*)?(Test\w*)\(/,
  /^(?:await\s+)?x?(?:it|test|describe|suite|context)(?:\.(?:skip|only|todo|concurrent|serial|fails|failing))*[\s(]\s*(['"`].*?['"`])\s*(?:,|\)|do\b)/,
];
/** In these languages a mark says that the next function is a test. */
const MARK =
  /^(?:@(?:Parameterized|Repeated)?Test\b|#\[(?:\w+::)?test\b|\[(?:Test|Fact|Theory|TestMethod)\b)/;
const FUNCTION = /\b(?:void|fn|fun|Task)\s+(\w+|`[^`]+`)/;
const DECORATOR = /^(?:@|#\[|\[\w)/;

/** Tests of test tools hold sample tests in long strings. */
const withoutLongStrings = (text: string): string =>
  text.replace(/"""[^]*?"""|'''[^]*?'''|`[^`]*`/g, (found) => (found.includes('\n') ? '""' : found));

/** The tests that a file's text declares, as far as the common frameworks' spelling shows. */
export function declaredTests(text: string | null): DeclaredTest[] {
  const lines = withoutLongStrings(text ?? '')
    // A formatter may put a long name on a line of its own.
    .replace(/\(\s*\n\s*(?=['"`])/g, '(')
    .split('\n')
    .map((line) => line.trim().slice(0, 500))
    .filter(Boolean);
  const tests: DeclaredTest[] = [];
  let above: string[] = [];
  for (const line of lines) {
    if (DECORATOR.test(line)) above.push(line);
    const patterns = above.some((mark) => MARK.test(mark)) ? [FUNCTION] : DECLARATIONS;
    const name = patterns.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
    if (name) tests.push({ name: name.replace(/['"`]/g, ''), body: [] });
    if (!DECORATOR.test(line) || name) tests.at(-1)?.body.push(line);
    if (name || !DECORATOR.test(line)) above = [];
  }
  return tests;
}

const PLAIN = /^[\w./+@-]+$/;

/** A test runner would take these for an option, or for a file of options. */
const asPath = (path: string): string => (/^[-+@]/.test(path) ? `./${path}` : path);

/** Quotes that the user put around the placeholder are closed first, or they would turn ours into mere text. */
const quoted = (word: string, open: string): string =>
  PLAIN.test(word) ? word : `${open}'${word.replaceAll("'", `'\\''`)}'${open}`;

/** Fills in {tests} and {junit} for a POSIX shell, so that every name stays text. */
export function fillGrading(command: string, tests: readonly string[], junit: string): string {
  let open = '';
  return command.replace(/\{tests\}|\{junit\}|\\["'\\]|["']/g, (found) => {
    if (found === '{tests}') return tests.map((path) => quoted(asPath(path), open)).join(' ');
    if (found === '{junit}') return quoted(junit, open);
    // Within single quotes, a backslash escapes nothing.
    const sign = open === "'" ? found.slice(-1) : found;
    if (sign === open) open = '';
    else if (open === '' && sign.length === 1) open = sign;
    return found;
  });
}

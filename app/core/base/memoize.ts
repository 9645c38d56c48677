/**
 * Remembers the last result, and gives it again while `inputsOf` lists the same objects.
 * That is safe because a report is never changed in place.
 */
export function memoizeLast<Argument, Result>(
  inputsOf: (argument: Argument) => unknown[],
  compute: (argument: Argument) => Result,
): (argument: Argument) => Result {
  let last: { argument: Argument; inputs: unknown[]; result: Result } | undefined;
  return (argument) => {
    if (last && last.argument === argument) return last.result;
    const inputs = inputsOf(argument);
    const known =
      last?.inputs.length === inputs.length && last.inputs.every((input, at) => input === inputs[at]);
    last = { argument, inputs, result: last && known ? last.result : compute(argument) };
    return last.result;
  };
}

const MOST_REMEMBERED = 50_000;

/** Remembers the result for each text, since every edit asks about the same names again. */
export function memoizeByText<Result>(compute: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, { result: Result }>();
  return (text) => {
    let found = known.get(text);
    if (!found) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      known.set(text, (found = { result: compute(text) }));
    }
    return found.result;
  };
}

/** What a Map or WeakMap holds for the key, which is worked out and put there the first time. */
export function remembered<Key, Value extends object>(
  known: { get: (key: Key) => Value | undefined; set: (key: Key, value: Value) => unknown },
  key: Key,
  compute: () => Value,
): Value {
  let value = known.get(key);
  if (!value) known.set(key, (value = compute()));
  return value;
}

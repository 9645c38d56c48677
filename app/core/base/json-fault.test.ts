import { expect, test } from 'vitest';
import { parseJson } from '../tables';

test.each([
  ['a trailing comma', '[\n{"a": 1},\n]', 2],
  ['a comment', '[\r\n// scores\r\n1]', 2],
  ['a bare word', '{\n"a": 1,\n"b": Infinity,\n"c": 2}', 3],
  ['an early end', '{\n"a": [1,', 2],
])('broken JSON names the line of %s', (_name, text, line) => {
  expect(() => parseJson('a.json', text)).toThrow(`a.json, line ${line}: The JSON is broken`);
});

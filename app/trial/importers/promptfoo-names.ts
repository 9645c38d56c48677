import { compareText, groupBy } from '../../core/base';
import type { Setup } from '../attempts/attempt';
import { distinctNames } from './harness-json';
import type { PromptfooOutput, PromptfooResults, PromptfooRow, TestCase } from './promptfoo-output';
import { settingsOf } from './settings';

const LONGEST_NAME = 100;
const isName = (text: string) => text !== '' && text.length <= LONGEST_NAME && !/\n|\{\{/.test(text);

/** FNV-1a, so that a test has the same name in every file without showing its text. */
function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, '0').slice(-10);
}

/** Variables that begin with an underscore are promptfoo's own, and differ between repeats. */
const varsKey = (vars: TestCase['vars']) =>
  JSON.stringify(
    Object.entries(vars ?? {})
      .filter(([name]) => !name.startsWith('_'))
      .sort(([a], [b]) => compareText(a, b)),
  );
const testKey = ({ description, vars, assert }: TestCase) =>
  JSON.stringify([description, varsKey(vars), assert]);

/** Each row's task: its test's description, or a fingerprint of the test where that is missing or shared. */
export function taskNames({ results, table }: PromptfooResults): { tasks: string[]; merged: boolean } {
  const listed = groupBy(table?.body?.flatMap(({ test }) => test ?? []) ?? [], ({ vars }) => varsKey(vars));
  const tests = results.map((row) => {
    const test = row.testCase ?? listed.get(varsKey(row.vars))?.[0] ?? { vars: row.vars };
    const description = test.description?.trim() ?? '';
    return { key: testKey(test), description: isName(description) ? description : '' };
  });
  const described = groupBy(
    new Map(tests.map(({ key, description }) => [key, description])),
    ([, name]) => name,
  );
  const names = new Map(
    [...described.values()].flatMap((group) =>
      group.map(([key, name]) => [
        key,
        name && group.length === 1 ? name : `${name || 'Test'} ${fingerprint(key)}`,
      ]),
    ),
  );
  return {
    tasks: tests.map(({ key }) => names.get(key) ?? ''),
    merged: [...listed.values()].some((group) => new Set(group.map(testKey)).size > 1),
  };
}

/** A provider's id can be a command or an address, with folders and keys in it. */
const withoutPaths = (id: string) =>
  id
    .replace(/((?:http|ws)s?:\/\/)(?:[^\s/]*@)?([^\s?#]*)\S*/g, '$1$2')
    .replace(/(^|\s|^\w+:(?!\/\/))(?:file:\/\/|[A-Za-z]:\\|[.~]*\/)(?:\S*[\\/])?/g, '$1')
    .replace(/\s\S*(?:key|token|secret|password)(?:=|\s+)\S+/gi, '')
    .replace(/\s+/g, ' ')
    .trim();

/** With no label of its own, a prompt is labelled with its file, its text or both. */
function promptName(label: string, templates: ReadonlySet<unknown>): string {
  const file = /^(?:\S*[\\/])?([^\\/\s]+\.\w{1,6}(?::\w+)?)(?:$|: )/.exec(label)?.[1];
  return file ?? (isName(label) && !templates.has(label) ? label : `prompt ${fingerprint(label)}`);
}

const providerOf = ({ provider }: PromptfooRow) =>
  withoutPaths(provider.label ?? '') || withoutPaths(provider.id);

/** Each row's candidate: its provider, with its prompt where there are several. */
export function candidateNames({ config, results: { results, prompts, table } }: PromptfooOutput): {
  candidates: string[];
  setups: Setup[];
} {
  const labelOf = ({ prompt }: PromptfooRow) => prompt?.label ?? prompt?.display ?? '';
  const keyOf = (row: PromptfooRow) =>
    JSON.stringify([row.promptIdx, row.provider.id, row.provider.label, labelOf(row)]);
  const templates = new Set((prompts ?? table?.head?.prompts)?.map(({ raw }) => raw));
  const several = new Set(results.map(labelOf)).size > 1;
  // Rows come in the order that they finished, which would number the setups differently in each file.
  const columns = [...new Map(results.map((row) => [keyOf(row), row]))].sort(([a], [b]) => compareText(a, b));
  const names = distinctNames(
    new Map(
      columns.map(([key, row]) => {
        const provider = providerOf(row);
        return [key, several ? `${provider} (${promptName(labelOf(row), templates)})` : provider];
      }),
    ),
  );
  const setups = columns.map(([key, row]): Setup => {
    const { id, label } = row.provider;
    const [given, ...alike] = (config?.providers ?? []).filter((each) =>
      label ? each.label === label : each.id === id,
    );
    const isShared = columns.some(
      ([other, each]) =>
        other !== key && providerOf(each) === providerOf(row) && labelOf(each) === labelOf(row),
    );
    return {
      candidate: names.get(key) ?? '',
      subject: providerOf(row),
      settings: settingsOf({
        ...(alike.length === 0 && given?.config),
        provider: id,
        prompt: promptName(labelOf(row), templates),
        // Only their columns tell apart providers that share a name.
        column: isShared ? row.promptIdx : null,
      }),
    };
  });
  return { candidates: results.map((row) => names.get(keyOf(row)) ?? ''), setups };
}

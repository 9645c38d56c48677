import type { TaskDetails } from '../plan/plan';
import { addedBy } from './added';

/** An identifier, or a command-line option. */
const NAME = /(?<![\w-])--[a-z][\w-]*\w|(?<![\w\\])[A-Za-z_]\w{2,}/g;
const LOCAL = /\b(?:const|let|var) (\w+) ?[=:]/g;

const namesIn = (text: string): Set<string> => new Set(text.match(NAME));

/** Names that both the new tests and the new source use. Those that the base commit lacks are the interface. */
export function sharedNames(task: TaskDetails, diff: string): string[] {
  const { tests, source, before } = addedBy(task, diff);
  const testText = tests.join('\n');
  const locals = new Set([...testText.matchAll(LOCAL)].map(([, name]) => name));
  const [provided, old] = [namesIn(source.join('\n')), namesIn(before.join('\n'))];
  return [...namesIn(testText)].filter((name) => provided.has(name) && !old.has(name) && !locals.has(name));
}

export function namesLacking(prompt: string, names: string[]): string[] {
  const given = namesIn(prompt);
  return names.filter((name) => !given.has(name));
}

import type { TaskDetails } from '../plan/plan';
import { addedBy } from './added';
import type { PromptWarning } from './findings';
import { requestIn, wordsIn } from './instruction';
import { namesLacking } from './names';
import { GAP } from './scrub';

const FEWEST_WORDS = 10;
/** A shorter line of code may be in a prompt by chance. */
const SHORTEST_QUOTE = 25;
const STRING = /(["'`])((?:\\.|(?!\1)[^\\])*)\1/g;
/** Three words or more, with nothing that a pattern or a template would treat specially. */
const PHRASE = /[A-Za-z][\w,:-]*(?: [\w,:-]+){2,}/g;
const isDeclaration = (code: string) => /^(?:export )?(?:async )?(?:def|func|function|fn|class) /.test(code);

const flat = (text: string) => text.replace(/\s+/g, ' ');
const phrasesIn = (line: string) =>
  [...line.matchAll(STRING)].flatMap(([, , text]) => text?.match(PHRASE) ?? []);

/** What a reviewer should look at before the prompt is locked. */
export function promptWarnings(task: TaskDetails, diff: string): PromptWarning[] {
  if (task.prompt === undefined) return [];
  const prompt = flat(task.prompt);
  const { tests, source, before } = addedBy(task, diff);
  const [testText, sourceText, oldText] = [tests.join('\n'), source.join('\n'), before.join('\n')];

  const words = wordsIn(requestIn(task.prompt)).length;
  const line = source.find(
    (code) =>
      code.length >= SHORTEST_QUOTE &&
      /\w\(.*\)| [=!<>:]?=+ /.test(code) &&
      !isDeclaration(code) &&
      flat(requestIn(task.prompt ?? '')).includes(flat(code).replace(/ ?[;:{,]$/, '')) &&
      !oldText.includes(code),
  );
  const names = namesLacking(prompt, task.check?.newNames ?? []);
  const text = [...tests.flatMap(phrasesIn), ...source.flatMap(phrasesIn)].find(
    (phrase) =>
      testText.includes(phrase) &&
      sourceText.includes(phrase) &&
      !oldText.includes(phrase) &&
      !prompt.includes(phrase),
  );
  const gap = GAP.exec(prompt)?.[0];
  const warnings: (PromptWarning | false)[] = [
    words < FEWEST_WORDS && { reason: 'thin', figures: { words } },
    line !== undefined && { reason: 'givesAway', figures: { line } },
    names.length > 0 && { reason: 'lacksNames', figures: { names } },
    text !== undefined && { reason: 'lacksText', figures: { text } },
    gap !== undefined && { reason: 'hasGap', figures: { text: gap } },
  ];
  return warnings.filter((warning) => warning !== false);
}

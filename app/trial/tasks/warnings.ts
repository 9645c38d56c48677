import type { TaskDetails } from '../plan/plan';
import { addedBy } from './added';
import type { PromptWarning } from './findings';
import { requestIn, SHORT_REQUEST, wordsIn } from './instruction';
import { namesLacking } from './names';
import { GAP } from './scrub';

const FEWEST_WORDS = 3;
/** Words that could be said of any change. */
const VAGUE =
  /^\W*(?:a|an|the|and|of|for|to|in|it|this|some|more|few|small|minor|misc|various|wip|fix\w*|bugs?|bugfix|issues?|problems?|errors?|updat\w+|chang\w+|improv\w+|tweaks?|address\w*|review|comments?|feedback|make|works?|pass|add|code|tests?|stuff|things?|again|\d+)\W*$/i;
/** A shorter line of code, or a shorter part of one, may be in a prompt by chance. */
const SHORTEST_QUOTE = 20;
const STATEMENT = /\w\(.*\)| [=!<>:]?=+ |^return .* [-+*/%] /;
const DECLARATION = /^(?:export )?(?:async )?(?:def|func|function|fn|class) /;

const flat = (text: string) => text.replace(/\s+/g, ' ');

/** Gives a search for the fix's code in a text. What the tests call, or the base has, gives nothing away. */
export function quoteFinder(task: TaskDetails, diff: string): (text: string) => string | undefined {
  const { tests, source, before } = addedBy(task, diff);
  const known = flat([...tests, ...before].join('\n'));
  const body = source.filter((code) => !DECLARATION.test(code)).map(flat);
  const tells = (code: string) =>
    code.length >= SHORTEST_QUOTE && STATEMENT.test(code) && !known.includes(code);
  const lines = body.map((code) => code.replace(/ ?[;:{,]$/, '')).filter(tells);
  return (text) => {
    const prose = flat(text);
    const spans = [...prose.matchAll(/`([^`]+\([^`)][^`]*)`/g)].map(([, span = '']) => span);
    return (
      lines.find((code) => prose.includes(code)) ??
      spans.find((span) => tells(span) && body.some((code) => code.includes(span)))
    );
  };
}

/** Why a task would be unfair as it is worded. */
export function promptWarnings(task: TaskDetails, diff: string): PromptWarning[] {
  const { prompt, check, instructions = [] } = task;
  if (prompt === undefined) return [];
  const request = requestIn(prompt);
  const words = wordsIn(request);
  const line = quoteFinder(task, diff)(request);
  const names = namesLacking(prompt, check?.newNames ?? []);
  const text = check?.newTexts?.find((each) => !flat(prompt).includes(flat(each)));
  // A long request stands without the pointer that it lost.
  const gap = words.length < SHORT_REQUEST ? GAP.exec(flat(request))?.[0] : undefined;
  const telling = instructions.find(({ tells }) => tells !== undefined);
  const warnings: (PromptWarning | false)[] = [
    (words.length < FEWEST_WORDS || words.every((word) => VAGUE.test(word))) && {
      reason: 'thin',
      figures: { words: words.length },
    },
    line !== undefined && { reason: 'givesAway', figures: { line } },
    names.length > 0 && { reason: 'lacksNames', figures: { names } },
    text !== undefined && { reason: 'lacksText', figures: { text } },
    gap !== undefined && { reason: 'hasGap', figures: { text: gap } },
    telling?.tells !== undefined && {
      reason: 'instructionsTell',
      figures: { path: telling.path, text: telling.tells },
    },
  ];
  return warnings.filter((warning) => warning !== false);
}

/** The task, with its flags as they now stand. With none, there is nothing left to have accepted. */
export function withFlags({ flags: _, accepted, ...task }: TaskDetails, diff: string): TaskDetails {
  const flags = promptWarnings(task, diff).map(({ reason }) => reason);
  return flags.length > 0 ? { ...task, flags, ...(accepted && { accepted }) } : task;
}

export const needsReview = ({ flags = [], accepted }: TaskDetails): boolean => flags.length > 0 && !accepted;

/** Whether an agent could write a better prompt. One that was accepted, or written once already, is left alone. */
export const isWorthWriting = ({ prompt, flags = [], accepted, writtenBy }: TaskDetails): boolean =>
  prompt !== undefined &&
  !accepted &&
  writtenBy === undefined &&
  !flags.includes('instructionsTell') &&
  (flags.length > 0 || wordsIn(requestIn(prompt)).length < SHORT_REQUEST);
